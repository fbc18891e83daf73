package daily

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// Poster puts a daily in its channel.
type Poster interface {
	// Post returns the daily's message, making no second one if an earlier try arrived.
	// An error that is not a *Failure is retried. It must not panic.
	Post(ctx context.Context, d store.Delivery) (game.MessageID, error)
}

// Failure is a Poster's error that says what to do next.
type Failure struct {
	Err error
	// Pause, if set, tells the server's managers why their channel takes no posts.
	Pause string
	// Final says that this post will never be taken, though tomorrow's may.
	Final bool
	// RetryAfter is the least time to wait before another try.
	RetryAfter time.Duration
}

func (f *Failure) Error() string { return f.Err.Error() }

func (f *Failure) Unwrap() error { return f.Err }

const (
	batchSize     = 200
	parallelPosts = 16
	firstRetry    = 2 * time.Second
	longestRetry  = 5 * time.Minute
)

func (s *Scheduler) deliverBatch(ctx context.Context) error {
	batch, err := s.db.Deliveries(ctx, s.now(), batchSize)
	if err != nil {
		return err
	}
	var posts errgroup.Group
	posts.SetLimit(parallelPosts)
	for _, d := range batch {
		posts.Go(func() error { return s.deliver(ctx, d) })
	}
	return posts.Wait()
}

// deliver makes one try and records how it went. Its error is the database's.
func (s *Scheduler) deliver(ctx context.Context, d store.Delivery) error {
	if err := s.db.BeginDelivery(ctx, d, s.now()); errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	message, err := s.poster.Post(ctx, d)
	if err != nil && ctx.Err() != nil {
		return nil // the try is on record, and the next start takes it up
	}

	ctx = context.WithoutCancel(ctx)
	log := s.log.With("guild", d.Post.Guild, "day", d.Post.Day.String())
	failure := &Failure{}
	errors.As(err, &failure)
	switch {
	case err == nil:
		log.Info("posted the daily")
		return s.db.EndDelivery(ctx, d, message)
	case failure.Pause != "":
		log.Warn("paused a server's daily until its next /setup", "error", err)
		return s.db.PauseDelivery(ctx, d, failure.Pause)
	case failure.Final:
		log.Error("Discord refused a daily for good", "error", err)
		return s.db.EndDelivery(ctx, d, 0)
	default:
		wait := max(failure.RetryAfter, min(firstRetry<<min(d.Tries, 10), longestRetry))
		log.Warn("could not post a daily", "error", err, "retry_in", wait)
		return s.db.DelayDelivery(ctx, d, s.now().Add(wait))
	}
}
