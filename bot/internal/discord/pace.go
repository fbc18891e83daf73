package discord

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/bot/internal/work"
)

const (
	// Discord takes globalLimit requests a second. requestsPerSecond leaves a little room.
	globalLimit       = 50
	requestsPerSecond = 47
	// longestFlight is how long a request is taken to need, at most, to reach Discord.
	longestFlight = 200 * time.Millisecond
	// These allow 7,800 invalid requests in ten minutes. Discord bans an address at 10,000.
	invalidBurst     = 3000
	invalidPerSecond = 8
)

// Try adjusts how one call to Discord is made. The zero value is fine.
type Try struct {
	// Patience, if set, is how soon to give up on an answer. It does not count the wait for a turn.
	Patience time.Duration
	// Sending, if set, is called as each request's turn comes.
	Sending func()
}

// pacer keeps requests under the global limit, which leaves out interactions.
type pacer struct {
	spacing, invalid *rate.Limiter
	// window has a slot for each request that Discord may still be counting. Spacing
	// alone would not do, as requests that were held up on the way arrive together.
	window chan struct{}

	mu          sync.Mutex
	pausedUntil time.Time
}

func newPacer() *pacer {
	return &pacer{
		spacing: rate.NewLimiter(requestsPerSecond, 1),
		invalid: rate.NewLimiter(invalidPerSecond, invalidBurst),
		window:  make(chan struct{}, globalLimit),
	}
}

// paced makes a request in its turn. If ctx ends first it is never sent, and if
// ctx ends later it is given time to finish, so that its fate is known.
func (c *Client) paced(ctx context.Context, try Try, request func(context.Context) ([]byte, error)) ([]byte, error) {
	if !c.pace.await(ctx) {
		return nil, &Error{text: "stopped before it was sent", unsent: true}
	}
	arrived := sync.OnceFunc(func() { time.AfterFunc(time.Second, func() { <-c.pace.window }) })
	defer arrived()
	defer time.AfterFunc(longestFlight, arrived).Stop()
	if try.Sending != nil {
		try.Sending()
	}

	flight, abandon := context.WithCancelCause(context.WithoutCancel(ctx))
	defer abandon(nil)
	giveUp := func() { abandon(errors.New("no answer came in time")) }
	defer context.AfterFunc(ctx, func() {
		if work.Sleep(flight, c.waits.lastAnswer) {
			giveUp()
		}
	})()
	if try.Patience > 0 {
		defer time.AfterFunc(try.Patience, func() {
			if ctx.Err() == nil { // or else no retry would follow
				giveUp()
			}
		}).Stop()
	}
	answer, err := request(flight)
	if err != nil {
		c.pace.heed(describe(err))
	}
	return answer, err
}

// await reports whether a turn came before ctx ended.
func (p *pacer) await(ctx context.Context) bool {
	for work.Sleep(ctx, p.pause()) && p.spacing.Wait(ctx) == nil {
		select {
		case p.window <- struct{}{}:
		case <-ctx.Done():
			return false
		}
		if p.pause() <= 0 {
			return true
		}
		<-p.window
	}
	return false
}

func (p *pacer) pause() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return max(0, time.Until(p.pausedUntil))
}

// heed pauses all requests after a global 429, or too many invalid ones.
func (p *pacer) heed(failure *Error) {
	var wait time.Duration
	switch failure.Status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		wait = p.invalid.Reserve().Delay()
	}
	if failure.global {
		wait = max(wait, failure.RetryAfter, time.Second)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(wait); until.After(p.pausedUntil) {
		p.pausedUntil = until
	}
}
