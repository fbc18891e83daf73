package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine/game"
)

type together struct {
	Boards  int `help:"How many boards are shared, each in its own server." default:"250"`
	Players int `help:"How many play each, all in the browser." default:"4"`
	Rate    int `help:"Moves a second, from all players." default:"250"`
	Seconds int `help:"How long moves are timed." default:"60"`
	Notes   int `help:"How many pencil marks each player has made before that." default:"40"`
}

func (t *together) Validate() error {
	return errors.Join(within("boards", t.Boards, 1, 250), within("players", t.Players, 2, game.MostPlayers),
		within("rate", t.Rate, 1, 1000), within("seconds", t.Seconds, 1, 300), within("notes", t.Notes, 0, 100))
}

func (t *together) Run(ctx context.Context, l *lab) error {
	s, h, bot, err := l.startHall(ctx)
	if err != nil {
		return err
	}
	screens := &screens{due: map[string]time.Time{}}
	friends, err := t.gather(ctx, s, h, screens)
	if err != nil {
		return err
	}
	var following sync.WaitGroup
	defer following.Wait()
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	for _, f := range friends {
		if err := f.connect(ctx); err != nil {
			return err
		}
		following.Go(func() { f.watch(ctx) })
	}
	if err := h.awaitLive(ctx); err != nil {
		return err
	}

	failures := t.play(ctx, friends, l.random(0))
	owed := len(failures) * (t.Players - 1)
	if _, err := poll(ctx, 20*time.Millisecond, time.Minute, func() (bool, error) { return len(screens.waits()) >= owed, nil }); err != nil {
		return err
	}
	waits := screens.waits()
	l.note("moves", len(failures))
	l.checkFailures("moves refused", failures)
	l.check("boards still open", h.live.Load(), "all", h.live.Load() == int64(len(friends)))
	l.none("moves that a friend never saw", owed-len(waits))
	l.note("median from a move to a friend's screen", rounded(percentile(waits, 50)))
	l.inTime("99% from a move to a friend's screen", percentile(waits, 99), 100*time.Millisecond)
	l.note("slowest", rounded(percentile(waits, 100)))
	peak, err := bot.memory(residentPeak)
	l.under("peak resident memory", peak, 400)
	return err
}

// gather starts the boards in the chat, and returns their players so that neighbours in the list are at different boards.
func (t *together) gather(ctx context.Context, s *site, h *hall, screens *screens) ([]*friend, error) {
	h.pages = make([]*page, t.Boards*t.Players)
	friends := make([]*friend, len(h.pages))
	s.atEnd(func() {
		for _, p := range h.pages {
			if p != nil {
				p.client.CloseIdleConnections()
			}
		}
	})
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for number := range t.Boards {
		home := s.addServer()
		group.Go(func() error {
			who := home.join(0)
			post, err := who.Run(ctx, "together", args{"level": "easy"})
			err = saying("invites you", post, err)
			for i := number; i < len(friends) && err == nil; i, who = i+t.Boards, home.join(0) {
				if friends[i], err = befriend(ctx, h, who, post.Message); err == nil {
					friends[i].writer, friends[i].screens, h.pages[i] = fmt.Sprint("p", i), screens, friends[i].page
					err = friends[i].pencil(ctx, t.Notes, s.random(i+1))
				}
			}
			return err
		})
	}
	return friends, group.Wait()
}

func befriend(ctx context.Context, h *hall, who discordtest.Player, post discordtest.Message) (*friend, error) {
	p := player{Player: who, board: post}
	if err := p.tap(ctx, "Join"); err != nil {
		return nil, err
	}
	own, err := newPage(h, mover{keypad: p.board}, &http.Client{Transport: &http.Transport{}})
	return &friend{page: own, open: slices.Collect(p.empty().All())}, err
}

// play is an open loop: a move is timed from when it was due, whatever became of those before it.
func (t *together) play(ctx context.Context, friends []*friend, random *rand.Rand) []error {
	failures := make([]error, t.Rate*t.Seconds)
	var underWay sync.WaitGroup
	defer underWay.Wait()
	began := time.Now()
	for i := range failures {
		due, f := began.Add(time.Duration(i)*time.Second/time.Duration(t.Rate)), friends[i%len(friends)]
		if sleep(ctx, time.Until(due)) != nil {
			break
		}
		cell, digit := f.open[random.IntN(len(f.open))], 1+random.IntN(9)
		underWay.Go(func() { failures[i] = f.place(ctx, cell, digit, due) })
	}
	return failures
}

// screens times each move until it reaches each other player.
type screens struct {
	mu   sync.Mutex
	due  map[string]time.Time
	took []time.Duration
}

func (s *screens) expect(event string, due time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.due[event] = due
}

func (s *screens) show(event string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if due, timed := s.due[event]; timed {
		s.took = append(s.took, time.Since(due))
	}
}

func (s *screens) waits() []time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clip(s.took)
}
