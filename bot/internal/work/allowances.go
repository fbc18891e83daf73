package work

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Cost is what a request takes from its user's allowance.
type Cost int

// The costs. Requests above a Tap also count toward mostAtOnce, as nothing else makes them take turns.
const (
	Keystroke Cost = 1
	Tap       Cost = 2
	Plain     Cost = 10
	Costly    Cost = 20
)

const (
	// fullAllowance is two whole games of taps with no pause.
	fullAllowance   = 600 * Tap
	refillPerSecond = 10 * Tap
	mostAtOnce      = 8
	leastToSweep    = 1024
)

// Allowances limits how much each user may ask. It forgets those who have been
// quiet for a minute, when their allowance is full again. The zero value is ready.
type Allowances struct {
	mu      sync.Mutex
	users   map[game.UserID]*allowance
	sweepAt int
}

type allowance struct {
	tokens *rate.Limiter
	// latest keeps requests that arrive out of order from earning the same time twice.
	latest   time.Time
	underWay int
}

// Spend reports whether the user may make a request now. If so, done must be called once it is answered.
func (a *Allowances) Spend(user game.UserID, cost Cost, now time.Time) (done func(), ok bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	own := a.users[user]
	if own == nil {
		a.sweep(now)
		own = &allowance{tokens: rate.NewLimiter(rate.Limit(refillPerSecond), int(fullAllowance))}
		a.users[user] = own
	}
	if now.After(own.latest) {
		own.latest = now
	}
	if cost <= Tap {
		return func() {}, own.tokens.AllowN(own.latest, int(cost))
	}
	if own.underWay == mostAtOnce || !own.tokens.AllowN(own.latest, int(cost)) {
		return nil, false
	}
	own.underWay++
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		own.underWay--
	}, true
}

func (a *Allowances) sweep(now time.Time) {
	if len(a.users) < a.sweepAt {
		return
	}
	if a.users == nil {
		a.users = map[game.UserID]*allowance{}
	}
	maps.DeleteFunc(a.users, func(_ game.UserID, own *allowance) bool {
		return own.underWay == 0 && own.tokens.TokensAt(now) >= float64(fullAllowance)
	})
	a.sweepAt = max(leastToSweep, 2*len(a.users))
}
