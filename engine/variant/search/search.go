// Package search counts the solutions of a grid under any rules.
//
// It propagates a model's primitives and the sums that they imply, and guesses where contradictions have been.
package search

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/engine"
)

// ErrBudget says that a search made all the guesses that it was allowed.
var ErrBudget = errors.New("the search ran out of guesses")

// Options say how far a search goes. The same ones always give the same result.
type Options struct {
	// Limit is how many solutions are enough.
	Limit int
	// Guesses is the budget, or 0 for none.
	Guesses int
	// Random, if set, picks the digits to try, so that the first solution is a random one.
	Random *rand.Rand
}

// A Tally is what a search found.
type Tally struct {
	Count int
	// Solutions has the first two.
	Solutions [2]engine.Grid
	Guesses   int
}

// run is one search.
type run struct {
	*Solver
	state
	ctx     context.Context
	options Options
	tally   Tally
	err     error

	// changed has a bit for each cell to spread from, and pending one for each propagator to apply.
	changed  [2]uint64
	pending  []uint64
	narrowed engine.PencilMarks
	saved    []*state

	// blamed says how often each cell has lately been in a contradiction.
	blamed [engine.CellCount]float32
	// patience is the number of guesses at which the search starts again from the top, with what it has learnt.
	patience int
}

// Search looks for the solutions that keep some givens. With the context's error or ErrBudget, the tally is of those found so far.
func (s *Solver) Search(ctx context.Context, givens engine.Grid, o Options) (Tally, error) {
	r := &run{Solver: s, ctx: ctx, options: o, pending: make([]uint64, s.words)}
	if o.Limit < 1 || !r.begin(&givens) {
		return r.tally, nil
	}
	for allowed := 100; ; allowed *= 3 {
		r.patience = r.tally.Guesses + allowed
		if r.explore(0) || r.err != nil || r.tally.Count == o.Limit {
			return r.tally, r.err
		}
		r.state.set(r.saved[0])
	}
}

func (r *run) begin(givens *engine.Grid) bool {
	for _, p := range r.Solver.parts {
		if p.start.empty() {
			return false
		}
		r.state.parts = append(r.state.parts, partState{p.start, p.menu.totals(p.start)})
	}
	for i := range r.propagators {
		r.pending[i/64] |= 1 << (i % 64)
	}
	for _, c := range r.cells {
		r.marks[c], r.blamed[c] = ^engine.Digits(0), 1
		if r.keep(c, r.model.Digits); givens[c] != engine.Blank && !r.keep(c, givens[c].Set()) {
			return false
		}
	}
	for _, l := range r.model.Limits {
		if !r.keep(l.Cell, l.Digits) {
			return false
		}
	}
	return r.propagate()
}

// explore reports whether it went through everything that the state allows.
// If not, saved[0] has all that is left, since each first guess that is through is then ruled out.
func (r *run) explore(depth int) bool {
	if depth == len(r.saved) {
		r.saved = append(r.saved, new(state))
	}
	for {
		cell, digits, open := r.choose()
		if !open {
			r.record()
			return r.tally.Count < r.options.Limit
		}
		r.saved[depth].set(&r.state)
		if !r.mayGuess() {
			return false
		}
		if r.keep(cell, digits); r.propagate() && !r.explore(depth+1) {
			return false
		}
		r.state.set(r.saved[depth])
		if r.keep(cell, ^digits); !r.propagate() {
			return true
		}
	}
}

func (r *run) mayGuess() bool {
	const guessesPerLook = 256
	if r.tally.Guesses%guessesPerLook == 0 {
		r.err = r.ctx.Err()
	}
	if r.tally.Guesses == r.options.Guesses && r.options.Guesses > 0 {
		r.err = ErrBudget
	}
	if r.err != nil || r.tally.Guesses >= r.patience {
		return false
	}
	r.tally.Guesses++
	return true
}

func (r *run) record() {
	if r.tally.Count < len(r.tally.Solutions) {
		for _, c := range r.cells {
			r.tally.Solutions[r.tally.Count][c] = r.marks[c].First()
		}
	}
	// Starting again would find it twice.
	r.tally.Count, r.patience = r.tally.Count+1, math.MaxInt
}
