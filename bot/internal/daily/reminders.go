package daily

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

const (
	// nudgesAtOnce hide the time that Discord takes to answer. A crash can lose as many.
	nudgesAtOnce = 16
	nudgeRetry   = 5 * time.Minute
)

// Nudge is a reminder on its way to a player.
type Nudge = store.Nudge

// ErrClosed says that a player takes no direct messages from the bot.
var ErrClosed = errors.New("their direct messages are closed")

// Reminder sends direct messages, in turns that no daily wants.
type Reminder interface {
	// Remind returns the player's channel, if it has learnt it. Only a *Failure that is Unsent is tried again.
	Remind(ctx context.Context, n Nudge) (game.ChannelID, error)
}

// RunReminders sends the reminders that fall due, until ctx ends.
func (s *Scheduler) RunReminders(ctx context.Context, reminder Reminder) {
	work.Repeat(ctx, s.log, "sending the reminders", func() (time.Duration, error) {
		// A commit that was cut short might leave a message on record that nobody sends.
		due, err := s.db.BeginNudges(context.WithoutCancel(ctx), s.now(), nudgesAtOnce)
		if errors.Is(err, store.ErrNotFound) {
			return editRound, nil
		} else if err != nil {
			return 0, err
		}
		outcomes := make([]store.NudgeOutcome, len(due))
		var sending sync.WaitGroup
		for i, n := range due {
			sending.Go(func() { outcomes[i] = s.nudge(ctx, reminder, n) })
		}
		sending.Wait()
		return 0, s.db.EndNudges(context.WithoutCancel(ctx), outcomes)
	})
}

func (s *Scheduler) nudge(ctx context.Context, reminder Reminder, n Nudge) store.NudgeOutcome {
	outcome := store.NudgeOutcome{Nudge: n}
	err := work.Safely(func() (err error) {
		outcome.Channel, err = reminder.Remind(ctx, n)
		return err
	})
	failure := &Failure{}
	switch errors.As(err, &failure); {
	case err == nil:
		s.log.Debug("sent a reminder", "guild", n.Guild)
	case errors.Is(err, ErrClosed):
		outcome.Closed = true
		s.log.Info("switched off a reminder that could not be delivered", "guild", n.Guild)
	case failure.Unsent && (failure.Halted || ctx.Err() != nil):
		outcome.RetryAt = s.now().Add(failure.RetryAfter)
	case failure.Unsent:
		outcome.RetryAt = s.now().Add(max(failure.RetryAfter, nudgeRetry))
		fallthrough
	default:
		s.log.Warn("could not send a reminder", "guild", n.Guild, "error", err, "retry_at", outcome.RetryAt)
	}
	return outcome
}
