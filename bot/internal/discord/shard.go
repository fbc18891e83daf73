package discord

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/bot/internal/work"
)

// failedResumes is how many tries at a session may fail before it is given up.
const failedResumes = 6

// bucket holds the time of the last identify of some shards. Whoever has taken it may identify next.
type bucket chan time.Time

// shard keeps one session alive, over any number of connections.
type shard struct {
	Shard
	gateway    *gateway
	log        *slog.Logger
	bucket     bucket
	identifies *rate.Limiter
	up         atomic.Bool

	// url is where to identify, and resumeURL where to resume.
	url, resumeURL string
	// session is empty when there is nothing to resume.
	session  string
	sequence atomic.Int64
	upSince  time.Time
}

// run returns nil when ctx ends, or else a fatal error.
func (s *shard) run(ctx context.Context) error {
	waits := s.gateway.client.waits
	for drops, failures := 0, 0; ; drops++ {
		err := s.connect(ctx)
		wasUp := s.up.Swap(false)
		if ctx.Err() != nil {
			return nil
		} else if fatal := fatal(err); fatal != nil {
			return fatal
		}
		if failures++; wasUp {
			failures = 0
		}
		if code := closeCode(err); code == closeBadSequence || code == closeSessionTimedOut || failures >= failedResumes {
			s.session = ""
		} else if failures > 1 {
			s.resumeURL = s.url // its own host may be what has failed
		}
		if wasUp && time.Since(s.upSince) >= waits.steady {
			drops = 0
		}
		if drops == 0 && wasUp {
			s.log.Info("the gateway connection dropped; reconnecting", "error", describe(err))
			continue
		}
		wait := max(waits.backoff(drops), describe(err).RetryAfter)
		s.log.Warn("no connection to the gateway", "error", describe(err), "retry_in", wait)
		if !work.Sleep(ctx, wait) {
			return nil
		}
	}
}

// connect resumes the session or starts one, and returns why the connection ended.
func (s *shard) connect(ctx context.Context) error {
	token := s.gateway.client.token
	if s.session != "" {
		return s.converse(ctx, s.resumeURL, func(l *link) {
			l.send(opResume, map[string]any{"token": token, "session_id": s.session, "seq": s.sequence.Load()})
		})
	}
	// Only an identify that is sent counts, or an outage would use up the allowance.
	work.Sleep(ctx, time.Duration((1-s.identifies.Tokens())*float64(s.gateway.client.waits.identifyRefill)))
	var last time.Time
	select {
	case last = <-s.bucket:
	case <-ctx.Done():
		return ctx.Err()
	}
	release := sync.OnceFunc(func() { s.bucket <- last })
	defer release()
	if err := s.awaitIdentify(ctx, last); err != nil {
		return err
	}
	s.sequence.Store(0)
	return s.converse(ctx, s.url, func(l *link) {
		l.send(opIdentify, map[string]any{
			"token": token, "intents": discordgo.IntentsGuilds, "shard": []int{s.Index, s.Count},
			"properties": map[string]string{"os": runtime.GOOS, "browser": "sudokubot", "device": "sudokubot"},
		})
		s.identifies.Reserve()
		last = time.Now()
		release()
	})
}

// awaitIdentify returns nil once Discord's limits allow an identify.
func (s *shard) awaitIdentify(ctx context.Context, last time.Time) error {
	client := s.gateway.client
	work.Sleep(ctx, time.Until(last.Add(client.waits.identifyGap)))
	a, err := client.askAdvice(ctx)
	if err != nil {
		return err
	}
	s.url = a.URL
	wait, allowed := a.ration()
	if wait > 0 {
		s.log.Warn("holding back, as few of today's gateway sessions are left", "left", a.Limit.Remaining, "wait", wait)
		work.Sleep(ctx, wait)
	}
	if !allowed {
		return errors.New("today's gateway sessions were used up")
	}
	return ctx.Err()
}

// converse holds one connection until it ends.
func (s *shard) converse(ctx context.Context, address string, greet func(*link)) error {
	l := newLink(ctx)
	defer l.close()
	stuck := time.AfterFunc(s.gateway.client.waits.handshake, func() { l.cut(errors.New("the handshake timed out")) })
	defer stuck.Stop()
	if err := l.dial(ctx, address); err != nil {
		return err
	}
	for greeted := false; ; {
		f, err := l.read()
		if err != nil {
			return err
		}
		switch f.Op {
		case opHello:
			if !greeted {
				greeted = true
				greet(l)
				l.keepAlive(f.Data, s.heartbeat)
			}
		case opHeartbeat:
			s.heartbeat(l)
		case opHeartbeatAck:
			l.unanswered.Store(false)
		case opReconnect:
			return errors.New("the gateway asked for a new connection")
		case opInvalidSession:
			if string(f.Data) != "true" {
				s.session = ""
			}
			return errors.New("the gateway ended the session")
		case opDispatch:
			if s.receive(f); s.up.Load() {
				stuck.Stop()
			}
		}
	}
}

func (s *shard) heartbeat(l *link) {
	var latest any
	if sequence := s.sequence.Load(); sequence > 0 {
		latest = sequence
	}
	l.send(opHeartbeat, latest)
}

func (s *shard) receive(f frame) {
	s.sequence.Store(max(f.Sequence, s.sequence.Load()))
	switch f.Event {
	case "READY":
		ready := struct {
			Session string `json:"session_id"`
			URL     string `json:"resume_gateway_url"`
		}{URL: s.url}
		_ = json.Unmarshal(f.Data, &ready) // without these, the next connection identifies
		s.session, s.resumeURL = ready.Session, ready.URL
		fallthrough
	case "RESUMED":
		s.upSince = time.Now()
		s.up.Store(true)
	}
	if err := work.Safely(func() error { return s.gateway.listener.dispatch(s.Shard, f.Event, f.Data) }); err != nil {
		s.log.Warn("ignored an event that could not be read", "type", f.Event, "error", err)
	}
}
