package discordtest

import (
	"net/http"
	"time"
)

// Portal is what an operator sets in the Developer Portal.
type Portal struct {
	InteractionsEndpoint, PrivacyPolicy string
	RequiresCodeGrant, Verified         bool
	// Scopes and Permissions are Guild Install's defaults.
	Scopes, Redirects []string
	Permissions       Permissions
	// MoreServers are counted with those of the stand-in.
	MoreServers int
}

// rightPortal follows the manual.
func rightPortal() Portal {
	return Portal{PrivacyPolicy: "https://example.org/privacy", Scopes: []string{"applications.commands", "bot"}, Permissions: Everyday, Redirects: []string{"https://127.0.0.1"}}
}

// ChangePortal alters the application's settings. It changes only what the API tells of them.
func (s *Server) ChangePortal(change func(*Portal)) { s.update(func() { change(&s.portal) }) }

// RemoveEntryPoint deletes that command, and leaves Activities enabled.
func (s *Server) RemoveEntryPoint() { s.update(func() { s.entryPoint = nil }) }

func (s *Server) getBotUser(*call) (any, *Refusal) {
	const verifiedBot = 1 << 16
	bot := s.bot.wire()
	if s.portal.Verified {
		bot["public_flags"] = verifiedBot
	}
	return bot, nil
}

func (s *Server) getApplication(*call) (any, *Refusal) {
	const embedded = 1 << 17
	p := s.portal
	installs := object{"0": object{"oauth2_install_params": object{"scopes": p.Scopes, "permissions": p.Permissions}}}
	if !s.mischief.noUserInstall {
		installs["1"] = object{}
	}
	app := object{
		"id": s.bot.ID, "name": s.bot.Name, "description": "", "bot_public": true, "flags": 0, "bot": s.bot.wire(),
		"bot_require_code_grant": p.RequiresCodeGrant, "integration_types_config": installs, "redirect_uris": p.Redirects,
		"approximate_guild_count": len(s.guilds) + p.MoreServers, "interactions_endpoint_url": nil,
	}
	for field, address := range map[string]string{"interactions_endpoint_url": p.InteractionsEndpoint, "privacy_policy_url": p.PrivacyPolicy} {
		if address != "" {
			app[field] = address
		}
	}
	if s.activities.enabled {
		app["flags"] = embedded
	}
	return app, nil
}

func (s *Server) inGuild(handle func(*Guild) any) endpoint {
	return s.withToken(func(c *call) (any, *Refusal) {
		if g := s.guilds[c.id("guild")]; g != nil {
			return handle(g), nil
		}
		return nil, refuse(http.StatusNotFound, codeUnknownGuild, "Unknown Guild")
	})
}

func (g *Guild) listChannels() any { return g.wire()["channels"] }

// listRoles has the bot's own, which has the bot's ID here, between those that are AboveBot and the rest.
func (g *Guild) listRoles() any {
	own := object{"id": g.server.bot.ID, "name": g.server.bot.Name, "managed": true, "position": 2, "permissions": Permissions(0)}
	if g.botManagesRoles() {
		own["permissions"] = ManageRoles
	}
	roles := []object{g.Everyone().wire(), own}
	for _, r := range g.roles {
		wire := r.wire()
		if wire["position"] = 1; r.AboveBot {
			wire["position"] = 3
		}
		roles = append(roles, wire)
	}
	return roles
}

func (g *Guild) botMember() any {
	member := g.wireMember(g.server.bot)
	if member["roles"] = []ID{g.server.bot.ID}; !g.timedOutUntil.IsZero() {
		member["communication_disabled_until"] = g.timedOutUntil.Format(time.RFC3339)
	}
	return member
}
