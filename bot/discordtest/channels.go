package discordtest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// Discord says only that it remembers a nonce for "a few minutes"; this is the least that could mean.
const nonceMemory = 2 * time.Minute

type nonceUse struct {
	message *Message
	at      time.Time
}

func (s *Server) inChannel(handle func(*call, *Channel) (any, *Refusal)) endpoint {
	return s.withToken(func(c *call) (any, *Refusal) {
		channel := s.channels[c.id("channel")]
		if channel == nil {
			return nil, refuse(http.StatusNotFound, codeUnknownChannel, "Unknown Channel")
		}
		if !channel.hasBot() || !channel.botPermissions.has(ViewChannel) {
			return nil, refuse(http.StatusForbidden, codeMissingAccess, "Missing Access")
		}
		if channel.Guild != nil && channel.Guild.unavailable {
			return nil, refuse(http.StatusServiceUnavailable, codeGeneral, "Service Unavailable")
		}
		return handle(c, channel)
	})
}

func (c *Channel) hasBot() bool { return c.Guild == nil || c.server.guilds[c.Guild.ID] != nil }

func (s *Server) getChannel(_ *call, channel *Channel) (any, *Refusal) {
	wire := channel.wire()
	if last := channel.lastMessage(); last != 0 {
		wire["last_message_id"] = last
	}
	return wire, nil
}

// listMessages answers newest first, and with nothing when the bot may not read history.
func (s *Server) listMessages(c *call, channel *Channel) (any, *Refusal) {
	query := c.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), "50"))
	if err != nil || limit < 1 || limit > 100 {
		return nil, invalidBody("limit must be 1 to 100")
	}
	before, after := parseID(query.Get("before")), parseID(query.Get("after"))
	messages := slices.DeleteFunc(channel.history(), func(m Message) bool {
		return m.ID <= after || before != 0 && m.ID >= before || !channel.botPermissions.has(ReadMessageHistory)
	})
	if query.Has("after") {
		messages = messages[:min(limit, len(messages))]
	}
	page := []any{}
	for _, m := range slices.Backward(messages[max(0, len(messages)-limit):]) {
		page = append(page, m.wire(cmp.Or(m.author, s.bot)))
	}
	return page, nil
}

func (s *Server) createMessage(c *call, channel *Channel) (any, *Refusal) {
	d, refusal := readDraft(c.body, c)
	if refusal = cmp.Or(refusal, channel.refusesDirect()); refusal != nil {
		return nil, refusal
	}
	needed := SendMessages
	if channel.parent != nil {
		needed = SendMessagesInThreads
	}
	if len(d.Embeds.value) > 0 {
		needed |= EmbedLinks
	}
	if len(d.uploads) > 0 {
		needed |= AttachFiles
	}
	if !channel.botMay().has(needed) {
		return nil, refuse(http.StatusForbidden, codeMissingPermissions, "Missing Permissions")
	}
	nonce := unquoted(d.Nonce)
	if len([]rune(nonce)) > 25 {
		return nil, invalidBody("a nonce has at most 25 characters")
	}
	if earlier, ok := s.nonces[nonce]; ok && d.EnforceNonce && s.options.Now().Sub(earlier.at) < nonceMemory {
		return earlier.message.wire(s.bot), nil
	}
	m := s.newMessage(channel)
	if refusal := s.publish(channel, m, d); refusal != nil {
		return nil, refusal
	}
	if nonce != "" && nonce != "null" {
		s.nonces[nonce] = nonceUse{m, m.Posted}
	}
	return m.wire(s.bot), nil
}

func (s *Server) channelMessage(c *call, channel *Channel) (any, *Refusal) {
	if c.Method == http.MethodGet && !channel.botPermissions.has(ReadMessageHistory) {
		return nil, refuse(http.StatusForbidden, codeMissingAccess, "Missing Access")
	}
	if said := find(channel.chatter, func(m Message) bool { return m.ID == c.id("message") }); said != nil && c.Method == http.MethodGet {
		return said.wire(said.author), nil
	}
	m := channel.message(c.id("message"))
	if m == nil || m.Private() {
		return nil, unknownMessage()
	}
	return s.actOnMessage(c, channel, m)
}

func unknownMessage() *Refusal {
	return refuse(http.StatusNotFound, codeUnknownMessage, "Unknown Message")
}

// actOnMessage gets, edits or deletes a message, by the request's method.
func (s *Server) actOnMessage(c *call, channel *Channel, m *Message) (any, *Refusal) {
	switch c.Method {
	case http.MethodDelete:
		s.unpublish(channel, m)
		return nil, nil
	case http.MethodPatch:
		d, refusal := readDraft(c.body, c)
		if refusal == nil {
			refusal = s.edit(channel, m, d)
		}
		if refusal != nil {
			return nil, refusal
		}
	}
	return m.wire(s.bot), nil
}
