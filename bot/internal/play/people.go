package play

import (
	"context"
	"errors"
	"maps"
	"sync"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// People keeps what is known of a person apart from their games, and forgets all of it.
type People struct {
	db        *store.Store
	sessions  *Sessions
	scheduler *daily.Scheduler

	allowances               *work.Allowances
	admissions, transactions work.Turns

	mu       sync.Mutex
	requests map[game.UserID]map[*request]bool
}

// request is work under way that may yet store something about its caller.
type request struct {
	cancel context.CancelCauseFunc
	done   chan struct{}
}

// attend runs work that Forget must be able to overtake.
func attend[T any](ctx context.Context, p *People, c Caller, run func(context.Context) (T, error)) (T, error) {
	r := &request{done: make(chan struct{})}
	ctx, r.cancel = context.WithCancelCause(ctx)
	p.mu.Lock()
	if p.requests[c.User] == nil {
		p.requests[c.User] = map[*request]bool{}
	}
	p.requests[c.User][r] = true
	p.mu.Unlock()
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if delete(p.requests[c.User], r); len(p.requests[c.User]) == 0 {
			delete(p.requests, c.User)
		}
		r.cancel(nil)
		close(r.done)
	}()
	ctx, done := p.takeTurn(ctx, c.User)
	defer done()
	result, err := run(ctx)
	if errors.Is(context.Cause(ctx), ErrForgotten) {
		err = ErrForgotten
	}
	return result, err
}

// Forget deletes all that is stored about the caller, after stopping whatever they still wait for.
func (p *People) Forget(ctx context.Context, c Caller) error {
	p.mu.Lock()
	underWay := maps.Clone(p.requests[c.User])
	p.mu.Unlock()
	for r := range underWay {
		r.cancel(ErrForgotten)
	}
	for r := range underWay {
		<-r.done
	}
	if err := p.scheduler.Uncrown(ctx, c.User); err != nil {
		return err
	}
	companions, err := p.db.Companions(ctx, c.User)
	if err != nil {
		return err
	}
	defer func() {
		p.sessions.dismiss(c.User)
		for _, companion := range companions {
			p.sessions.live.changed(companion, "")
		}
	}()
	return p.db.Forget(ctx, c.User, c.At)
}

// Rename keeps what the caller is called in their server, if they have played there.
func (p *People) Rename(ctx context.Context, c Caller, name string) error {
	if c.Guild == 0 || name == "" {
		return nil
	}
	return p.db.RememberName(ctx, c.Guild, c.User, name)
}
