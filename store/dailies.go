package store

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// HasEdition reports whether one of a day's puzzles of a variety and level has been fixed. Those after 0 are for a server with several tracks at that level.
func (s *Store) HasEdition(ctx context.Context, day game.Day, v game.Variety, level engine.Level, edition int) (bool, error) {
	return fetch(ctx, s, func(t tx) (bool, error) { return hasEdition(t, day, v, level, edition) })
}

func hasEdition(t tx, day game.Day, v game.Variety, level engine.Level, edition int) (bool, error) {
	return scanOne[bool](t.row(`SELECT EXISTS (SELECT 1 FROM dailies WHERE day = ? AND variety = ? AND level = ? AND edition = ?)`, day, v, level, edition))
}

// FixEdition makes a puzzle one of a day's of its variety and level, unless that edition has one already.
// It returns ErrRepeat if the puzzle has been a daily, or has been served anywhere.
func (s *Store) FixEdition(ctx context.Context, day game.Day, edition int, p game.Puzzle) error {
	form := formOf(p.Puzzle)
	return s.write(ctx, func(t tx) error {
		if fixed, err := hasEdition(t, day, p.Variety(), p.Level(), edition); fixed || err != nil {
			return err
		}
		if err := claimForm(t, `
			INSERT INTO daily_forms (form)
			SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM served_forms WHERE form = ?1)`, form); err != nil {
			return err
		}
		puzzleID, err := addPuzzle(t, p)
		if err != nil {
			return err
		}
		return t.exec(`INSERT INTO dailies (day, variety, level, edition, puzzle_id) VALUES (?, ?, ?, ?, ?)`, day, p.Variety(), p.Level(), edition, puzzleID)
	})
}

// QueueEditions puts a daily in the outbox for each track: its next member's puzzle, or else an edition that its server has not had.
// It skips one that has had that day, or whose settings have changed since they were read.
// If a track is left out for want of one, lacking is the edition to fix.
func (s *Store) QueueEditions(ctx context.Context, day game.Day, v game.Variety, level engine.Level, tracks []game.Track, now time.Time) (lacking int, err error) {
	nextDue := make([]time.Time, len(tracks))
	for i, track := range tracks {
		nextDue[i] = track.PostTime(day + 1)
	}
	err = s.write(ctx, func(t tx) error {
		editions, err := collect(t, scanOne[int64], `SELECT puzzle_id FROM dailies WHERE day = ? AND variety = ? AND level = ? ORDER BY edition`, day, v, level)
		if err != nil || len(editions) == 0 {
			return cmp.Or(err, ErrNotFound)
		}
		for i, track := range tracks {
			if err := queuePost(t, track, day, editions, now, nextDue[i]); errors.Is(err, errNoEdition) {
				lacking = len(editions)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	return lacking, err
}

var errNoEdition = errors.New("the server has had every edition")

func queuePost(t tx, track game.Track, day game.Day, editions []int64, now, nextDue time.Time) error {
	var channel game.ChannelID
	var previous game.PostID
	if err := t.row(`
		SELECT channel_id, coalesce((SELECT post_id FROM outbox WHERE post_id =
			(SELECT id FROM posts WHERE guild_id = ?1 AND track = ?2 AND day IS NOT NULL ORDER BY day DESC LIMIT 1)), 0)
		FROM tracks WHERE guild_id = ?1 AND track = ?2 AND last_day < ?3 AND post_minute = ?4 AND zone = ?5 AND level = ?6 AND rota = ?7 AND `+notRemoved,
		track.Guild, track.ID, day, track.Schedule.At, track.Schedule.Zone.String(), track.Level, track.Rota).Scan(&channel, &previous); err != nil {
		return unlessNotFound(err)
	}
	if previous != 0 {
		if wait, err := endDay(t, previous, now); wait || err != nil {
			return err
		}
	}
	queued, puzzleID, err := nextPuzzle(t, track, day, editions)
	if err != nil {
		return err
	}
	if err := t.exec(`UPDATE tracks SET last_day = ?, due_at = ? WHERE guild_id = ? AND track = ?`, day, nextDue.UnixMilli(), track.Guild, track.ID); err != nil {
		return err
	}
	post, err := scanOne[game.PostID](t.row(`INSERT INTO posts (guild_id, track, channel_id, puzzle_id, day, runs_until) VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
		track.Guild, track.ID, channel, puzzleID, day, nextDue.UnixMilli()))
	if err == nil {
		err = addLive(t, LiveMessage{Live: game.Live{Kind: game.LiveDaily, Subject: int64(post)}, Guild: track.Guild}, now)
	}
	if err == nil && queued != 0 {
		err = t.exec(`UPDATE member_puzzles SET post_id = ? WHERE id = ?`, post, queued)
	}
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO outbox (post_id, tries, retry_at) VALUES (?, 0, ?)`, post, now.UnixMilli())
}

// endDay gives up a daily that could not be posted in time, and reports whether the next must wait for a last look.
func endDay(t tx, post game.PostID, now time.Time) (wait bool, err error) {
	if err := abandon(t, `?`, post); err != nil {
		return false, err
	}
	var since time.Time
	err = t.row(`
		UPDATE outbox SET retry_at = iif(awaited_since IS NULL, ?1, retry_at), awaited_since = coalesce(awaited_since, ?1)
		WHERE post_id = (SELECT id FROM posts WHERE id = ?2 AND posted_at IS NULL) RETURNING awaited_since`,
		now.UnixMilli(), post).Scan(timeColumn{&since})
	return err == nil && game.StillAwaited(since, now), unlessNotFound(err)
}

func nextPuzzle(t tx, track game.Track, day game.Day, editions []int64) (queued game.QueuedID, puzzleID int64, err error) {
	err = t.row(`SELECT id, puzzle_id FROM member_puzzles WHERE guild_id = ? AND track = ? AND post_id IS NULL ORDER BY id LIMIT 1`,
		track.Guild, track.ID).Scan(&queued, &puzzleID)
	if !errors.Is(err, ErrNotFound) {
		return queued, puzzleID, err
	}
	had, err := collect(t, scanOne[int64], `SELECT puzzle_id FROM posts WHERE guild_id = ? AND day = ?`, track.Guild, day)
	if edition, found := game.NextEdition(editions, had); found {
		return 0, edition, err
	}
	return 0, 0, cmp.Or(err, errNoEdition)
}
