package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Outcome is how a try went. With neither RetryAt nor Pause, the delivery is over.
type Outcome struct {
	Delivery Delivery
	// Message is 0 unless it was posted or, for a thread, now has one.
	Message game.MessageID
	// Channel is where that is, and Shown the digest of its text, or 0 if an earlier try wrote it.
	Channel game.ChannelID
	Shown   uint32
	// Appeared is when the message was made. The zero time stands for the first try that may have arrived.
	Appeared time.Time
	// Trouble is what the server's managers should know of this try.
	Trouble game.Trouble
	RetryAt time.Time
	// Pause is why the channel takes no posts, which stops the track's dailies. MayPass has them tried again.
	Pause   string
	MayPass bool
	// ThreadRefusal is why a thread was not made.
	ThreadRefusal game.ThreadRefusal
	// Unsent says that this try certainly made no message.
	Unsent bool
}

// EndDeliveries records how tries went.
func (s *Store) EndDeliveries(ctx context.Context, now time.Time, outcomes ...Outcome) error {
	return s.write(ctx, func(t tx) error {
		for _, o := range outcomes {
			if err := endDelivery(t, o, now); err != nil {
				return err
			}
		}
		return nil
	})
}

func endDelivery(t tx, o Outcome, now time.Time) error {
	d := o.Delivery
	if d.ForThread() {
		return endThread(t, o)
	}
	if o.Message != 0 {
		if err := t.exec(`UPDATE posts SET message_id = ? WHERE id = ?`, o.Message, d.Post.ID); err != nil {
			return err
		}
		if err := placeLive(t, d.Post.ID, o.Channel, o.Message, o.Shown); err != nil {
			return err
		}
		if err := markAppeared(t, d.Post, o.Appeared, now); err != nil {
			return err
		}
	}
	if err := noteTrouble(t, d.Post, o.Trouble); err != nil {
		return err
	}
	over := o.Pause == "" && o.RetryAt.IsZero()
	if o.Unsent {
		if err := withdrawTry(t, d, over); err != nil {
			return err
		}
	}
	if over {
		if err := t.exec(`DELETE FROM outbox WHERE post_id = (SELECT id FROM posts WHERE id = ? AND NOT (`+owedThread+`))`, d.Post.ID); err != nil || !o.Unsent {
			return err
		}
		return abandon(t, `?`, d.Post.ID)
	}
	if o.Pause != "" {
		return pauseRefused(t, o, now)
	}
	return t.exec(`UPDATE outbox SET retry_at = ? WHERE post_id = ?`, o.RetryAt.UnixMilli(), d.Post.ID)
}

// withdrawTry takes back the doubt that a try began with. A message
// that is refused for good cannot have got through earlier either.
func withdrawTry(t tx, d Delivery, forGood bool) error {
	if len(d.DoubtIn) == 0 || forGood {
		if err := t.exec(`UPDATE posts SET tried_at = NULL WHERE id = ?`, d.Post.ID); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE outbox SET doubt_since = ?, doubt_in = ? WHERE post_id = ?`, timeValue(d.DoubtSince), jsonColumn{d.DoubtIn}, d.Post.ID)
}

// beginThread gives up a thread, with ErrNotFound, once nobody is playing its daily.
func beginThread(t tx, post game.Post, now time.Time) error {
	if !now.Before(post.Day.OverEverywhere()) {
		if err := settleThread(t, post, game.NoThread); err != nil {
			return err
		}
	}
	return countTry(t, post.ID)
}

func endThread(t tx, o Outcome) error {
	post, state := o.Delivery.Post, game.NoThread
	if o.Message != 0 || o.ThreadRefusal != 0 {
		if err := t.exec(`UPDATE tracks SET thread_refused = iif(threads, ?, 0) WHERE guild_id = ? AND track = ?`, o.ThreadRefusal, post.Guild, post.Track); err != nil {
			return err
		}
	}
	if !o.RetryAt.IsZero() {
		return t.exec(`UPDATE outbox SET retry_at = ? WHERE post_id = ?`, o.RetryAt.UnixMilli(), post.ID)
	}
	if o.Message != 0 {
		post.Message, state = o.Message, game.ThreadOpen
	}
	return settleThread(t, post, state)
}

func settleThread(t tx, post game.Post, state game.Thread) error {
	if err := t.exec(`UPDATE posts SET thread = ?, message_id = nullif(?, 0) WHERE id = ?`, state, post.Message, post.ID); err != nil {
		return err
	}
	return t.exec(`DELETE FROM outbox WHERE post_id = ?`, post.ID)
}
