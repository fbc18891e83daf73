package discordtest

import "net/http"

// DirectRoute opens a user's direct messages, and EditRoute changes a message in a channel.
const (
	DirectRoute = "POST /users/@me/channels"
	EditRoute   = "PATCH /channels/{channel}/messages/{message}"
)

const (
	codeDirectClosed     = 50007
	codeInvalidRecipient = 50033
	codeNoMutualServer   = 50278
)

// SetDMsClosed has Discord refuse the bot's direct messages to the user, or take them again.
func (u *User) SetDMsClosed(closed bool) { u.server.update(func() { u.dmsClosed = closed }) }

func (u *User) directChannel() *Channel {
	if s := u.server; u.direct == nil {
		u.direct = &Channel{ID: s.fixtureID(), server: s, recipient: u, botPermissions: Everyday}
		s.channels[u.direct.ID] = u.direct
	}
	return u.direct
}

// openDirect succeeds even for a user who takes no messages: only sending one tells.
func (s *Server) openDirect(c *call) (any, *Refusal) {
	var body struct {
		Recipient ID `json:"recipient_id"`
	}
	if refusal := decode(c.body, &body); refusal != nil {
		return nil, refusal
	}
	user := s.users[body.Recipient]
	if user == nil {
		return nil, refuse(http.StatusBadRequest, codeInvalidRecipient, "Invalid Recipient(s)")
	}
	return user.directChannel().wire(), nil
}

// refusesDirect is nil for a channel of a server.
func (c *Channel) refusesDirect() *Refusal {
	if c.recipient == nil {
		return nil
	} else if c.recipient.dmsClosed {
		return refuse(http.StatusForbidden, codeDirectClosed, "Cannot send messages to this user")
	}
	for _, guild := range c.server.guilds {
		if _, member := guild.members[c.recipient.ID]; member {
			return nil
		}
	}
	return refuse(http.StatusForbidden, codeNoMutualServer, "Cannot send messages to this user due to having no mutual guilds")
}
