package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Contents is what Inspect finds.
type Contents struct {
	// Path is absolute. Format is 0 if there is no database there yet, and Tag empty if it is too old to have one.
	Path, Tag     string
	Bytes, Format int64
	// Current says that it needs no migration.
	Current bool
	// Tracks are those of the servers that have the bot, in order, with only their channels, roles, threads and pauses.
	Tracks    []game.Track
	Champions map[game.GuildID]game.RoleID
}

// The formats that brought in what Inspect reads.
const withTracks, withIdentity, withCrowns = 3, 4, 9

// Inspect says whether a database could be opened, and what it holds, whether or not a bot is using it. It creates and changes nothing.
func Inspect(ctx context.Context, path string) (c Contents, err error) {
	if c.Path, err = filepath.Abs(path); err != nil {
		return c, err
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return c, Writable(filepath.Dir(c.Path))
	} else if err != nil {
		return c, err
	}
	if path, err = resolve(path); err != nil {
		return c, err
	}
	c.Path, c.Bytes = path, info.Size()
	if c.Format, err = vet(ctx, path); err != nil {
		return c, err
	}
	current, err := currentFormat()
	if c.Current = c.Format == current; err != nil || c.Format < withTracks {
		return c, err
	}
	db, err := openPool(forLooking(path), 1)
	if err != nil {
		return c, err
	}
	defer db.Close()
	return c, cmp.Or(db.transact(ctx, c.read), Writable(path), Writable(filepath.Dir(path)))
}

func (c *Contents) read(t tx) (err error) {
	c.Tracks, err = collect(t, func(row scanner) (track game.Track, err error) {
		err = row.Scan(&track.Guild, &track.Name, &track.Channel, &track.Role, &track.Thread, &track.Paused)
		return track, err
	}, `SELECT guild_id, name, channel_id, role_id, threads, paused FROM tracks WHERE `+notRemoved+` AND `+withBot+` ORDER BY guild_id, track`)
	if err == nil && c.Format >= withIdentity {
		var id string
		id, err = scanOne[string](t.row(`SELECT id FROM this_database`))
		c.Tag = tagOf(id, c.Path)
	}
	if c.Champions = map[game.GuildID]game.RoleID{}; err == nil && c.Format >= withCrowns {
		_, err = collect(t, func(row scanner) (guild game.GuildID, err error) {
			var role game.RoleID
			err = row.Scan(&guild, &role)
			c.Champions[guild] = role
			return guild, err
		}, `SELECT guild_id, role_id FROM crowns`)
	}
	return err
}

// Knows reports whether a person has left a game, a hint, a link or a lesson behind.
func (s *Store) Knows(ctx context.Context, user game.UserID) (bool, error) {
	return fetch(ctx, s, func(t tx) (bool, error) {
		query := `SELECT 0`
		for _, table := range []string{"games", "hints", "sessions", "seats", "drills", "reminders", "records"} {
			query += ` OR EXISTS (SELECT 1 FROM ` + table + ` WHERE user_id = ?1)`
		}
		return scanOne[bool](t.row(query, user))
	})
}
