// Package daily keeps puzzles in stock, works out which servers are due one, and sees each post delivered once.
package daily

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/robfig/cron/v3"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// EveryMinute is the cron entry that wakes the scheduler. An entry for each
// server would skip or repeat a post when the clocks change.
const EveryMinute = "* * * * *"

// mostRetried paused tracks are tried in one pass, as each refusal counts toward Discord's ban.
const mostRetried = 100

// Scheduler posts the dailies. The database says what is due, so a restart loses and repeats nothing.
type Scheduler struct {
	// Herald, if it is set before Run, has seasons ended.
	Herald Herald

	db     *store.Store
	poster Poster
	now    func() time.Time
	log    *slog.Logger
	stock  *Stock
	roster *Roster
	// wake starts a pass, and queued has the outbox look for posts.
	wake, queued, seasonDue signal
	// passed says that a pass has ended which the outbox has not yet followed up.
	passed atomic.Bool

	background sync.WaitGroup
	// preparing holds the editions whose puzzles are being made.
	preparing sync.Map
	flights   flights

	mu    sync.Mutex
	stats Stats
}

// Stats says how the scheduler is doing.
type Stats struct {
	// LastPass is when it last queued what was due and looked at its outbox, by the real clock.
	LastPass time.Time
	// Posted and Failed count tries since the start.
	Posted, Failed uint64
	// Waiting is the size of the outbox, as of the last pass or later.
	Waiting int
}

// signal wakes one goroutine. Signals that it has not yet taken count as one.
type signal chan struct{}

func (s signal) send() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// NewScheduler returns a scheduler that does nothing until Run.
func NewScheduler(db *store.Store, poster Poster, now func() time.Time, log *slog.Logger) *Scheduler {
	s := &Scheduler{db: db, poster: poster, now: now, log: log, wake: make(signal, 1), queued: make(signal, 1), stock: newStock(db, log)}
	s.roster, s.seasonDue = newRoster(s), make(signal, 1)
	return s
}

// Stock returns the stock that Run keeps filled.
func (s *Scheduler) Stock() *Stock { return s.stock }

// Roster returns the list of servers that Run keeps.
func (s *Scheduler) Roster() *Roster { return s.roster }

// Stats returns the latest figures.
func (s *Scheduler) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stats
}

func (s *Scheduler) count(change func(*Stats)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.stats)
}

// Wake has the scheduler look for due posts now. It never blocks.
func (s *Scheduler) Wake() { s.wake.send() }

// Run posts what is due, at once and then whenever the cron entry fires, and keeps the
// stock and the roster. When ctx ends, it finishes the posts in flight and returns.
func (s *Scheduler) Run(ctx context.Context, cronEntry string) error {
	clock := cron.New(cron.WithLocation(time.UTC))
	if _, err := clock.AddFunc(cronEntry, s.Wake); err != nil {
		return err
	}
	clock.Start()
	defer func() { <-clock.Stop().Done() }()
	defer s.background.Wait()
	s.background.Go(func() { s.stock.refill(ctx) })
	s.background.Go(func() { s.roster.run(ctx) })
	s.background.Go(func() { newOutbox(s).run(ctx) })
	if s.Herald != nil {
		s.background.Go(func() { seasons{s}.run(ctx) })
	}

	for ctx.Err() == nil {
		var again <-chan time.Time
		if attempt(ctx, s.log, "queueing the dailies", func() error { return s.queueDue(ctx) }) {
			s.passed.Store(true)
		} else {
			again = time.After(firstRetry)
		}
		s.queued.send()
		s.roster.wake.send()
		s.seasonDue.send()
		select {
		case <-ctx.Done():
		case <-s.wake:
		case <-again:
		}
	}
	return nil
}

// edition names a puzzle that all servers share on a day, of a variety and at a level.
type edition struct {
	day     game.Day
	variety game.Variety
	level   engine.Level
	// number is 0 but for the puzzles of a server's further tracks at the same level.
	number int
}

func (s *Scheduler) queueDue(ctx context.Context) error {
	now := s.now()
	failures := []error{s.db.LiftPauses(ctx, now, mostRetried)}
	tracks, err := s.db.DueTracks(ctx, now)
	if err != nil {
		return err
	}
	due := map[edition][]game.Track{}
	for _, track := range tracks {
		if day, ok := track.Due(now); ok {
			variety := track.Rota.On(day)
			e := edition{day: day, variety: variety, level: track.LevelOn(day, variety.Kind().Levels())}
			due[e] = append(due[e], track)
		}
	}
	for e, tracks := range due {
		fixed, err := s.db.HasEdition(ctx, e.day, e.variety, e.level, e.number)
		if fixed {
			err = s.queue(ctx, e, tracks, now)
		} else if err == nil {
			s.prepare(ctx, e)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("the %v %v puzzle of %v: %w", e.level, e.variety.Kind(), e.day, err))
		}
	}
	return errors.Join(failures...)
}

// queue takes a few tracks to a commit, so that players' writes get in between and posting starts at once.
func (s *Scheduler) queue(ctx context.Context, e edition, tracks []game.Track, now time.Time) error {
	const tracksAtOnce = 50
	for some := range slices.Chunk(tracks, tracksAtOnce) {
		lacking, err := s.db.QueueEditions(ctx, e.day, e.variety, e.level, some, now)
		if err != nil {
			return err
		} else if lacking > 0 {
			s.prepare(ctx, edition{e.day, e.variety, e.level, lacking})
		}
		s.queued.send()
	}
	return nil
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
		if !attempt(ctx, s.log, fmt.Sprintf("making the %v %v puzzle of %v", e.level, e.variety.Kind(), e.day), func() error { return s.stock.fixDaily(ctx, e) }) {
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
