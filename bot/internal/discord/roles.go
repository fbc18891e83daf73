package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/engine/game"
)

// ManageRoles lets the bot give the roles that are below its own.
const ManageRoles Permissions = discordgo.PermissionManageRoles

// moderation is what no prize may carry, as whoever may set one up could then help themselves to it.
const moderation Permissions = discordgo.PermissionAdministrator | discordgo.PermissionManageServer | discordgo.PermissionManageRoles |
	discordgo.PermissionManageChannels | discordgo.PermissionManageMessages | discordgo.PermissionManageWebhooks | discordgo.PermissionManageThreads |
	discordgo.PermissionManageNicknames | discordgo.PermissionKickMembers | discordgo.PermissionBanMembers | discordgo.PermissionModerateMembers

// Moderates reports whether a role gives power over others.
func (r Role) Moderates() bool { return r.Permissions&moderation != 0 }

// SetRole gives a member a role, or takes it. It is safe to repeat.
func (c *Client) SetRole(ctx context.Context, w game.Wearer, worn bool, try Try) (game.CrownRefusal, error) {
	method := http.MethodDelete
	if worn {
		method = http.MethodPut
	}
	_, err := c.paced(ctx, try, func(ctx context.Context) ([]byte, error) {
		return c.call(ctx, method, "/guilds/"+formatID(w.Guild)+"/members/"+formatID(w.User)+"/roles/"+formatID(w.Role), nil, nil)
	})
	switch {
	case err == nil || !describe(err).Refused():
		return "", err
	case describe(err).Code == discordgo.ErrCodeUnknownRole:
		return game.CrownNoRole, nil
	case describe(err).Code == discordgo.ErrCodeUnknownMember:
		return game.CrownNoMember, nil
	}
	return game.CrownNotAllowed, nil
}
