package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Identity says who the bot is.
type Identity struct {
	Application string
	User        game.UserID
}

// Identity asks who the bot is, for when the gateway has not said.
func (c *Client) Identity(ctx context.Context) (Identity, error) {
	var user, application struct{ ID string }
	err := c.get(ctx, "/users/@me", Try{}, &user)
	if err == nil {
		err = c.get(ctx, "/applications/@me", Try{}, &application)
	}
	return Identity{Application: application.ID, User: parseID[game.UserID](user.ID)}, err
}

// Shard is one of Count connections, which share the servers between them.
type Shard struct{ Index, Count int }

// Of returns how many shards there are.
func (s Shard) Of() int { return s.Count }

// Covers reports whether a server's events come on this shard.
func (s Shard) Covers(guild game.GuildID) bool {
	const timestampShift = 22
	return int64(guild>>timestampShift)%int64(s.Count) == int64(s.Index)
}

// Listener takes the gateway's events. Each shard calls it in their order, so it must not block.
type Listener struct {
	// Ready is called for every new session, with the shard's servers, available or not.
	Ready       func(Identity, Shard, []game.GuildID)
	Interaction func(*Interaction)
	// Present is called when the bot joins a server, and again when it becomes available.
	Present func(guild game.GuildID, joined time.Time)
	// Speaks is called with a server's locale, before Present and whenever the server is changed.
	Speaks func(guild game.GuildID, locale string)
	// Removed is called when a server removes the bot, and not for an outage.
	Removed func(game.GuildID)
}

func (l Listener) dispatch(shard Shard, event string, data []byte) error {
	switch event {
	case "READY":
		var ready struct {
			Application, User struct{ ID string }
			Guilds            []struct{ ID string }
		}
		if err := json.Unmarshal(data, &ready); err != nil {
			return err
		}
		guilds := make([]game.GuildID, len(ready.Guilds))
		for i, guild := range ready.Guilds {
			guilds[i] = parseID[game.GuildID](guild.ID)
		}
		l.Ready(Identity{Application: cmp.Or(ready.Application.ID, ready.User.ID), User: parseID[game.UserID](ready.User.ID)}, shard, guilds)
	case "GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE":
		var guild struct {
			ID          string
			Unavailable bool
			Joined      time.Time `json:"joined_at"`
			Locale      string    `json:"preferred_locale"`
		}
		if err := json.Unmarshal(data, &guild); err != nil {
			return err
		}
		id := parseID[game.GuildID](guild.ID)
		if guild.Locale != "" {
			l.Speaks(id, guild.Locale)
		}
		if event == "GUILD_CREATE" {
			l.Present(id, guild.Joined)
		} else if event == "GUILD_DELETE" && !guild.Unavailable {
			l.Removed(id)
		}
	case "INTERACTION_CREATE":
		interaction, err := parseInteraction(data)
		if err != nil {
			return err
		}
		l.Interaction(interaction)
	}
	return nil
}
