package store

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Delivery is a daily that Discord has not yet confirmed, or that is still owed its thread.
type Delivery struct {
	// Post.Channel is where the last try went, or where the first will go.
	Post game.Post
	// Channel and Role are the track's present settings.
	Channel game.ChannelID
	Role    game.RoleID
	// Tries counts earlier tries.
	Tries int
	// DoubtIn lists the channels where one of them may have arrived, the first at DoubtSince.
	DoubtIn    []game.ChannelID
	DoubtSince time.Time
	// Recap is of the track's last daily.
	Recap game.Recap
	// Expired says that its day is over, so it is only to be looked for. A member's puzzle that is not there goes back to its queue.
	Expired bool
}

// ForThread reports whether the daily has appeared, and only its thread is left to make.
func (d Delivery) ForThread() bool {
	return d.Post.Thread == game.ThreadOwed && !d.Post.PostedAt.IsZero()
}

const (
	activeOutbox = ` FROM outbox
		CROSS JOIN posts ON posts.id = post_id
		CROSS JOIN tracks ON tracks.guild_id = posts.guild_id AND tracks.track = posts.track AND (paused = '' OR ` + owedThread + `) AND ` + withBot
	owedThread = `thread = 1 AND posted_at IS NOT NULL`
	notAmong   = ` post_id NOT IN (SELECT value FROM json_each(?) WHERE value IS NOT NULL) `
)

// Deliveries returns up to limit deliveries whose time has come, but for the busy ones.
// The latest come first, so that a retry does not wait behind thousands of first tries.
func (s *Store) Deliveries(ctx context.Context, now time.Time, limit int, busy ...game.PostID) ([]Delivery, error) {
	scan := func(row scanner) (d Delivery, err error) {
		var shuffle, threads bool
		err = row.Scan(append(postFields(&d.Post), &d.Channel, &d.Role, &d.Tries, jsonColumn{&d.DoubtIn}, timeColumn{&d.DoubtSince}, &shuffle, &threads)...)
		if d.Post.PostedAt.IsZero() && len(d.DoubtIn) == 0 {
			if d.Post.Shuffled, d.Post.Thread = shuffle, game.NoThread; threads {
				d.Post.Thread = game.ThreadOwed
			}
		}
		return d, err
	}
	return fetch(ctx, s, func(t tx) ([]Delivery, error) {
		due, err := collect(t, scan, `SELECT `+postColumns+`, tracks.channel_id, role_id, tries, doubt_in, doubt_since, shuffle, threads`+activeOutbox+joinPuzzles+
			`WHERE retry_at <= ? AND`+notAmong+`ORDER BY retry_at DESC LIMIT ?`, now.UnixMilli(), jsonColumn{busy}, limit)
		for i := 0; i < len(due) && err == nil; i++ {
			if !due[i].ForThread() {
				due[i].Recap, err = recapBefore(t, due[i].Post)
			}
		}
		return due, err
	})
}

// Backlog counts the deliveries that wait, and gives the earliest time for one that is not busy, or the zero time.
func (s *Store) Backlog(ctx context.Context, busy ...game.PostID) (waiting int, next time.Time, err error) {
	err = s.read(ctx, func(t tx) error {
		return t.row(`SELECT count(*), min(retry_at) FILTER (WHERE`+notAmong+`)`+activeOutbox, jsonColumn{busy}).Scan(&waiting, timeColumn{&next})
	})
	return waiting, next, err
}

// BeginDeliveries records tries before they are made, so that after a crash the posts are known
// to be possibly there. It returns those to make: not one that was withdrawn, or whose day is over.
func (s *Store) BeginDeliveries(ctx context.Context, now time.Time, due ...Delivery) (begun []Delivery, err error) {
	err = s.write(ctx, func(t tx) error {
		for _, d := range due {
			if err := s.begin(t, &d, now); err == nil {
				begun = append(begun, d)
			} else if unlessNotFound(err) != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return begun, nil
}

// begin returns ErrNotFound if the try is not to be made.
func (s *Store) begin(t tx, d *Delivery, now time.Time) error {
	if d.ForThread() {
		return beginThread(t, d.Post, now)
	}
	track, err := s.scanTrack(t.row(selectTracks+`WHERE guild_id = ? AND track = ? AND channel_id = ? AND `+posting+
		`AND NOT EXISTS (SELECT 1 FROM posts WHERE id = ? AND `+owedThread+`)`, d.Post.Guild, d.Post.Track, d.Channel, d.Post.ID))
	if err != nil {
		return err
	}
	if d.Expired = track.Day(now) > d.Post.Day; d.Expired {
		if err := abandon(t, `?`, d.Post.ID); err != nil {
			return err
		}
		return countTry(t, d.Post.ID)
	}
	channels := d.DoubtIn
	if !slices.Contains(channels, d.Channel) {
		channels = append(slices.Clone(channels), d.Channel)
	}
	if err := t.row(`
		UPDATE outbox SET tries = tries + 1, retry_at = ?1, doubt_since = coalesce(doubt_since, ?1), doubt_in = ?2
		WHERE post_id = ?3 RETURNING tries`, now.UnixMilli(), jsonColumn{channels}, d.Post.ID).Scan(new(int)); err != nil {
		return err
	}
	return t.exec(`UPDATE posts SET channel_id = ?, tried_at = coalesce(tried_at, ?), shuffled = ?, thread = ?, pinged_role = ? WHERE id = ?`,
		d.Channel, now.UnixMilli(), d.Post.Shuffled, d.Post.Thread, d.Role, d.Post.ID)
}

// countTry returns ErrNotFound for a post that has left the outbox.
func countTry(t tx, post game.PostID) error {
	return t.row(`UPDATE outbox SET tries = tries + 1 WHERE post_id = ? RETURNING tries`, post).Scan(new(int))
}

// abandon ends the delivery of the posts that a query selects. A member's puzzle goes back to its queue, but stays
// in the outbox while it may have arrived, as it must appear exactly once. A thread that is owed is still made.
func abandon(t tx, posts string, args ...any) error {
	const members = `EXISTS (SELECT 1 FROM member_puzzles WHERE member_puzzles.post_id = posts.id)`
	if err := t.exec(`DELETE FROM posts WHERE id IN (`+posts+`) AND posted_at IS NULL AND tried_at IS NULL AND `+members, args...); err != nil {
		return err
	}
	return t.exec(`DELETE FROM outbox WHERE post_id IN (`+posts+`) AND NOT EXISTS (
		SELECT 1 FROM posts WHERE id = outbox.post_id AND (`+owedThread+` OR posted_at IS NULL AND `+members+`))`, args...)
}
