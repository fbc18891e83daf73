package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

type web struct {
	Boards  int `help:"How many boards are open, each with its own player." default:"1000"`
	Rate    int `help:"Moves a second, from all boards." default:"200"`
	Seconds int `help:"How long moves are timed, before the kills." default:"60"`
	Kills   int `help:"How many times to kill the bot." default:"20"`
}

func (w *web) Validate() error {
	return errors.Join(within("boards", w.Boards, 1, 2000), within("rate", w.Rate, 1, 1000),
		within("seconds", w.Seconds, 0, 300), within("kills", w.Kills, 0, 100))
}

// hall is all the open pages.
type hall struct {
	address string
	pages   []*page
	// live counts the sockets that the bot has greeted.
	live, resent atomic.Int64
}

func (w *web) Run(ctx context.Context, l *lab) error {
	s, h, bot, err := l.startHall(ctx)
	if err != nil {
		return err
	}
	movers, err := s.seatMovers(ctx, w.Boards)
	if err != nil {
		return err
	}
	var following sync.WaitGroup
	defer following.Wait()
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	for _, m := range movers {
		// A transport each gives each its own connection, as a browser has.
		p, err := newPage(h, m, &http.Client{Transport: &http.Transport{}})
		if err != nil {
			return err
		}
		h.pages = append(h.pages, p)
		l.atEnd(p.client.CloseIdleConnections)
		following.Go(func() { p.follow(ctx) })
	}
	if err := h.awaitLive(ctx); err != nil {
		return err
	}
	if w.Seconds > 0 {
		if err := w.timeMoves(ctx, l, h, bot); err != nil {
			return err
		}
	}
	if err := w.killUnder(ctx, s, h, bot); err != nil {
		return err
	}
	return h.audit(ctx, &l.report)
}

// startHall runs a bot that serves the page.
func (l *lab) startHall(ctx context.Context) (s *site, h *hall, bot *process, err error) {
	if s, err = l.newSite(discordtest.Options{Lean: true, Patience: l.patience}); err != nil {
		return nil, nil, nil, err
	}
	h = &hall{}
	if h.address, err = freeAddress(); err != nil {
		return nil, nil, nil, err
	}
	s.settings = []string{"SUDOKUBOT_WEB_ADDRESS=" + h.address, "SUDOKUBOT_PUBLIC_URL=http://" + h.address}
	bot, err = s.start(ctx)
	return s, h, bot, err
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func (h *hall) awaitLive(ctx context.Context) error {
	all, err := poll(ctx, 20*time.Millisecond, 2*time.Minute, func() (bool, error) { return h.live.Load() == int64(len(h.pages)), nil })
	if err == nil && !all {
		err = errors.New("not every board could follow its game")
	}
	return err
}

// play is an open loop, until more returns false. It returns how long after it was due each move was confirmed.
func (h *hall) play(ctx context.Context, rate int, more func(made int) bool) (waits []time.Duration) {
	var underWay sync.WaitGroup
	var mu sync.Mutex
	began := time.Now()
	for i := 0; more(i); i++ {
		due := began.Add(time.Duration(i) * time.Second / time.Duration(rate))
		if sleep(ctx, time.Until(due)) != nil {
			break
		}
		underWay.Go(func() {
			h.pages[i%len(h.pages)].move(ctx)
			mu.Lock()
			defer mu.Unlock()
			waits = append(waits, time.Since(due))
		})
	}
	underWay.Wait()
	return waits
}

func (w *web) timeMoves(ctx context.Context, l *lab, h *hall, bot *process) error {
	waits := h.play(ctx, w.Rate, func(made int) bool { return made < w.Rate*w.Seconds })
	l.check("boards still open", h.live.Load(), "all", h.live.Load() == int64(w.Boards))
	l.note("moves timed", len(waits))
	l.note("median answer", rounded(percentile(waits, 50)))
	l.inTime("99% of answers", percentile(waits, 99), 100*time.Millisecond)
	l.note("slowest answer", rounded(percentile(waits, 100)))
	return errors.Join(ctx.Err(), l.checkPeakMemory(bot))
}

// killUnder keeps the moves coming while the bot is killed and restarted.
func (w *web) killUnder(ctx context.Context, s *site, h *hall, bot *process) error {
	if w.Kills == 0 {
		return nil
	}
	moving, stop := context.WithCancel(ctx)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	var over atomic.Bool
	playing.Go(func() { h.play(moving, w.Rate, func(int) bool { return !over.Load() }) })
	random, highest := s.random(0), mebibytes(0)
	for range w.Kills {
		if err := sleep(ctx, time.Duration(500+random.IntN(2000))*time.Millisecond); err != nil {
			return err
		}
		peak, err := bot.memory(residentPeak)
		if err != nil {
			return err
		}
		highest = max(highest, peak)
		bot.kill()
		if bot, err = s.start(ctx); err != nil {
			return err
		}
	}
	over.Store(true)
	playing.Wait()
	s.note("kills", w.Kills)
	s.note("requests sent again", h.resent.Load())
	s.under("peak resident memory between kills", highest, 300)
	return h.awaitLive(ctx)
}

func (h *hall) audit(ctx context.Context, r *report) error {
	var made, lost, doubled int
	for _, p := range h.pages {
		stored, err := p.storedMoves(ctx)
		if err != nil {
			return err
		}
		made, lost, doubled = made+p.made, lost+max(0, p.made-stored), doubled+max(0, stored-p.made)
	}
	r.some("moves confirmed", made)
	r.none("moves lost", lost)
	r.none("moves doubled", doubled)
	return nil
}
