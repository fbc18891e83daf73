package discordtest

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// The routes of a sign-in, in their order.
const (
	TokenRoute    = "POST /oauth2/token" //nolint:gosec // a route, not a credential
	UserRoute     = "GET /users/@me"
	InstanceRoute = "GET /applications/{application}/activity-instances/{instance}"
)

const codeNoActivity = 50234

// activities is what signing in to an Activity needs.
type activities struct {
	secret            string
	enabled, refusing bool
	// instances has the one Activity of each channel in which one was launched.
	instances map[string]*instance
	// codes are good once, and accessTokens for good.
	codes, accessTokens map[string]*User
}

type instance struct {
	channel *Channel
	users   []ID
}

func newActivities() activities {
	return activities{secret: rand.Text(), instances: map[string]*instance{}, codes: map[string]*User{}, accessTokens: map[string]*User{}}
}

// ClientSecret is the only client secret that this server accepts.
func (s *Server) ClientSecret() string { return s.activities.secret }

// RefuseLaunches stands for a server that is too large for an unverified Activity.
func (s *Server) RefuseLaunches() { s.update(func() { s.activities.refusing = true }) }

func (s *Server) launch(i *interaction, data json.RawMessage) *Refusal {
	if len(data) > 0 {
		return invalidBody("a launch takes no data")
	}
	id, refusal := s.joinInstance(i.player)
	if refusal == nil {
		i.settle(Reply{Instance: id})
	}
	return refusal
}

// OpenActivity uses the Entry Point command, which Discord answers without asking the bot.
func (p Player) OpenActivity() (reply Reply, err error) {
	p.User.server.update(func() {
		var refusal *Refusal
		if reply.Instance, refusal = p.User.server.joinInstance(p); refusal != nil {
			err = errors.New(refusal.Reason)
		}
	})
	return reply, err
}

func (s *Server) joinInstance(p Player) (string, *Refusal) {
	channel := p.Channel
	switch {
	case s.entryPoint == nil || s.activities.refusing:
		return "", refuse(http.StatusBadRequest, codeNoActivity, "The application has no Activity")
	case channel.parent != nil:
		return "", refuse(http.StatusBadRequest, codeWrongChannel, "Cannot execute action on this channel type")
	case channel.Guild != nil && !p.permissions().has(UseActivities):
		return "", refuse(http.StatusForbidden, codeMissingPermissions, "Missing Permissions")
	}
	id := fmt.Sprintf("i-%v-%s-%v", s.bot.ID, locationKind(channel), channel.ID)
	if s.activities.instances[id] == nil {
		s.activities.instances[id] = &instance{channel: channel}
	}
	if joined := s.activities.instances[id]; !slices.Contains(joined.users, p.User.ID) {
		joined.users = append(joined.users, p.User.ID)
	}
	return id, nil
}

func locationKind(c *Channel) string {
	if c.Guild == nil {
		return "pc"
	}
	return "gc"
}

func (s *Server) getInstance(c *call) (any, *Refusal) {
	id := c.PathValue("instance")
	found := s.activities.instances[id]
	if found == nil || c.id("application") != s.bot.ID {
		return nil, refuse(http.StatusNotFound, codeGeneral, "404: Not Found")
	}
	location := object{"id": id, "kind": locationKind(found.channel), "channel_id": found.channel.ID}
	if guild := found.channel.Guild; guild != nil {
		location["guild_id"] = guild.ID
	}
	return object{"application_id": s.bot.ID, "instance_id": id, "launch_id": s.bot.ID, "location": location, "users": slices.Clone(found.users)}, nil
}

// Authorize gives the code that Discord's client hands to an Activity once this user has consented.
func (u *User) Authorize() string {
	code := rand.Text()
	u.server.update(func() { u.server.activities.codes[code] = u })
	return code
}

// Owns tells whether an access token was given for this user.
func (u *User) Owns(accessToken string) bool {
	return locked(u.server, func() bool { return u.server.activities.accessTokens[accessToken] == u })
}

// exchangeCode is apart from the other routes, as it takes a form and answers in OAuth's terms.
func (s *Server) exchangeCode(w http.ResponseWriter, r *http.Request) {
	if fault := s.faultFor(Arrival{Route: TokenRoute, Path: "/oauth2/token"}, w.Header()); fault.spoils() {
		s.update(func() { s.counts.add(fault.Status, fault.Shared) })
		fault.answer(w, r)
		return
	}
	code, token := r.PostFormValue("code"), rand.Text()
	status, answer := http.StatusOK, object{"access_token": token, "token_type": "Bearer", "expires_in": 604800, "scope": "identify"}
	s.update(func() {
		switch user := s.activities.codes[code]; {
		case r.PostFormValue("client_id") != s.bot.ID.String() || r.PostFormValue("client_secret") != s.activities.secret:
			status, answer = http.StatusUnauthorized, object{"error": "invalid_client"}
		case r.PostFormValue("grant_type") != "authorization_code" || user == nil:
			status, answer = http.StatusBadRequest, object{"error": "invalid_grant"}
		default:
			delete(s.activities.codes, code)
			s.activities.accessTokens[token] = user
		}
		s.counts.add(status, false)
	})
	writeJSON(w, status, answer)
}

// getOwnUser names the owner of an access token, or else the bot.
func (s *Server) getOwnUser(c *call) (any, *Refusal) {
	if token, ok := strings.CutPrefix(c.Header.Get("Authorization"), "Bearer "); ok && s.activities.accessTokens[token] != nil {
		return s.activities.accessTokens[token].wire(), nil
	}
	return s.withToken(s.getBotUser)(c)
}
