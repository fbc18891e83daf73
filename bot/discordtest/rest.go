package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"
	"time"
)

// Request is one REST request from the bot.
type Request struct {
	Method string
	// Path is below the API's base, such as /channels/12/messages.
	Path string
	// Body is the JSON, which for an upload is its payload_json. It may be empty.
	Body json.RawMessage
	// Status is the HTTP status of the answer, or 0 if there was none.
	Status int
}

// call is a request whose body has been read.
type call struct {
	*http.Request
	body    json.RawMessage
	uploads map[ID]File
}

// An endpoint runs under the server's lock. A nil result is answered with 204.
type endpoint func(*call) (any, *Refusal)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for route, handle := range map[string]endpoint{
		"GET /gateway":                 s.getGateway,
		"GET /gateway/bot":             s.withToken(s.getGatewayBot),
		UserRoute:                      s.getOwnUser,
		"GET /applications/@me":        s.withToken(s.getApplication),
		"GET /oauth2/applications/@me": s.withToken(s.getApplication),

		DirectRoute:                                        s.withToken(s.openDirect),
		"GET /guilds/{guild}/channels":                     s.inGuild((*Guild).listChannels),
		"GET /guilds/{guild}/roles":                        s.inGuild((*Guild).listRoles),
		"GET /guilds/{guild}/members/" + s.bot.ID.String(): s.inGuild((*Guild).botMember),

		InstanceRoute: s.withToken(s.getInstance),

		"GET /applications/{application}/commands":                s.withToken(s.listCommands),
		"PUT /applications/{application}/commands":                s.withToken(s.putCommands),
		"PUT /applications/{application}/guilds/{guild}/commands": s.withToken(s.putCommands),

		"GET /channels/{channel}":                    s.inChannel(s.getChannel),
		"GET /channels/{channel}/messages":           s.inChannel(s.listMessages),
		"POST /channels/{channel}/messages":          s.inChannel(s.createMessage),
		"GET /channels/{channel}/messages/{message}": s.inChannel(s.channelMessage),
		EditRoute: s.inChannel(s.channelMessage),
		"DELETE /channels/{channel}/messages/{message}": s.inChannel(s.channelMessage),
		GiveRoleRoute: s.withToken(s.memberRole),
		TakeRoleRoute: s.withToken(s.memberRole),
		ThreadRoute:   s.inChannel(s.startThread),

		"POST /interactions/{interaction}/{token}/callback":         s.callback,
		"POST /webhooks/{application}/{token}":                      s.onWebhook(s.followUp),
		"GET /webhooks/{application}/{token}/messages/{message}":    s.onWebhook(s.webhookMessage),
		"PATCH /webhooks/{application}/{token}/messages/{message}":  s.onWebhook(s.webhookMessage),
		"DELETE /webhooks/{application}/{token}/messages/{message}": s.onWebhook(s.webhookMessage),
	} {
		mux.Handle(strings.Replace(route, " ", " "+apiPrefix, 1), s.serve(route, handle))
	}
	mux.HandleFunc("POST "+apiPrefix+"/oauth2/token", s.exchangeCode)
	mux.HandleFunc("GET /ws/", s.serveGateway)
	mux.HandleFunc("GET /attachments/{id}/{name}", s.download)
	mux.Handle("/", s.serve("unknown route", func(c *call) (any, *Refusal) {
		return nil, refuse(http.StatusNotFound, codeGeneral, "the stand-in has no "+c.Method+" "+c.URL.Path)
	}))
	return mux
}

