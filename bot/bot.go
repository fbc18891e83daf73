// Package bot is the Discord bot: its connection, its router and its commands.
package bot

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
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

	// Tests set these, to wake the scheduler oftener, to send every job down the
	// slow path, and to add handlers that misbehave.
	extraCommands []command
	cronEntry     string
	glance        time.Duration
}

// bot is what the handlers share.
type bot struct {
	db        *store.Store
	client    *discord.Client
	log       *slog.Logger
	now       func() time.Time
	scheduler *daily.Scheduler
	// Each kind of slow work has its own queue, so that a hint never waits for a rating.
	ratings, hints, puzzles, deals *work.Queue
	recentLessons                  recent[question, lesson]
	fingerprints                   recent[engine.Grid, engine.Grid]
}

// Serve runs the bot until ctx ends, when it finishes the replies in flight and
// returns nil. An error is one line that tells the operator what to do.
func Serve(ctx context.Context, db *store.Store, s Settings) error {
	client, err := discord.NewClient(s.Token, s.APIURL)
	if err != nil {
		return err
	}
	defer client.Close()

	running, stop := context.WithCancel(ctx)
	poster := &poster{client: client}
	b := newBot(running, db, client, poster, s)
	router := newRouter(b, append(b.commands(), s.extraCommands...))
	defer router.drain()
	defer stop() // first, so that the drain does not wait for queued work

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
	generating := thinking
	generating.Timeout = time.Minute
	// Everyone presses Play in the same minute, and a copy is quick to deal but for the hardest dailies.
	dealing := generating
	dealing.Jobs = 200
	return &bot{
		db: db, client: client, log: log, now: s.Now,
		scheduler: daily.NewScheduler(db, poster, s.Now, log),
		ratings:   work.NewQueue(running, thinking),
		hints:     work.NewQueue(running, thinking),
		puzzles:   work.NewQueue(running, generating),
		deals:     work.NewQueue(running, dealing),
	}
}
