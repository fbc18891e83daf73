package discordtest

import (
	"maps"
	"net/http"
	"slices"
)

// ManageRoles lets the bot give a role that is below its own. It has it if it does in any of the server's channels.
const ManageRoles Permissions = 1 << 28

// The routes by which the bot moves a role.
const (
	GiveRoleRoute = "PUT /guilds/{guild}/members/{user}/roles/{role}"
	TakeRoleRoute = "DELETE /guilds/{guild}/members/{user}/roles/{role}"
)

const (
	codeUnknownMember = 10007
	codeUnknownRole   = 10011
)

// ChangeRole alters a role's fields.
func (g *Guild) ChangeRole(r *Role, change func(*Role)) { g.server.update(func() { change(r) }) }

// Wearers lists the members who have a role, by ID.
func (g *Guild) Wearers(r *Role) []ID {
	return locked(g.server, func() []ID { return slices.Sorted(maps.Keys(r.wearers)) })
}

func (g *Guild) botManagesRoles() bool {
	return slices.ContainsFunc(g.channels, func(c *Channel) bool { return c.botMay().has(ManageRoles) })
}

func (s *Server) memberRole(c *call) (any, *Refusal) {
	g, user := s.guilds[c.id("guild")], c.id("user")
	if g == nil {
		return nil, refuse(http.StatusNotFound, codeUnknownGuild, "Unknown Guild")
	}
	at := slices.IndexFunc(g.roles, func(r *Role) bool { return r.ID == c.id("role") })
	switch _, member := g.members[user]; {
	case !member:
		return nil, refuse(http.StatusNotFound, codeUnknownMember, "Unknown Member")
	case at < 0:
		return nil, refuse(http.StatusNotFound, codeUnknownRole, "Unknown Role")
	case !g.botManagesRoles() || g.roles[at].AboveBot || g.roles[at].Managed:
		return nil, refuse(http.StatusForbidden, codeMissingPermissions, "Missing Permissions")
	case c.Method == http.MethodPut:
		g.roles[at].wearers[user] = true
	default:
		delete(g.roles[at].wearers, user)
	}
	return nil, nil
}
