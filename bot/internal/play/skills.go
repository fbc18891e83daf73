package play

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

const (
	// studyEvery is how often the games that have ended are looked for, and studyRest the pause after each, which leaves the cores to players.
	studyEvery, studyRest = 15 * time.Second, 20 * time.Millisecond
	// catchUpTime is how long a request waits for a player's latest games to count, before it goes by the earlier ones.
	catchUpTime = 10 * time.Second
)

// KeepStudying counts each game that ends towards its player's skills, until running ends. No move waits for that.
func (s *Courses) KeepStudying(running context.Context) {
	work.Repeat(running, s.log, "counting games towards skills", func() (time.Duration, error) {
		err := s.studyOldest(running, 0)
		if errors.Is(err, store.ErrNotFound) || passing(running, err) {
			return studyEvery, nil
		}
		return studyRest, err
	})
}

// catchUp counts a player's games at once, for someone who is about to see their skills. What it leaves, KeepStudying takes.
func (s *Courses) catchUp(ctx context.Context, user game.UserID) {
	ctx, cancel := context.WithTimeout(ctx, catchUpTime)
	defer cancel()
	for more := user != 0; more; {
		more = s.studyOldest(ctx, user) == nil
	}
}

// studyOldest takes a player's oldest game that has yet to count, or with 0 anyone's. If there is none, it gives store.ErrNotFound.
func (s *Courses) studyOldest(ctx context.Context, user game.UserID) error {
	g, err := s.db.Unstudied(ctx, user)
	if err != nil {
		return err
	}
	var review coach.Review
	// Nothing is found unaided by someone who knew the solution, or had friends on the board.
	if !g.Spoilt && g.Party == nil && !g.Board.Rules.IsGuest() {
		err = work.Safely(func() (err error) {
			// It queues under an ID that is nobody's, so that the player is never told that they are busy.
			review, err = s.reviews.study(ctx, Caller{User: -g.User}, &g)
			return err
		})
	}
	if err != nil && passing(ctx, err) {
		return err
	} else if err != nil {
		// It counts for nothing, or it would hold up every game after it.
		s.log.Warn("could not study a game", "error", err)
		review = coach.Review{}
	}
	return s.db.CountStudy(ctx, g.ID, func(skills coach.Skills) coach.Skills { return skills.Played(&review, g.EndedAt) })
}

// passing reports whether an error says only that now is a bad time.
func passing(ctx context.Context, err error) bool {
	return ctx.Err() != nil || errors.Is(err, ErrUserBusy) || errors.Is(err, ErrQueueFull) || errors.Is(err, ErrStopping)
}
