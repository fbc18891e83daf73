package discordtest

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the stand-in acts on.
const (
	Administrator      Permissions = 1 << 3
	ManageServer       Permissions = 1 << 5
	ViewChannel        Permissions = 1 << 10
	SendMessages       Permissions = 1 << 11
	EmbedLinks         Permissions = 1 << 14
	AttachFiles        Permissions = 1 << 15
	ReadMessageHistory Permissions = 1 << 16
	MentionEveryone    Permissions = 1 << 17
	UseActivities      Permissions = 1 << 39
	UseExternalApps    Permissions = 1 << 50

	// Everyday is what every member has, and the bot too unless a channel says otherwise.
	Everyday = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory
)

// MarshalText writes the bits in decimal, as Discord does.
func (p Permissions) MarshalText() ([]byte, error) {
	return strconv.AppendUint(nil, uint64(p), 10), nil
}

func (p Permissions) has(wanted Permissions) bool {
	return p&Administrator != 0 || p&wanted == wanted
}

// object is a JSON object on its way to the bot.
type object = map[string]any

// User is a Discord account.
type User struct {
	ID ID
	// Name is the display name, and may be any text.
	Name string

	server    *Server
	bot       bool
	hasApp    bool
	direct    *Channel
	dmsClosed bool
	locale    string
}

// AddUser makes an account that is in no server yet.
func (s *Server) AddUser(name string) *User {
	return locked(s, func() *User {
		u := &User{ID: s.fixtureID(), Name: name, server: s}
		s.users[u.ID] = u
		return u
	})
}

// In is this user, acting in a channel of a server that they joined.
func (u *User) In(channel *Channel) Player { return Player{User: u, Channel: channel} }

// InDM is this user, acting in their direct messages with the bot.
func (u *User) InDM() Player {
	return u.In(locked(u.server, u.directChannel))
}

func (u *User) wire() object {
	return object{
		"id": u.ID, "username": "user" + u.ID.String(), "global_name": u.Name,
		"discriminator": "0", "avatar": nil, "bot": u.bot,
	}
}

// Guild is a Discord server that has the bot in it.
type Guild struct {
	ID   ID
	Name string

	server   *Server
	channels []*Channel
	roles    []*Role
	members  map[ID]Permissions
	nicks    map[ID]string
	// rejoined is when the bot last came back, if it ever left.
	rejoined    string
	unavailable bool
	locale      string
	policy
}

// AddGuild makes a server, and tells a connected bot that it has joined.
func (s *Server) AddGuild(name string) *Guild {
	return locked(s, func() *Guild {
		g := &Guild{ID: s.fixtureID(), Name: name, server: s, members: map[ID]Permissions{}, nicks: map[ID]string{}}
		g.overrides = map[override]bool{}
		s.guilds[g.ID] = g
		s.announce(g, "GUILD_CREATE", g.wire())
		return g
	})
}

// Join makes the user a member with Everyday, UseActivities, UseExternalApps and the extra
// permissions, and returns the user. Joining again replaces the permissions.
func (g *Guild) Join(user *User, extra Permissions) *User {
	g.server.update(func() { g.members[user.ID] = Everyday | UseActivities | UseExternalApps | extra })
	return user
}

// Deny takes permissions from a member.
func (g *Guild) Deny(user *User, p Permissions) { g.server.update(func() { g.members[user.ID] &^= p }) }

// SetNick gives a member a name in this server alone, or with "" takes it away.
func (g *Guild) SetNick(user *User, nick string) { g.server.update(func() { g.nicks[user.ID] = nick }) }

// RemoveBot kicks the bot out of the server. A bot that is offline only misses it in its next Ready.
func (g *Guild) RemoveBot() {
	g.server.update(func() {
		delete(g.server.guilds, g.ID)
		g.server.announce(g, "GUILD_DELETE", object{"id": g.ID})
	})
}

// ReturnBot adds the bot again, after RemoveBot.
func (g *Guild) ReturnBot() {
	g.server.update(func() {
		g.server.guilds[g.ID], g.rejoined = g, g.server.options.Now().UTC().Format(time.RFC3339Nano)
		g.server.announce(g, "GUILD_CREATE", g.wire())
	})
}

// SetUnavailable starts or ends an outage of the server, during which its channels answer 503.
func (g *Guild) SetUnavailable(unavailable bool) {
	g.server.update(func() {
		if g.unavailable = unavailable; unavailable {
			g.server.announce(g, "GUILD_DELETE", object{"id": g.ID, "unavailable": true})
		} else {
			g.server.announce(g, "GUILD_CREATE", g.wire())
		}
	})
}

// Channels lists the server's channels.
func (g *Guild) Channels() []*Channel {
	return locked(g.server, func() []*Channel { return slices.Clone(g.channels) })
}

// Roles lists the server's roles, without @everyone.
func (g *Guild) Roles() []*Role {
	return locked(g.server, func() []*Role { return slices.Clone(g.roles) })
}

// Everyone is the @everyone role, which has the server's own ID.
func (g *Guild) Everyone() *Role { return &Role{ID: g.ID, Name: "@everyone"} }

const joinedAt = "2020-01-01T00:00:00Z"

func (g *Guild) wireMember(u *User) object {
	member := object{"user": u.wire(), "roles": []ID{}, "joined_at": joinedAt, "nick": nil, "flags": 0}
	if nick := g.nicks[u.ID]; nick != "" {
		member["nick"] = nick
	}
	return member
}

