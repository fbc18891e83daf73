package daily

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// Delivery is a daily on its way to a channel.
type Delivery = store.Delivery

// Poster puts a daily in its channel.
type Poster interface {
	// Post returns the daily's message, making no second one if an earlier try arrived.
	// For a delivery that is ForThread, it returns that message once it has its thread.
	// It calls sending as each request's turn comes. When ctx ends it finishes a
	// request in flight, and starts none. An error that is not a *Failure is retried.
	Post(ctx context.Context, d store.Delivery, sending func()) (Posted, error)
}

// Posted is a daily in its channel.
type Posted struct {
	Message game.MessageID
	Channel game.ChannelID
	At      time.Time
	// Shown is a LiveMessage's.
	Shown uint32
	// Trouble is set if it did not go out as it should.
	Trouble game.Trouble
}

// Failure is a Poster's error that says what to do next.
type Failure struct {
	Err error
	// Pause, if set, is the code for why the channel takes no posts.
	Pause string
	// MayPass says that the pause may end by itself, as a timeout on the bot does.
	MayPass bool
	// Thread, if set, is why Discord would not make a thread.
	Thread game.ThreadRefusal
	// Final, if set, is why this post is not to be tried again, though tomorrow's is.
	Final game.Trouble
	// Halted says that the bot is stopping or has no turn to spare, so that this is no trouble of the server's.
	Halted bool
	// Unsent says that this try certainly made no message.
	Unsent bool
	// RetryAfter is the least time to wait before another try.
	RetryAfter time.Duration
}

func (f *Failure) Error() string { return f.Err.Error() }

func (f *Failure) Unwrap() error { return f.Err }

func (f *Failure) wait(failures int) time.Duration {
	return max(f.RetryAfter, work.Backoff{First: firstRetry, Longest: longestRetry}.After(failures))
}

// try makes one try, and decides what follows it.
func (s *Scheduler) try(ctx context.Context, d store.Delivery, sending func()) store.Outcome {
	outcome := store.Outcome{Delivery: d}
	err := work.Safely(func() error {
		posted, err := s.poster.Post(ctx, d, sending)
		outcome.Message, outcome.Appeared, outcome.Trouble = posted.Message, posted.At, posted.Trouble
		outcome.Channel, outcome.Shown = posted.Channel, posted.Shown
		return err
	})
	log := s.log.With("guild", d.Post.Guild, "track", d.Post.Track, "day", d.Post.Day.String())
	if d.ForThread() {
		outcome.ThreadRefusal, outcome.RetryAt = s.afterThread(d, err, log)
		return outcome
	}
	if err == nil {
		s.count(func(stats *Stats) { stats.Posted++ })
		log.Info("posted the daily")
		return outcome
	}
	failure := &Failure{}
	errors.As(err, &failure)
	outcome.Unsent, outcome.Pause, outcome.MayPass = failure.Unsent, failure.Pause, failure.MayPass
	switch {
	case failure.Pause != "":
		log.Warn("paused a server's daily; /manage status there says how to mend it", "error", err)
	case failure.Final != "":
		outcome.Trouble = failure.Final
		log.Error("gave up a daily", "error", err)
	case ctx.Err() != nil || failure.Halted:
		outcome.RetryAt = s.now().Add(failure.RetryAfter) // the next start takes it up
		return outcome
	default:
		wait := failure.wait(d.Tries)
		outcome.RetryAt, outcome.Trouble = s.now().Add(wait), game.TroubleOutage
		log.Warn("could not post a daily", "error", err, "retry_in", wait)
	}
	s.count(func(stats *Stats) { stats.Failed++ })
	return outcome
}

// afterThread returns why a thread was refused, and when to try it again or the zero time. A thread that is refused stops no daily.
func (s *Scheduler) afterThread(d Delivery, err error, log *slog.Logger) (refusal game.ThreadRefusal, retryAt time.Time) {
	failure := &Failure{}
	errors.As(err, &failure)
	switch {
	case err == nil:
		log.Info("opened a daily's thread")
	case failure.Thread != 0 && failure.Thread != game.ThreadsFull:
		log.Warn("was refused a daily's thread; /manage status there says why", "error", err)
	default:
		retryAt = s.now().Add(failure.wait(d.Tries))
		log.Warn("could not open a daily's thread", "error", err, "retry_at", retryAt)
	}
	return failure.Thread, retryAt
}
