package store

import (
	"context"
	"errors"
	"time"
	_ "time/tzdata" // stored zones must load on a machine with no zone files

	"github.com/sudokubot/sudokubot/engine/game"
)

const selectGuilds = `SELECT id, channel_id, post_minute, zone, level, role_id, shuffle, last_day, paused FROM guilds `

// Guild returns a server's settings, or ErrNotFound before its set-up.
func (s *Store) Guild(ctx context.Context, id game.GuildID) (guild game.Guild, err error) {
	err = s.read(ctx, func(t tx) error {
		guild, err = s.guild(t, id)
		return err
	})
	return guild, err
}

// Guilds returns every server that has been set up.
func (s *Store) Guilds(ctx context.Context) (guilds []game.Guild, err error) {
	err = s.read(ctx, func(t tx) error {
		guilds, err = collect(t, s.scanGuild, selectGuilds)
		return err
	})
	return guilds, err
}

// SetUp applies change to a server's settings, or to the defaults if it has
// none, and starts posting from the server's current date.
func (s *Store) SetUp(ctx context.Context, id game.GuildID, now time.Time, change func(*game.Guild)) (guild game.Guild, err error) {
	err = s.write(ctx, func(t tx) error {
		if guild, err = s.guild(t, id); errors.Is(err, ErrNotFound) {
			guild = game.NewGuild(id)
		} else if err != nil {
			return err
		}
		change(&guild)
		guild.Paused = ""

		// A daily that nobody has seen is planned afresh, under the new settings.
		if err := t.exec(`DELETE FROM posts WHERE guild_id = ? AND posted_at IS NULL`, id); err != nil {
			return err
		}
		if err := t.row(`SELECT coalesce(max(day), 0) FROM posts WHERE guild_id = ?`, id).Scan(&guild.LastDay); err != nil {
			return err
		}
		today := game.DayOf(now.In(guild.Schedule.Zone))
		guild.LastDay = max(guild.LastDay, today-1)
		// A post that a pause held up past its date is not made up.
		if err := t.exec(`DELETE FROM outbox WHERE post_id IN (SELECT id FROM posts WHERE guild_id = ? AND day < ?)`, id, today); err != nil {
			return err
		}

		return t.exec(`
			INSERT INTO guilds (id, channel_id, post_minute, zone, level, role_id, last_day, shuffle, paused)
			VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, '')
			ON CONFLICT DO UPDATE SET
				channel_id = ?2, post_minute = ?3, zone = ?4, level = ?5, role_id = ?6, last_day = ?7, shuffle = ?8, paused = ''`,
			id, guild.Channel, guild.Schedule.At, guild.Schedule.Zone.String(), guild.Level, guild.Role, guild.LastDay, guild.Shuffle)
	})
	return guild, err
}

// StopPinging takes the role out of a server's settings.
func (s *Store) StopPinging(ctx context.Context, id game.GuildID) error {
	return s.write(ctx, func(t tx) error { return t.exec(`UPDATE guilds SET role_id = 0 WHERE id = ?`, id) })
}

// Pause stops a server's dailies until its next set-up.
func (s *Store) Pause(ctx context.Context, id game.GuildID, reason string) error {
	return s.write(ctx, func(t tx) error { return t.exec(`UPDATE guilds SET paused = ? WHERE id = ?`, reason, id) })
}

func (s *Store) guild(t tx, id game.GuildID) (game.Guild, error) {
	return s.scanGuild(t.row(selectGuilds+`WHERE id = ?`, id))
}

func (s *Store) scanGuild(row scanner) (g game.Guild, err error) {
	var zone string
	if err := row.Scan(&g.ID, &g.Channel, &g.Schedule.At, &zone, &g.Level, &g.Role, &g.Shuffle, &g.LastDay, &g.Paused); err != nil {
		return g, err
	}
	g.Schedule.Zone, err = s.zone(zone)
	return g, err
}

func (s *Store) zone(name string) (*time.Location, error) {
	cached, _ := s.zones.Load(name)
	if zone, ok := cached.(*time.Location); ok {
		return zone, nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		s.zones.Store(name, zone)
	}
	return zone, err
}
