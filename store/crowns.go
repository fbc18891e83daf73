package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Crown returns a server's role for its champion.
func (s *Store) Crown(ctx context.Context, guild game.GuildID) (game.Crown, error) {
	return fetch(ctx, s, func(t tx) (crown game.Crown, err error) {
		err = t.row(`SELECT role_id, refusal FROM crowns WHERE guild_id = ?`, guild).Scan(&crown.Role, &crown.Refusal)
		return crown, unlessNotFound(err)
	})
}

// SetCrown names that role, or with 0 none.
func (s *Store) SetCrown(ctx context.Context, guild game.GuildID, role game.RoleID) error {
	return s.write(ctx, func(t tx) error {
		return t.exec(`INSERT INTO crowns (guild_id, role_id, due_at) SELECT id, ?2, 0 FROM guilds WHERE id = ?1
			ON CONFLICT DO UPDATE SET role_id = ?2, refusal = '', due_at = 0, revision = revision + 1`, guild, role)
	})
}

// recheckCrown is for anything that may have changed who is champion.
func recheckCrown(t tx, guild game.GuildID) error {
	return t.exec(`UPDATE crowns SET due_at = 0, revision = revision + 1 WHERE guild_id = ?`, guild)
}

// Coronation is a server whose role may be on the wrong people.
type Coronation struct {
	Guild game.GuildID
	Role  game.RoleID
	// Season is the latest that has ended, or 0.
	Season   game.Season
	Wearers  []game.Wearer
	revision int
}

// Coronations returns up to limit whose time has come.
func (s *Store) Coronations(ctx context.Context, now time.Time, limit int) ([]Coronation, error) {
	return fetch(ctx, s, func(t tx) ([]Coronation, error) {
		due, err := collect(t, func(row scanner) (c Coronation, err error) {
			err = row.Scan(&c.Guild, &c.Role, &c.revision, &c.Season)
			return c, err
		}, `SELECT guild_id, role_id, revision, (SELECT coalesce(max(first_day), 0) FROM seasons WHERE seasons.guild_id = crowns.guild_id AND state != ?)
			FROM crowns WHERE due_at <= ? AND guild_id NOT IN (SELECT guild_id FROM departures WHERE certain) LIMIT ?`, seasonOpen, now.UnixMilli(), limit)
		for i := 0; i < len(due) && err == nil; i++ {
			due[i].Wearers, err = wearers(t, `guild_id = ?`, due[i].Guild)
		}
		return due, err
	})
}

// EndCoronation stores how it went, and when to try again or the zero time, unless something has changed meanwhile.
func (s *Store) EndCoronation(ctx context.Context, c Coronation, refusal game.CrownRefusal, again time.Time) error {
	return s.write(ctx, func(t tx) error {
		return t.exec(`UPDATE crowns SET refusal = ?, due_at = ? WHERE guild_id = ? AND revision = ?`, refusal, timeValue(again), c.Guild, c.revision)
	})
}

func wearers(t tx, where string, id any) ([]game.Wearer, error) {
	return collect(t, func(row scanner) (w game.Wearer, err error) {
		err = row.Scan(&w.Guild, &w.User, &w.Role)
		return w, err
	}, `SELECT guild_id, user_id, role_id FROM champions WHERE `+where, id)
}

// RolesOf returns those that the bot has given a person.
func (s *Store) RolesOf(ctx context.Context, user game.UserID) ([]game.Wearer, error) {
	return fetch(ctx, s, func(t tx) ([]game.Wearer, error) { return wearers(t, `user_id = ?`, user) })
}

// SetWearing records that someone has a role from the bot, or may have, or else that they do not.
func (s *Store) SetWearing(ctx context.Context, w game.Wearer, wearing bool) error {
	statement := `DELETE FROM champions WHERE (guild_id, user_id, role_id) = (?, ?, ?)`
	if wearing {
		statement = `INSERT OR IGNORE INTO champions (guild_id, user_id, role_id) VALUES (?, ?, ?)`
	}
	return s.write(ctx, func(t tx) error { return t.exec(statement, w.Guild, w.User, w.Role) })
}
