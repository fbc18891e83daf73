package store

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Sighting is what Discord last showed of a server.
type Sighting struct {
	// Removed says that the server removed the bot. Otherwise the bot is in it.
	Removed bool
	// Joined is when the bot was added, if Discord said.
	Joined time.Time
}

// KnownGuilds lists the servers that have settings, posts or shared boards, and no grace period running.
func (s *Store) KnownGuilds(ctx context.Context) ([]game.GuildID, error) {
	return fetch(ctx, s, func(t tx) ([]game.GuildID, error) {
		// The recursion steps from server to server, where DISTINCT would read every post.
		return collect(t, scanOne[game.GuildID], `
			WITH RECURSIVE posted (id) AS (
				SELECT 0 UNION ALL
				SELECT (SELECT min(guild_id) FROM posts WHERE guild_id > posted.id) FROM posted WHERE id IS NOT NULL)
			SELECT id FROM posted WHERE id > 0 UNION SELECT id FROM guilds UNION SELECT guild_id FROM parties WHERE guild_id > 0
			UNION SELECT guild_id FROM duels UNION SELECT guild_id FROM languages EXCEPT SELECT guild_id FROM departures`)
	})
}

// MarkMissing starts the grace period of servers that Discord did not list. Their posts go on.
func (s *Store) MarkMissing(ctx context.Context, now time.Time, guilds []game.GuildID) error {
	for some := range slices.Chunk(guilds, rowsAtOnce) {
		if err := s.step(ctx, func(t tx) error {
			return t.exec(`INSERT OR IGNORE INTO departures (guild_id, since, certain) SELECT value, ?, 0 FROM json_each(?)`, now.UnixMilli(), jsonColumn{some})
		}); err != nil {
			return err
		}
	}
	return nil
}

// RecordSightings stops the posts of servers that removed the bot and starts their grace
// period, and ends that of the others. It reports whether any of this was news.
func (s *Store) RecordSightings(ctx context.Context, now time.Time, sightings map[game.GuildID]Sighting) (news bool, err error) {
	for some := range slices.Chunk(slices.Collect(maps.Keys(sightings)), rowsAtOnce) {
		changed, err := s.recordSome(ctx, now, some, sightings)
		if news = news || changed; err != nil {
			return news, err
		}
	}
	return news, nil
}

func (s *Store) recordSome(ctx context.Context, now time.Time, guilds []game.GuildID, sightings map[game.GuildID]Sighting) (news bool, err error) {
	removed, present := []game.GuildID{}, [][2]int64{}
	for _, id := range guilds {
		if sighting := sightings[id]; sighting.Removed {
			removed = append(removed, id)
		} else {
			present = append(present, [2]int64{int64(id), timeValue(sighting.Joined).Int64})
		}
	}
	const (
		returned = `SELECT guild_id FROM json_each(?1) CROSS JOIN departures ON guild_id = value ->> 0`
		// A post that was refused while the bot was out of the server is no reason to stay paused.
		rejoined = `SELECT guild_id, track FROM json_each(?1) CROSS JOIN tracks ON guild_id = value ->> 0 AND refused_at <= value ->> 1`
	)
	// Nearly every sighting is an interaction that changes nothing, and must cost no write.
	news, err = fetch(ctx, s, func(t tx) (bool, error) {
		return scanOne[bool](t.row(`SELECT ?2 OR EXISTS (`+returned+`) OR EXISTS (`+rejoined+`)`, jsonColumn{present}, len(removed) > 0))
	})
	if err != nil || !news {
		return false, err
	}
	return true, s.write(ctx, func(t tx) error {
		if err := t.exec(`DELETE FROM departures WHERE guild_id IN (`+returned+`)`, jsonColumn{present}); err != nil {
			return err
		}
		if err := t.exec(`UPDATE tracks SET paused = '', refused_at = NULL WHERE (guild_id, track) IN (`+rejoined+`)`, jsonColumn{present}); err != nil {
			return err
		}
		return t.exec(`INSERT OR REPLACE INTO departures (guild_id, since, certain) SELECT value, ?, 1 FROM json_each(?)`, now.UnixMilli(), jsonColumn{removed})
	})
}