// serve is the one path that every REST request takes: read, act, record, answer.
func (s *Server) serve(route string, handle endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxRequestBytes)
		c := &call{Request: r, uploads: map[ID]File{}}
		refusal := c.read()
		path := strings.TrimPrefix(r.URL.Path, apiPrefix)
		fault := s.faultFor(Arrival{Route: route, Path: path, Channel: c.id("channel"), Body: c.body}, w.Header())
		if fault.Delay > 0 {
			s.linger(fault.Delay) // a request that has arrived is acted on, even if its sender has gone
		}
		var result any
		status := http.StatusOK
		s.update(func() {
			if refusal == nil && fault.lets() {
				result, refusal = handle(c)
			}
			if refusal != nil {
				refusal.Route = route
				s.refusals = append(s.refusals, *refusal)
				status, result = refusal.Status, object{"code": refusal.Code, "message": refusal.Reason}
			} else if result == nil {
				status = http.StatusNoContent
			}
			if fault.spoils() {
				status = fault.Status
			}
			s.counts.add(status, fault.Shared)
			if !s.options.Lean {
				s.requests = append(s.requests, Request{r.Method, path, c.body, status})
			}
		})
		if fault.Done != nil {
			fault.Done()
		}
		if fault.spoils() {
			fault.answer(w, r)
		} else {
			writeJSON(w, status, result)
		}
	}
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	if body != nil {
		_ = json.NewEncoder(w).Encode(body) // fails only if the bot hung up
	}
}

func (c *call) read() *Refusal {
	var err error
	mediaType, _, _ := mime.ParseMediaType(c.Header.Get("Content-Type"))
	if mediaType == "multipart/form-data" {
		err = c.readParts()
	} else if c.body, err = io.ReadAll(c.Body); err == nil && len(c.body) > 0 && mediaType != "application/json" {
		err = fmt.Errorf("the Content-Type is %q", mediaType)
	}
	var tooLarge *http.MaxBytesError
	switch {
	case errors.As(err, &tooLarge):
		return refuse(http.StatusRequestEntityTooLarge, codeTooLarge, "Request entity too large")
	case err != nil:
		return invalidBody(err.Error())
	case len(c.body) > 0 && !json.Valid(c.body):
		return refuse(http.StatusBadRequest, codeInvalidJSON, "The request body contains invalid JSON")
	}
	return nil
}

func (c *call) readParts() error {
	parts, err := c.MultipartReader()
	if err != nil {
		return err
	}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(http.MaxBytesReader(nil, part, maxFileBytes))
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			c.body = data
			continue
		}
		var n uint64
		if _, err := fmt.Sscanf(part.FormName(), "files[%d]", &n); err != nil || part.FileName() == "" {
			return fmt.Errorf("part %q is neither payload_json nor a named files[n]", part.FormName())
		}
		if len(data) == 0 {
			// The mark of a reader that an earlier attempt used up.
			return fmt.Errorf("the upload %s is empty", part.FileName())
		}
		c.uploads[ID(n)] = File{Name: part.FileName(), Data: data}
	}
}

func decode(body json.RawMessage, into any) *Refusal {
	if len(body) == 0 {
		return nil
	}
	if err := json.Unmarshal(body, into); err != nil {
		return invalidBody(err.Error())
	}
	return nil
}

func (c *call) id(name string) ID { return parseID(c.PathValue(name)) }

func (s *Server) withToken(handle endpoint) endpoint {
	return func(c *call) (any, *Refusal) {
		if c.Header.Get("Authorization") != "Bot "+s.token {
			return nil, refuse(http.StatusUnauthorized, codeGeneral, "401: Unauthorized")
		}
		return handle(c)
	}
}

func (s *Server) gatewayURL() string { return "ws://" + s.address + "/ws/" }

func (s *Server) resumeURL() string { return "ws://" + s.address + resumePath }

func (s *Server) getGateway(*call) (any, *Refusal) { return object{"url": s.gatewayURL()}, nil }

func (s *Server) download(w http.ResponseWriter, r *http.Request) {
	time.Sleep(locked(s, func() time.Duration { return s.mischief.downloadTime }))
	file := locked(s, func() Attachment { return s.files[parseID(r.PathValue("id"))] })
	if file.Filename != r.PathValue("name") {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Content-Disposition", "attachment")
	_, _ = w.Write(file.Data)
}
