// Package bot builds the bot's parts, starts them and stops them.
package bot

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/backups"
	"github.com/sudokubot/sudokubot/bot/internal/chat"
	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/monitor"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/web"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/bot/sudokupad"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/store"
)

// Settings configures Serve. Only Token is required.
type Settings struct {
	Token string
	// APIURL is a base such as http://127.0.0.1:9000/api/v10. Empty means Discord's own.
	APIURL string
	// SudokuPadURL is the host that is asked for short links, such as https://sudokupad.app. Empty means that none is.
	SudokuPadURL string
	// RateTimeout is how long one rating or hint may take. Zero means a minute.
	RateTimeout time.Duration
	// Words speaks to those whose language is English or has no catalogue. It is words.English if nil.
	Words *words.Speaker
	// Logger is slog.Default if nil.
	Logger *slog.Logger
	// Now is time.Now if nil.
	Now func() time.Time
	// Monitor, if set, is where /healthz and /metrics are served. Serve closes it.
	Monitor net.Listener
	// Backups are made if their Folder is set.
	Backups Backups
	// Web serves the board in the browser, if its Listener is set.
	Web Web
	// PrivacyURL and ReportURL are what /help links to. The first is by default the notice that Web serves.
	PrivacyURL, ReportURL string
	// Begun, if set, is called once it is clear that the start is not simply refused.
	Begun func()

	// Tests set these, to wake the scheduler oftener, to send every job down the
	// slow path, to end a search or a fetch at once, and to add handlers that misbehave.
	extraCommands                 []chat.Command
	cronEntry                     string
	glance, searchTime, fetchTime time.Duration
	// And these, to leave out the check at the start, and to stand in for Discord's proxy.
	unchecked   bool
	activityURL func(application string) string
}

// Backups says where copies of the database go, how often, and how many are kept.
type Backups = backups.Plan

// Web says where the board in the browser is served.
type Web struct {
	// Listener is closed by Serve.
	Listener net.Listener
	// PublicURL is where players reach the Listener, such as https://sudoku.example.org.
	PublicURL string
	// ClientSecret is the application's. With it, the board is offered as an Activity too.
	ClientSecret string
}

// parts is all that runs.
type parts struct {
	db        *store.Store
	client    *discord.Client
	log       *slog.Logger
	now       func() time.Time
	poster    *chat.Poster
	scheduler *daily.Scheduler
	backups   *backups.Keeper
	play      *play.Services
	metrics   *monitor.Metrics
	router    *chat.Router
	// begin is to be called when Discord has taken the token.
	begin func()
	// web and activity are nil unless they are set up.
	web      *web.Server
	activity *discord.Activity
}

// refusalTime is ample for Discord to refuse a token.
const refusalTime = 3 * time.Second

// Serve runs the bot until ctx ends, when it finishes the replies in flight and
// returns nil. An error is one line that tells the operator what to do.
func Serve(ctx context.Context, db *store.Store, s Settings) error {
	if s.Monitor != nil {
		defer s.Monitor.Close()
	}
	if s.Web.Listener != nil {
		defer s.Web.Listener.Close()
		if s.Web.PublicURL == "" {
			return errors.New("the board in the browser needs the address at which players reach it: set SUDOKUBOT_PUBLIC_URL")
		}
	}
	client, err := discord.NewClient(s.Token, s.APIURL)
	if err != nil {
		return err
	}
	defer client.Close()

	running, stop := context.WithCancel(ctx)
	p := build(running, db, client, s)
	var background sync.WaitGroup
	defer background.Wait()
	defer p.router.Drain()
	defer stop() // first, so that the drain does not wait for queued work

	// A refused token ends the program with one line, but a Discord that is out of reach stops no backup.
	begun := make(chan struct{})
	p.begin = sync.OnceFunc(func() {
		if s.Begun != nil {
			s.Begun()
		}
		close(begun)
	})
	defer time.AfterFunc(refusalTime, p.begin).Stop()
	background.Go(func() {
		select {
		case <-begun:
			p.backups.Run(running)
		case <-running.Done():
		}
	})
	background.Go(func() { p.prune(running) })
	background.Go(func() { p.play.Courses.KeepStudying(running) })
	if s.Monitor != nil {
		background.Go(func() { monitor.Serve(running, s.Monitor, p.health, p.metrics, p.log) })
	}
	if p.web != nil {
		background.Go(func() { p.web.Serve(running, s.Web.Listener) })
	}
	return p.connect(running, s)
}

func build(running context.Context, db *store.Store, client *discord.Client, s Settings) *parts {
	if s.Now == nil {
		s.Now = time.Now
	}
	speaker := cmp.Or(s.Words, words.English)
	p := &parts{db: db, client: client, log: cmp.Or(s.Logger, slog.Default()), now: s.Now, metrics: monitor.NewMetrics()}
	p.poster = chat.NewPoster(client, speaker, p.now, p.log)
	p.scheduler = daily.NewScheduler(db, p.poster, p.now, p.log)
	p.scheduler.Herald = p.poster
	p.backups = backups.NewKeeper(s.Backups, db, p.now, p.log)
	p.play = play.New(running, play.Config{
		DB: db, Scheduler: p.scheduler, Now: p.now, Log: p.log,
		Glance: cmp.Or(s.glance, 300*time.Millisecond), ThinkTime: cmp.Or(s.RateTimeout, time.Minute),
		SearchTime: cmp.Or(s.searchTime, 20*time.Second),
		Fetcher:    sudokupad.New(s.SudokuPadURL, cmp.Or(s.fetchTime, sudokupad.Timeout), p.now),
	})
	routing := chat.Config{Play: p.play, Client: client, Words: speaker, Metrics: p.metrics.Interactions(), Now: p.now, Log: p.log, Extra: s.extraCommands}
	routing.PrivacyURL, routing.ReportURL = s.privacyURL(), s.ReportURL
	if s.Web.Listener != nil {
		if s.Web.ClientSecret != "" {
			p.activity = client.Activity(s.Web.ClientSecret)
		}
		p.web = web.New(web.Config{Play: p.play, Words: speaker, Activity: p.activity, ReportURL: s.ReportURL, Now: p.now, Log: p.log})
		routing.PageURL, routing.Activity = strings.TrimRight(s.Web.PublicURL, "/")+"/", p.activity != nil
	}
	p.router = chat.NewRouter(routing)
	p.addMetrics()
	return p
}

// prune deletes what is past its retention, at the start and every hour.
func (p *parts) prune(running context.Context) {
	for again := true; again; again = work.Sleep(running, time.Hour) {
		if err := p.db.Prune(running, p.now()); err != nil && running.Err() == nil {
			p.log.Error("could not prune old data", "error", err)
		}
	}
}
