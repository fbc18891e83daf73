// Package daily works out which servers are due a puzzle, and sees each post delivered once.
package daily

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/robfig/cron/v3"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/store"
)

// EveryMinute is the cron entry that wakes the scheduler. An entry for each
// server would skip or repeat a post when the clocks change.
const EveryMinute = "* * * * *"

// Scheduler posts the dailies. The database says what is due, so a restart loses and repeats nothing.
type Scheduler struct {
	db     *store.Store
	poster Poster
	now    func() time.Time
	log    *slog.Logger
	wake   chan struct{}
}

// NewScheduler returns a scheduler that does nothing until Run.
func NewScheduler(db *store.Store, poster Poster, now func() time.Time, log *slog.Logger) *Scheduler {
	return &Scheduler{db: db, poster: poster, now: now, log: log, wake: make(chan struct{}, 1)}
}

// Wake has the scheduler look for due posts now. It never blocks.
func (s *Scheduler) Wake() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Run posts what is due, at once and then whenever the cron entry fires, until ctx ends.
func (s *Scheduler) Run(ctx context.Context, cronEntry string) error {
	clock := cron.New(cron.WithLocation(time.UTC))
	if _, err := clock.AddFunc(cronEntry, s.Wake); err != nil {
		return err
	}
	clock.Start()
	defer func() { <-clock.Stop().Done() }()

	recovering := cron.Recover(cron.PrintfLogger(slog.NewLogLogger(s.log.Handler(), slog.LevelError)))
	for ctx.Err() == nil {
		var again <-chan time.Time
		recovering(cron.FuncJob(func() {
			if next, err := s.pass(ctx); err != nil && ctx.Err() == nil {
				s.log.Error("posting the dailies failed; trying again", "error", err)
				again = time.After(firstRetry)
			} else if !next.IsZero() {
				again = time.After(next.Sub(s.now()))
			}
		})).Run()
		select {
		case <-ctx.Done():
		case <-s.wake:
		case <-again:
		}
	}
	return nil
}

// pass queues what is due and sends one batch. It returns when the outbox next needs attention, if ever.
func (s *Scheduler) pass(ctx context.Context) (time.Time, error) {
	if err := errors.Join(s.queueDue(ctx), s.deliverBatch(ctx)); err != nil {
		return time.Time{}, err
	}
	return s.db.NextDelivery(ctx)
}

// edition names the one puzzle that all servers share on a day at a level.
type edition struct {
	day   game.Day
	level engine.Level
}

func (s *Scheduler) queueDue(ctx context.Context) error {
	guilds, err := s.db.Guilds(ctx)
	if err != nil {
		return err
	}
	now, levels := s.now(), generator.Levels()
	due := map[edition][]game.Guild{}
	for _, guild := range guilds {
		if day, ok := guild.Due(now); ok {
			e := edition{day, guild.LevelOn(day, levels)}
			due[e] = append(due[e], guild)
		}
	}
	var failures []error
	for e, guilds := range due {
		err := s.fix(ctx, e)
		if err == nil {
			err = s.db.QueueDaily(ctx, e.day, e.level, guilds, now)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("the %v puzzle of %v: %w", e.level, e.day, err))
		}
	}
	return errors.Join(failures...)
}

// fix makes an edition's puzzle, if no server has needed it yet.
func (s *Scheduler) fix(ctx context.Context, e edition) error {
	if fixed, err := s.db.HasDaily(ctx, e.day, e.level); fixed || err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	puzzle, err := NewPuzzle(ctx, e.level)
	if err != nil {
		return err
	}
	return s.db.FixDaily(ctx, e.day, puzzle)
}

// NewPuzzle makes a puzzle from a random seed: one derived from the date would let players work ahead.
func NewPuzzle(ctx context.Context, level engine.Level) (game.Puzzle, error) {
	rated, err := generator.Generate(ctx, rand.Uint64(), generator.Request{Level: level})
	return game.Puzzle{Puzzle: rated.Puzzle, Rating: rated.Rating.ER}, err
}
