package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Delivery is a daily that Discord has not yet confirmed.
type Delivery struct {
	// Post.Channel is where the last try went, or where the first will go.
	Post game.Post
	// Channel and Role are the server's present settings.
	Channel game.ChannelID
	Role    game.RoleID
	// Tries counts earlier tries, any of which may have arrived.
	Tries int
	// Podium holds the first places in the server on the day before.
	Podium []game.Standing
}

const activeOutbox = ` FROM outbox
	CROSS JOIN posts ON posts.id = post_id
	CROSS JOIN guilds ON guilds.id = guild_id AND paused = '' `

// Deliveries returns up to limit deliveries whose time has come, oldest first.
func (s *Store) Deliveries(ctx context.Context, now time.Time, limit int) (due []Delivery, err error) {
	scan := func(row scanner) (d Delivery, err error) {
		var shuffle bool
		err = row.Scan(append(postFields(&d.Post), &d.Channel, &d.Role, &d.Tries, &shuffle)...)
		if d.Post.PostedAt.IsZero() {
			d.Post.Shuffled = shuffle
		}
		return d, err
	}
	err = s.read(ctx, func(t tx) error {
		due, err = collect(t, scan, `SELECT `+postColumns+`, guilds.channel_id, role_id, tries, shuffle`+activeOutbox+joinPuzzles+
			`WHERE retry_at <= ? ORDER BY retry_at LIMIT ?`, now.UnixMilli(), limit)
		for i := 0; i < len(due) && err == nil; i++ {
			due[i].Podium, err = podiumBefore(t, due[i].Post)
		}
		return err
	})
	return due, err
}

// NextDelivery returns when the earliest delivery is to be tried, or the zero time if none waits.
func (s *Store) NextDelivery(ctx context.Context) (next time.Time, err error) {
	err = s.read(ctx, func(t tx) error { return t.row(`SELECT min(retry_at)` + activeOutbox).Scan(timeColumn{&next}) })
	return next, err
}

// BeginDelivery records a try before it is made, so that after a crash the post
// is known to be possibly there. It returns ErrNotFound if the post was withdrawn.
func (s *Store) BeginDelivery(ctx context.Context, d Delivery, now time.Time) error {
	return s.write(ctx, func(t tx) error {
		if err := t.row(`UPDATE outbox SET tries = tries + 1 WHERE post_id = ? RETURNING tries`, d.Post.ID).Scan(new(int)); err != nil {
			return err
		}
		return t.exec(`UPDATE posts SET channel_id = ?, posted_at = coalesce(posted_at, ?), shuffled = ? WHERE id = ?`,
			d.Channel, now.UnixMilli(), d.Post.Shuffled, d.Post.ID)
	})
}

// EndDelivery takes a post out of the outbox. message is 0 if it was given up.
func (s *Store) EndDelivery(ctx context.Context, d Delivery, message game.MessageID) error {
	return s.write(ctx, func(t tx) error {
		if err := t.exec(`UPDATE posts SET message_id = nullif(?, 0) WHERE id = ?`, message, d.Post.ID); err != nil {
			return err
		}
		return t.exec(`DELETE FROM outbox WHERE post_id = ?`, d.Post.ID)
	})
}

// DelayDelivery sets the time of the next try.
func (s *Store) DelayDelivery(ctx context.Context, d Delivery, until time.Time) error {
	return s.write(ctx, func(t tx) error {
		return t.exec(`UPDATE outbox SET retry_at = ? WHERE post_id = ?`, until.UnixMilli(), d.Post.ID)
	})
}

// PauseDelivery stops a server's dailies until its next set-up, because its channel refused one.
func (s *Store) PauseDelivery(ctx context.Context, d Delivery, reason string) error {
	return s.write(ctx, func(t tx) error {
		// If the only try was refused, the post never appeared and its clock must not run.
		if err := t.exec(`
			UPDATE posts SET posted_at = NULL
			WHERE id = ?1 AND ?2 = 0 AND NOT EXISTS (SELECT 1 FROM results WHERE post_id = ?1)`,
			d.Post.ID, d.Tries); err != nil {
			return err
		}
		return t.exec(`UPDATE guilds SET paused = ? WHERE id = ? AND channel_id = ?`, reason, d.Post.Guild, d.Channel)
	})
}
