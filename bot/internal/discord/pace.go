package discord

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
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
	// sparePatience is how long a spare turn is waited for.
	sparePatience = 3 * time.Second
)

// Try adjusts how one call to Discord is made. The zero value is fine.
type Try struct {
	// Patience, if set, is how soon to give up on an answer. It does not count the wait for a turn.
	Patience time.Duration
	// Sending, if set, is called as each request's turn comes.
	Sending func()
	// Spare has it take only a turn that no other request waits for. If none comes soon, its error is ErrNoSpareTurn.
	Spare bool
}

// ErrNoSpareTurn says that a request was not sent, since others that matter more are waiting.
var ErrNoSpareTurn = &Error{text: "posts that are due go first", unsent: true}

// pacer keeps requests under the global limit, which leaves out interactions.
type pacer struct {
	spacing *rate.Limiter
	// window has a slot for each request that Discord may still be counting. Spacing
	// alone would not do, as requests that were held up on the way arrive together.
	window chan struct{}
	paused pause
	// waiting counts the requests that wait for a turn, but for spare ones, which wait in spareLine.
	waiting   atomic.Int32
	spareLine chan struct{}
}

func newPacer() *pacer {
	return &pacer{
		spacing:   rate.NewLimiter(requestsPerSecond, 1),
		window:    make(chan struct{}, globalLimit),
		spareLine: make(chan struct{}, 1),
	}
}

// paced makes a request in its turn. If ctx ends first it is never sent, and if
// ctx ends later it is given time to finish, so that its fate is known.
func (c *Client) paced(ctx context.Context, try Try, request func(context.Context) ([]byte, error)) ([]byte, error) {
	await, unsent := c.pace.await, &Error{text: "stopped before it was sent", unsent: true}
	if try.Spare {
		await, unsent = c.pace.awaitSpare, ErrNoSpareTurn
	}
	for await(ctx) {
		answer, err := c.fly(ctx, try, request)
		if err == nil {
			return answer, nil
		}
		failure := describe(err)
		c.heed(failure)
		if !failure.held || !c.sitOut(ctx, failure.RetryAfter) {
			return nil, err
		}
	}
	return nil, unsent
}

// inTurn marks the context of a paced request. One that a limit holds back must
// give its turn up and take another, or the global limit would lose count of it.
type inTurn struct{}

// fly makes a request whose turn has come.
func (c *Client) fly(ctx context.Context, try Try, request func(context.Context) ([]byte, error)) ([]byte, error) {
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
	return request(context.WithValue(flight, inTurn{}, true))
}

// await reports whether a turn came before ctx ended.
func (p *pacer) await(ctx context.Context) bool {
	p.waiting.Add(1)
	defer p.waiting.Add(-1)
	return p.turn(ctx)
}

// awaitSpare books one turn ahead at most, which is all that a post can lose to it.
// It gives up before what is to be sent grows old.
func (p *pacer) awaitSpare(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, sparePatience)
	defer cancel()
	select {
	case p.spareLine <- struct{}{}:
		defer func() { <-p.spareLine }()
	case <-ctx.Done():
		return false
	}
	for p.waiting.Load() > 0 {
		if !work.Sleep(ctx, longestFlight) {
			return false
		}
	}
	return p.turn(ctx)
}

func (p *pacer) turn(ctx context.Context) bool {
	for work.Sleep(ctx, p.paused.left()) && p.spacing.Wait(ctx) == nil {
		select {
		case p.window <- struct{}{}:
		case <-ctx.Done():
			return false
		}
		if p.paused.left() == 0 {
			return true
		}
		<-p.window
	}
	return false
}

// heed pauses all paced requests after a global 429, or too many invalid ones.
func (c *Client) heed(failure *Error) {
	if failure.invalid && c.invalid.reached(slowPostsAt) {
		c.pace.paused.extend(postPause)
	}
	if failure.global {
		c.pace.paused.atLeast(max(failure.RetryAfter, time.Second))
	}
}

// admit returns nil once the route's limit and the count of invalid requests let a request go.
func (c *Client) admit(ctx context.Context, r route) error {
	for {
		wait := c.invalid.all.left()
		if wait == 0 {
			wait = c.routes.take(r)
		}
		if wait == 0 {
			return nil
		} else if ctx.Value(inTurn{}) != nil || !c.sitOut(ctx, wait) {
			return heldBack(wait)
		}
	}
}

func heldBack(wait time.Duration) *Error {
	return &Error{Status: http.StatusTooManyRequests, RetryAfter: wait, text: "held back by a rate limit", held: true, unsent: true}
}

// sitOut waits for a limit, unless that would take too long or ctx ends.
func (c *Client) sitOut(ctx context.Context, wait time.Duration) bool {
	return wait <= c.waits.longestHold && work.Sleep(ctx, wait)
}
