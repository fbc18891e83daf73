package checkup

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// An application may ask to be verified from mayVerify servers, and unverified joins no more than 100.
const mayVerify, nearlyFull = 75, 90

func (c *Checkup) application(ctx context.Context) (app discord.Application, known bool) {
	if c.Client == nil {
		return app, false
	}
	app, err := c.Client.Application(ctx)
	if discord.TokenRefused(err) {
		c.say(Failed, "check.token.refused")
		return app, false
	} else if err != nil {
		c.say(Failed, "check.token.unanswered", "Why", err)
		return app, false
	}
	c.say(Passed, "check.token.taken", "Name", quoted(app.Name), "Application", app.ID)
	c.either(app.Endpoint == "", "check.endpoint.none", Failed, "check.endpoint.set")
	c.either(!app.CodeGrant, "check.grant.off", Failed, "check.grant.required")
	c.installation(app)
	_, forUsers := app.Installation[discord.UserInstall]
	c.either(forUsers, "check.users.may", Caution, "check.users.may-not")
	if c.PrivacyURL == "" {
		c.either(app.PrivacyURL != "", "check.policy.set", Failed, "check.policy.unwritten")
	} else {
		c.either(app.PrivacyURL != "", "check.policy.set", Failed, "check.policy.unset", "Address", c.PrivacyURL)
	}
	verdict := Caution
	if app.Servers >= nearlyFull {
		verdict = Failed
	}
	c.either(app.Verified || app.Servers < mayVerify, "check.servers.fine", verdict, "check.servers.unverified", "Count", app.Servers)
	return app, true
}

func (c *Checkup) installation(app discord.Application) {
	inServers, allowed := app.Installation[discord.GuildInstall]
	switch install := cmp.Or(inServers.Install, app.Install); {
	case !allowed && len(app.Installation) > 0:
		c.say(Failed, "check.install.no-servers")
	case app.CustomLink != "" || install == nil:
		c.say(Caution, "check.install.own-link", "Link", app.Identity().InviteLink())
	case !slices.Contains(install.Scopes, "bot"):
		c.say(Failed, "check.install.no-bot", "Permissions", view.Lacking(int64(discord.Invited), 0))
	default:
		c.either(install.Permissions.Has(discord.Invited), "check.install.whole", Failed, "check.install.lacking",
			"Permissions", view.Lacking(int64(discord.Invited), int64(install.Permissions)))
	}
}

// commands returns nil if Discord did not list them.
func (c *Checkup) commands(ctx context.Context, app discord.Application) *discord.Registration {
	switch logins, err := c.Client.Logins(ctx); {
	case err != nil:
		c.say(Failed, "check.logins.unanswered", "Why", err)
	case logins.Total == 0:
		c.say(Caution, "check.logins.untold")
	case logins.Enough && logins.Left < logins.Total/2:
		c.say(Caution, "check.logins.low", "Left", logins.Left, "Total", logins.Total, "Reset", logins.Reset.Round(time.Minute))
	default:
		c.either(logins.Enough, "check.logins.plenty", Failed, "check.logins.spent", "Left", logins.Left, "Total", logins.Total, "Reset", logins.Reset.Round(time.Minute))
	}
	registered, err := c.Client.Registration(ctx, app.Identity(), c.Commands)
	if err != nil {
		c.say(Failed, "check.commands.unanswered", "Why", err)
		return nil
	}
	c.either(len(registered.Lacking) == 0, "check.commands.registered", Failed, "check.commands.lacking", "Names", phrase.And(slices.Values(registered.Lacking)))
	return &registered
}
