// Package bot is the Discord bot: its connection, its router and its commands.
package bot

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"runtime"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/backups"
	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/monitor"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/store"
)

// Settings configures Serve. Only Token is required.
type Settings struct {
	Token string
	// APIURL is a base such as http://127.0.0.1:9000/api/v10. Empty means Discord's own.
	APIURL string
	// RateTimeout is how long one rating or hint may take. Zero means a minute.
	RateTimeout time.Duration
	// Logger is slog.Default if nil.
	Logger *slog.Logger
	// Now is time.Now if nil.
	Now func() time.Time
	// Monitor, if set, is where /healthz and /metrics are served. Serve closes it.
	Monitor net.Listener
	// Backups are made if their Folder is set.
	Backups Backups

	// Tests set these, to wake the scheduler oftener, to send every job down the
	// slow path, and to add handlers that misbehave.
	extraCommands []command
	cronEntry     string
	glance        time.Duration
}

// Backups says where copies of the database go, how often, and how many are kept.
type Backups = backups.Plan

// bot is what the handlers share.
type bot struct {
	db        *store.Store
	client    *discord.Client
	log       *slog.Logger
	now       func() time.Time
	scheduler *daily.Scheduler
	backups   *backups.Keeper
	counts    counts
	// Each kind of slow work has its own queue, so that a hint never waits for a rating.
	ratings, hints, puzzles, deals *work.Queue
	recentLessons                  recent[question, lesson]
	fingerprints                   recent[engine.Grid, engine.Grid]
}

// Serve runs the bot until ctx ends, when it finishes the replies in flight and
// returns nil. An error is one line that tells the operator what to do.
func Serve(ctx context.Context, db *store.Store, s Settings) error {
	if s.Monitor != nil {
		defer s.Monitor.Close()
	}
	client, err := discord.NewClient(s.Token, s.APIURL)
	if err != nil {
		return err
	}
	defer client.Close()

	running, stop := context.WithCancel(ctx)
	poster := &poster{client: client}
	b := newBot(running, db, client, poster, s)
	router := newRouter(b, append(b.commands(), s.extraCommands...))
	var background sync.WaitGroup
	defer background.Wait()
	defer router.drain()
	defer stop() // first, so that the drain does not wait for queued work

	background.Go(func() { b.backups.Run(running) })
	if s.Monitor != nil {
		background.Go(func() { monitor.Serve(running, s.Monitor, b.health, b.metrics, b.log) })
	}
	return b.connect(running, poster, router, s.cronEntry)
}

func newBot(running context.Context, db *store.Store, client *discord.Client, poster daily.Poster, s Settings) *bot {
	if s.Now == nil {
		s.Now = time.Now
	}
	log := cmp.Or(s.Logger, slog.Default())
	thinking := work.Limits{
		Glance:  cmp.Or(s.glance, 300*time.Millisecond),
		Timeout: cmp.Or(s.RateTimeout, time.Minute),
		Jobs:    10,
	}
	searching := work.Limits{Glance: thinking.Glance, Timeout: searchTime, Jobs: thinking.Jobs}
	// Everyone presses Play in the same minute, and a copy is quick to deal but for the hardest dailies.
	dealing := work.Limits{Glance: thinking.Glance, Timeout: time.Minute, Jobs: 200}
	cores := work.NewCores(max(1, runtime.GOMAXPROCS(0)-1)) // one stays free for moves
	return &bot{
		db: db, client: client, log: log, now: s.Now,
		scheduler: daily.NewScheduler(db, poster, s.Now, log),
		backups:   backups.NewKeeper(s.Backups, db.Backup, s.Now, log),
		ratings:   work.NewQueue(running, cores, thinking),
		hints:     work.NewQueue(running, cores, thinking),
		puzzles:   work.NewQueue(running, cores, searching),
		deals:     work.NewQueue(running, cores, dealing),
	}
}
