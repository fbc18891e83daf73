package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// DailyOnTrack returns a track's daily of one day, or ErrNotFound.
func (s *Store) DailyOnTrack(ctx context.Context, guild game.GuildID, track game.TrackID, day game.Day) (game.Post, error) {
	return fetch(ctx, s, func(t tx) (game.Post, error) { return dailyOn(t, guild, track, day) })
}

func dailyOn(t tx, guild game.GuildID, track game.TrackID, day game.Day) (game.Post, error) {
	return scanPost(t.row(seenPosts+`AND guild_id = ? AND day = ? AND track = ?`, guild, day, track))
}

// DailyWith returns the daily, on any of a server's tracks, that had a puzzle on a day, or ErrNotFound.
func (s *Store) DailyWith(ctx context.Context, guild game.GuildID, day game.Day, p game.Puzzle) (game.Post, error) {
	return fetch(ctx, s, func(t tx) (game.Post, error) { return dailyWith(t, guild, day, p) })
}

func dailyWith(t tx, guild game.GuildID, day game.Day, p game.Puzzle) (game.Post, error) {
	return scanPost(t.row(seenPosts+`AND guild_id = ? AND day = ? AND hash = ?`, guild, day, p.ID()))
}

// LatestOnTrack returns the daily that a track is playing, or ErrNotFound before its first.
func (s *Store) LatestOnTrack(ctx context.Context, guild game.GuildID, track game.TrackID) (game.Post, error) {
	return fetch(ctx, s, func(t tx) (game.Post, error) {
		return scanPost(t.row(seenPosts+`AND guild_id = ? AND day IS NOT NULL AND track = ? ORDER BY day DESC LIMIT 1`, guild, track))
	})
}

// isOver reports whether a post is a daily whose day has ended on its track.
func isOver(t tx, post game.Post, now time.Time) (bool, error) {
	latest, err := latestDay(t, post.Guild, post.Track)
	return post.Over(latest, now), err
}

// latestDay returns that of the last daily to have appeared on a track, or 0.
func latestDay(t tx, guild game.GuildID, track game.TrackID) (game.Day, error) {
	latest, err := scanOne[game.Day](t.row(`
		SELECT day FROM posts WHERE guild_id = ? AND track = ? AND day IS NOT NULL AND posted_at IS NOT NULL ORDER BY day DESC LIMIT 1`, guild, track))
	return latest, unlessNotFound(err)
}

// Missed returns some of a track's dailies that a player has neither solved nor given up, the latest first, and how many there are.
func (s *Store) Missed(ctx context.Context, guild game.GuildID, track game.TrackID, user game.UserID, skip, limit int) (missed []game.Archived, total int, err error) {
	const (
		theirGame = `SELECT 1 FROM games WHERE user_id = ?3 AND games.puzzle_id = posts.puzzle_id`
		// A past daily that is pasted becomes a game of the player's own.
		pasted = `SELECT puzzles.id FROM games CROSS JOIN puzzles USING (solution) WHERE user_id = ?3 AND games.puzzle_id IS NULL AND ending != 0`
		where  = ` WHERE guild_id = ?1 AND track = ?2 AND day IS NOT NULL AND posted_at IS NOT NULL
			AND NOT EXISTS (` + theirGame + ` AND ending != 0) AND posts.puzzle_id NOT IN (` + pasted + `)`
	)
	err = s.read(ctx, func(t tx) error {
		if total, err = scanOne[int](t.row(`SELECT count(*) FROM posts`+where, guild, track, user)); err != nil {
			return err
		}
		missed, err = collect(t, func(row scanner) (a game.Archived, err error) {
			err = row.Scan(append(postFields(&a.Post), &a.Begun)...)
			return a, err
		}, `SELECT `+postColumns+`, EXISTS (`+theirGame+` AND opened_at IS NOT NULL) FROM posts`+joinPuzzles+where+
			` ORDER BY day DESC LIMIT ?4 OFFSET ?5`, guild, track, user, limit, skip)
		return err
	})
	return missed, total, err
}

// TrackOfThread returns the track of the daily that a thread was started on, or ErrNotFound. Such a thread has its message's ID.
func (s *Store) TrackOfThread(ctx context.Context, guild game.GuildID, thread game.ChannelID) (game.TrackID, error) {
	return fetch(ctx, s, func(t tx) (game.TrackID, error) {
		return scanOne[game.TrackID](t.row(`SELECT track FROM posts WHERE guild_id = ? AND day IS NOT NULL AND message_id = ? ORDER BY day DESC`, guild, thread))
	})
}
