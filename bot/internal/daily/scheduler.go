// Package daily keeps puzzles in stock, works out which servers are due one, and sees each post delivered once.
package daily

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/robfig/cron/v3"

	"github.com/sudokubot/sudokubot/bot/internal/work"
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
	stock  *Stock

	background sync.WaitGroup
	// preparing holds the editions whose puzzles are being made.
	preparing sync.Map
}

// NewScheduler returns a scheduler that does nothing until Run.
func NewScheduler(db *store.Store, poster Poster, now func() time.Time, log *slog.Logger) *Scheduler {
	return &Scheduler{db: db, poster: poster, now: now, log: log, wake: make(chan struct{}, 1), stock: newStock(db, log)}
}

// Stock returns the stock that Run keeps filled.
func (s *Scheduler) Stock() *Stock { return s.stock }

// Wake has the scheduler look for due posts now. It never blocks.
func (s *Scheduler) Wake() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Run posts what is due, at once and then whenever the cron entry fires, and keeps the stock filled, until ctx ends.
func (s *Scheduler) Run(ctx context.Context, cronEntry string) error {
	clock := cron.New(cron.WithLocation(time.UTC))
	if _, err := clock.AddFunc(cronEntry, s.Wake); err != nil {
		return err
	}
	clock.Start()
	defer func() { <-clock.Stop().Done() }()
	defer s.background.Wait()
	s.background.Go(func() { s.stock.refill(ctx) })

	for ctx.Err() == nil {
		var again <-chan time.Time
		var next time.Time
		if !attempt(ctx, s.log, "posting the dailies", func() (err error) {
			next, err = s.pass(ctx)
			return err
		}) {
			again = time.After(firstRetry)
		} else if !next.IsZero() {
			again = time.After(next.Sub(s.now()))
		}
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
		fixed, err := s.db.HasDaily(ctx, e.day, e.level)
		if fixed {
			err = s.db.QueueDaily(ctx, e.day, e.level, guilds, now)
		} else if err == nil {
			s.prepare(ctx, e)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("the %v puzzle of %v: %w", e.level, e.day, err))
		}
	}
	return errors.Join(failures...)
}

// prepare fixes an edition's puzzle in the background, since a search for one
// level must not hold up the posts of the others. It wakes the scheduler when done.
func (s *Scheduler) prepare(ctx context.Context, e edition) {
	if _, underWay := s.preparing.LoadOrStore(e, true); underWay {
		return
	}
	s.background.Go(func() {
		defer s.Wake()
		defer s.preparing.Delete(e)
		if !attempt(ctx, s.log, fmt.Sprintf("making the %v puzzle of %v", e.level, e.day), func() error { return s.stock.fixDaily(ctx, e) }) {
			work.Sleep(ctx, firstRetry)
		}
	})
}

// attempt reports whether a task succeeded, and logs its error or panic.
func attempt(ctx context.Context, log *slog.Logger, what string, task func() error) (succeeded bool) {
	recovering := cron.Recover(cron.PrintfLogger(slog.NewLogLogger(log.Handler(), slog.LevelError)))
	recovering(cron.FuncJob(func() {
		err := task()
		if succeeded = err == nil; !succeeded && ctx.Err() == nil {
			log.Error(what+" failed; trying again", "error", err)
		}
	})).Run()
	return succeeded
}
