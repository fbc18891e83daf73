package store

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// PressedOnTrack is DailyOnTrack for a button that names the day. The press proves that
// a post which Discord has not confirmed did appear, when the button's message was made.
func (s *Store) PressedOnTrack(ctx context.Context, act Act, track game.TrackID, day game.Day, message game.MessageID, made time.Time) (game.Post, error) {
	post, err := s.DailyOnTrack(ctx, act.Guild, track, day)
	if !errors.Is(err, ErrNotFound) {
		return post, err
	}
	err = s.write(ctx, func(t tx) error {
		if err := t.row(`SELECT id FROM posts WHERE guild_id = ? AND day = ? AND track = ? AND tried_at IS NOT NULL`,
			act.Guild, day, track).Scan(&post.ID); err != nil {
			return err
		}
		if err := markAppeared(t, game.Post{ID: post.ID, Guild: act.Guild, Track: track, Day: day}, made, act.At); err != nil {
			return err
		}
		if post, err = postByID(t, post.ID); err != nil {
			return err
		}
		return placeLive(t, post.ID, post.Channel, message, 0)
	})
	return post, err
}

// markAppeared starts a daily's day and ends its delivery. As Discord's clock
// is not ours, the time is kept between the first try and now.
func markAppeared(t tx, post game.Post, at, now time.Time) error {
	if err := t.exec(`UPDATE posts SET posted_at = min(max(?1, coalesce(tried_at, ?1)), ?2) WHERE id = ?3 AND posted_at IS NULL`,
		at.UnixMilli(), now.UnixMilli(), post.ID); err != nil {
		return err
	}
	if err := errors.Join(recheckSeasons(t, post), recheckReminders(t, post.Guild, now), closeTally(t, post, now)); err != nil {
		return err
	}
	// An earlier day that was missed stays on record, for a manager who looks later.
	if err := t.exec(`UPDATE tracks SET trouble = '' WHERE guild_id = ? AND track = ? AND (trouble_day = ? OR trouble = ?)`,
		post.Guild, post.Track, post.Day, game.TroubleNoUploads); err != nil {
		return err
	}
	if err := t.exec(`UPDATE tracks SET refused_since = NULL, lift_at = NULL WHERE guild_id = ? AND track = ? AND paused = '' AND refused_since IS NOT NULL`,
		post.Guild, post.Track); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM departures WHERE guild_id = ? AND NOT certain`, post.Guild); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM outbox WHERE post_id = ?`, post.ID); err != nil {
		return err
	}
	// The outbox sends the latest first, so with the earliest time a thread holds up no daily.
	return t.exec(`INSERT INTO outbox (post_id, tries, retry_at) SELECT id, 0, 0 FROM posts WHERE id = ? AND `+owedThread, post.ID)
}

// noteTrouble ignores the failure of a post that a press has meanwhile proved.
func noteTrouble(t tx, post game.Post, trouble game.Trouble) error {
	if trouble == "" {
		return nil
	}
	return t.exec(`UPDATE tracks SET trouble = ?, trouble_day = ?
		WHERE guild_id = ? AND track = ? AND (? OR EXISTS (SELECT 1 FROM posts WHERE id = ? AND posted_at IS NULL))`,
		trouble, post.Day, post.Guild, post.Track, trouble == game.TroubleNoUploads, post.ID)
}