func (g *Guild) wire() object {
	channels, roles := []object{}, []object{g.Everyone().wire()}
	for _, c := range g.channels {
		channels = append(channels, c.wire())
	}
	for _, r := range g.roles {
		roles = append(roles, r.wire())
	}
	return object{
		"id": g.ID, "name": g.Name, "unavailable": false, "joined_at": cmp.Or(g.rejoined, joinedAt),
		"member_count": len(g.members) + 1, "members": []object{g.wireMember(g.server.bot)},
		"channels": channels, "roles": roles, "threads": []object{}, "preferred_locale": orDefault(g.locale),
	}
}

// Role is a role of a server.
type Role struct {
	ID   ID
	Name string
	// Mentionable lets the bot ping it without MentionEveryone.
	Mentionable bool
	// Extra is what it allows beyond Everyday.
	Extra Permissions
	// The bot cannot give a role that is Managed by an integration, or AboveBot.
	Managed, AboveBot bool

	wearers map[ID]bool
}

// AddRole makes a role.
func (g *Guild) AddRole(name string, mentionable bool) *Role {
	return locked(g.server, func() *Role {
		r := &Role{ID: g.server.fixtureID(), Name: name, Mentionable: mentionable, wearers: map[ID]bool{}}
		g.roles = append(g.roles, r)
		g.server.announce(g, "GUILD_ROLE_CREATE", object{"guild_id": g.ID, "role": r.wire()})
		return r
	})
}

func (r *Role) wire() object {
	return object{"id": r.ID, "name": r.Name, "mentionable": r.Mentionable, "managed": r.Managed, "permissions": Everyday | r.Extra}
}

// Channel is a server's text channel or thread, or one user's direct messages with the bot.
type Channel struct {
	ID   ID
	Name string
	// Guild is nil for direct messages.
	Guild *Guild

	server           *Server
	recipient        *User
	botPermissions   Permissions
	messages         []*Message
	chatter          []Message
	hidesPermissions bool
	// lastDeleted is the latest public message that was deleted, which last_message_id may still name.
	lastDeleted ID
	// parent is set for a thread.
	parent  *Channel
	threads []*Channel
}

const (
	textChannel   = 0
	directChannel = 1
)

// AddChannel makes a text channel in which the bot has Everyday permissions.
func (g *Guild) AddChannel(name string) *Channel {
	s := g.server
	return locked(s, func() *Channel {
		c := &Channel{ID: s.fixtureID(), Name: name, Guild: g, server: s, botPermissions: Everyday}
		g.channels = append(g.channels, c)
		s.channels[c.ID] = c
		s.announce(g, "CHANNEL_CREATE", c.wire())
		return c
	})
}

// SetBotPermissions replaces what the bot may do in a server's channel.
func (c *Channel) SetBotPermissions(p Permissions) {
	c.server.update(func() {
		c.botPermissions = p
		for _, thread := range c.threads {
			thread.botPermissions = p
		}
		c.server.announce(c.Guild, "CHANNEL_UPDATE", c.wire())
	})
}

// Delete removes a server's channel.
func (c *Channel) Delete() {
	c.server.update(func() {
		delete(c.server.channels, c.ID)
		c.Guild.channels = slices.DeleteFunc(c.Guild.channels, func(other *Channel) bool { return other == c })
		c.server.announce(c.Guild, "CHANNEL_DELETE", c.wire())
	})
}

// Chat adds n messages from a user. Conversation and the bot's own reading of the channel show them.
func (c *Channel) Chat(from *User, n int) {
	c.server.update(func() {
		for range n {
			m := c.server.newMessage(c)
			m.Content, m.author = "Hello", from
			c.chatter = append(c.chatter, *m)
		}
	})
}

// Purge deletes every message in the channel.
func (c *Channel) Purge() {
	c.server.update(func() { c.lastDeleted, c.messages, c.chatter = c.lastMessage(), nil, nil })
}

func (c *Channel) lastMessage() ID {
	if history := c.history(); len(history) > 0 {
		return max(c.lastDeleted, history[len(history)-1].ID)
	}
	return c.lastDeleted
}

// history is every public message, whoever wrote it, oldest first.
func (c *Channel) history() []Message { return c.seenBy(0) }

func (c *Channel) seenBy(user ID) []Message {
	all := append(c.visibleTo(user), c.chatter...)
	slices.SortFunc(all, func(a, b Message) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// Messages lists the channel's public messages, oldest first.
func (c *Channel) Messages() []Message {
	return locked(c.server, func() []Message { return c.visibleTo(0) })
}

func (c *Channel) visibleTo(user ID) []Message {
	visible := []Message{}
	for _, m := range c.messages {
		if m.visibleTo(user) {
			visible = append(visible, *m)
		}
	}
	return visible
}

// message finds a message, public or private, or gives nil.
func (c *Channel) message(id ID) *Message {
	for _, m := range slices.Backward(c.messages) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (c *Channel) guildID() ID {
	if c.Guild == nil {
		return 0
	}
	return c.Guild.ID
}

func (c *Channel) wire() object {
	if c.Guild == nil {
		return object{"id": c.ID, "type": directChannel, "recipients": []object{c.recipient.wire()}}
	}
	if c.parent != nil {
		return object{"id": c.ID, "type": publicThread, "name": c.Name, "guild_id": c.Guild.ID, "parent_id": c.parent.ID}
	}
	const memberOverwrite = 1
	return object{
		"id": c.ID, "type": textChannel, "name": c.Name, "guild_id": c.Guild.ID,
		"permission_overwrites": []object{{
			"id": c.server.bot.ID, "type": memberOverwrite,
			"allow": c.botPermissions &^ Everyday, "deny": Everyday &^ c.botPermissions,
		}},
	}
}
