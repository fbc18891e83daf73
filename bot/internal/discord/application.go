package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Application is what the Developer Portal holds, with the bot's own user.
type Application struct {
	ID, Name     string
	Endpoint     string   `json:"interactions_endpoint_url"`
	CodeGrant    bool     `json:"bot_require_code_grant"`
	PrivacyURL   string   `json:"privacy_policy_url"`
	CustomLink   string   `json:"custom_install_url"`
	Redirects    []string `json:"redirect_uris"`
	Servers      int      `json:"approximate_guild_count"`
	Flags        int64
	Install      *Install `json:"install_params"`
	Installation map[string]struct {
		Install *Install `json:"oauth2_install_params"`
	} `json:"integration_types_config"`

	User     game.UserID `json:"-"`
	Verified bool        `json:"-"`
}

// Install is what Add App asks a server for.
type Install struct {
	Scopes      []string
	Permissions Permissions
}

// The keys of Installation.
const (
	GuildInstall = "0"
	UserInstall  = "1"
)

// HasActivity reports whether Activities are enabled.
func (a Application) HasActivity() bool {
	const embedded = 1 << 17
	return a.Flags&embedded != 0
}

// Identity returns who the bot is.
func (a Application) Identity() Identity { return Identity{a.ID, a.User} }

// Application asks how the application is set up.
func (c *Client) Application(ctx context.Context) (a Application, err error) {
	const verifiedBot = 1 << 16
	var bot struct {
		ID    string
		Flags int64 `json:"public_flags"`
		Own   int64 `json:"flags"`
	}
	if err = c.get(ctx, "/users/@me", Try{}, &bot); err == nil {
		err = c.get(ctx, "/applications/@me", Try{}, &a)
	}
	a.User, a.Verified = parseID[game.UserID](bot.ID), (bot.Flags|bot.Own)&verifiedBot != 0
	return a, err
}

// Registration is how Discord's commands stand to the bot's.
type Registration struct {
	// Lacking names those that Discord does not have, or has with other options.
	Lacking []string
	// Launcher is the handler of the Entry Point command, or 0 if there is none.
	Launcher int
}

// DiscordLaunches is the Launcher by which Discord opens the Activity without asking the bot.
const DiscordLaunches = 2

// Registration asks which commands are registered.
func (c *Client) Registration(ctx context.Context, id Identity, commands []Command) (r Registration, err error) {
	const entryPoint = 4
	type named struct{ Name string }
	type command struct {
		Name          string
		Type, Handler int
		Options       []named
	}
	var present []command
	if err := c.get(ctx, "/applications/"+id.Application+"/commands", Try{}, &present); err != nil {
		return r, err
	}
	if i := slices.IndexFunc(present, func(c command) bool { return c.Type == entryPoint }); i >= 0 {
		r.Launcher = present[i].Handler
	}
	for _, wanted := range commands {
		var options []named
		for _, o := range wanted.Options {
			options = append(options, named{o.Name})
		}
		if !slices.ContainsFunc(present, func(c command) bool { return c.Name == wanted.Name && slices.Equal(c.Options, options) }) {
			r.Lacking = append(r.Lacking, wanted.Name)
		}
	}
	return r, nil
}

// Logins is how many gateway sessions the bot may still start.
type Logins struct {
	Left, Total int
	Reset       time.Duration
	// Enough says that the bot would start all its shards on them.
	Enough bool
}

// Logins asks for that. Its Total is 0 from a proxy that does not say.
func (c *Client) Logins(ctx context.Context) (Logins, error) {
	a, err := c.askAdvice(ctx)
	return Logins{a.Limit.Remaining, a.Limit.Total, time.Duration(a.Limit.ResetAfter) * time.Millisecond, a.Limit.Remaining-spareIdentifies >= a.Shards}, err
}

// SecretHolds offers the client secret with a code that is none, which grants nothing: Discord refuses the one or the other.
func (a *Activity) SecretHolds(ctx context.Context, id Identity) (bool, error) {
	form := url.Values{"client_id": {id.Application}, "client_secret": {a.secret}, "grant_type": {"authorization_code"}, "code": {"none"}}
	switch err := a.ask(ctx, http.MethodPost, "/oauth2/token", form, "", new(json.RawMessage)); {
	case err == nil || describe(err).Status == http.StatusBadRequest:
		return true, nil
	case describe(err).Status == http.StatusUnauthorized:
		return false, nil
	default:
		return false, err
	}
}
