package discord

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

// ErrNotAMember says that the bot is not in a server.
var ErrNotAMember = errors.New("the bot is not in the server")

// Survey is a server's channels and roles, and the bot's place among them.
type Survey struct {
	guild    game.GuildID
	bot      game.UserID
	channels []struct {
		ID, Name   string
		Type       discordgo.ChannelType
		Overwrites []overwrite `json:"permission_overwrites"`
	}
	roles []struct {
		ID                   string
		Permissions          Permissions
		Position             int
		Mentionable, Managed bool
	}
	member struct {
		Roles        []string
		TimedOutTill time.Time `json:"communication_disabled_until"`
	}
}

type overwrite struct {
	ID          string
	Allow, Deny Permissions
}

// Survey reads a server in three requests.
func (c *Client) Survey(ctx context.Context, guild game.GuildID, bot game.UserID, try Try) (*Survey, error) {
	s, path := &Survey{guild: guild, bot: bot}, "/guilds/"+formatID(guild)
	err := c.get(ctx, path+"/members/"+formatID(bot), try, &s.member)
	if code := codeOf(err); code == discordgo.ErrCodeUnknownGuild || code == discordgo.ErrCodeUnknownMember || code == discordgo.ErrCodeMissingAccess {
		return nil, ErrNotAMember
	}
	if err == nil {
		err = c.get(ctx, path+"/roles", try, &s.roles)
	}
	if err == nil {
		err = c.get(ctx, path+"/channels", try, &s.channels)
	}
	return s, err
}

// Site is how a track stands in its server.
type Site struct {
	// Channel is its name, or empty if it is gone or hidden.
	Channel  string
	Allowed  Permissions
	Cautions view.Cautions
}

// Site works out what stands in a track's way, and in that of the champion's role if there is one.
func (s *Survey) Site(track game.Track, champion game.RoleID, now time.Time) (site Site) {
	site.Cautions = view.NoChannel
	for _, c := range s.channels {
		if c.ID == formatID(track.Channel) {
			site.Channel, site.Allowed, site.Cautions = c.Name, s.allowed(c.Overwrites, now), 0
			if !slices.Contains(PostableChannels, c.Type) {
				site.Cautions = view.NoChannel
			}
		}
	}
	if site.Cautions != 0 {
		return site
	}
	top, pinged, prize := 0, track.Role == 0, champion == 0
	for _, role := range s.roles {
		if slices.Contains(s.member.Roles, role.ID) {
			top = max(top, role.Position)
		}
	}
	for _, role := range s.roles {
		if role.ID == formatID(track.Role) {
			pinged = true
			site.caution(view.SilentPing, !role.Mentionable && !site.Allowed.Has(MentionEveryone))
		}
		if role.ID == formatID(champion) {
			prize = true
			site.caution(view.CannotGiveRoles, role.Managed || role.Position >= top || !s.allowed(nil, now).Has(ManageRoles))
		}
	}
	site.caution(view.NoPingRole, !pinged)
	site.caution(view.NoChampionRole, !prize)
	site.caution(view.CannotPostThere, !site.Allowed.Has(PostPuzzles))
	site.caution(view.CannotReadHistory, !site.Allowed.Has(ReadHistory))
	site.caution(view.CannotThread, track.Thread && !site.Allowed.Has(UseThreads))
	return site
}

func (s *Site) caution(c view.Cautions, applies bool) {
	if applies {
		s.Cautions |= c
	}
}

// allowed applies a channel's overwrites in Discord's order: for everyone, for the bot's roles together, and for the bot.
func (s *Survey) allowed(overwrites []overwrite, now time.Time) (p Permissions) {
	everyone := formatID(s.guild)
	for _, role := range s.roles {
		if role.ID == everyone || slices.Contains(s.member.Roles, role.ID) {
			p |= role.Permissions
		}
	}
	if p&discordgo.PermissionAdministrator != 0 {
		return p
	}
	for _, ids := range [][]string{{everyone}, s.member.Roles, {formatID(s.bot)}} {
		var allow, deny Permissions
		for _, o := range overwrites {
			if slices.Contains(ids, o.ID) {
				allow, deny = allow|o.Allow, deny|o.Deny
			}
		}
		p = p&^deny | allow
	}
	if now.Before(s.member.TimedOutTill) {
		p &= discordgo.PermissionViewChannel | ReadHistory
	}
	return p
}

// PostableChannels are the kinds in which a daily can be posted.
var PostableChannels = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
