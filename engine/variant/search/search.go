// Package search counts the solutions of a grid under any rules.
//
// It propagates a model's primitives and the sums that they imply, and guesses where contradictions have been.
package search

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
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
	Solver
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

	// blamed says how much each cell has been in contradictions, and weight what the next one adds.
	blamed [engine.CellCount]float32
	weight float32
	random *rand.Rand
	// patience is the number of guesses at which the search starts again from the top, with what it has learnt.
	patience int
}

// A search that outlasts its first try makes short random dives, which show where the contradictions are,
// and then long tries. Its first guesses decide most of its cost.
const (
	firstTry   = 200
	diveLength = 15
	diving     = 5000
	longTry    = 1_000_000
)

// Search looks for the solutions that keep some givens. With the context's error or ErrBudget, the tally is of those found so far.
func (s *Solver) Search(ctx context.Context, givens engine.Grid, o Options) (Tally, error) {
	r := &run{Solver: *s, ctx: ctx, options: o, pending: make([]uint64, s.words), random: o.Random, patience: firstTry}
	if o.Limit < 1 || !r.begin(&givens) {
		return r.tally, nil
	}
	dice := cmp.Or(o.Random, rand.New(rand.NewPCG(1, 1)))
	for !r.explore(0, 1) && r.err == nil && r.tally.Count < o.Limit {
		r.set(r.saved[0])
		if made := r.tally.Guesses; made < diving {
			r.patience, r.random = made+diveLength, dice
		} else {
			r.patience, r.random = 4*made+longTry, o.Random
		}
	}
	return r.tally, r.err
}

func (r *run) begin(givens *engine.Grid) bool {
	for _, p := range r.Solver.parts {
		if p.start.empty() {
			return false
		}
		r.state.parts = append(r.state.parts, partState{options: p.start, totals: p.menu.totals(p.start)})
	}
	r.claimed = make([]engine.Digits, len(r.overlaps))
	for i := range r.propagators {
		r.pending[i/64] |= 1 << (i % 64)
	}
	for _, c := range r.cells {
		r.marks[c] = ^engine.Digits(0)
		if r.keep(c, r.model.Digits); givens[c] != engine.Blank && !r.keep(c, givens[c].Set()) {
			return false
		}
	}
	for _, l := range r.model.Limits {
		if !r.keep(l.Cell, l.Digits) {
			return false
		}
	}
	r.prime()
	return r.propagate()
}

// explore reports whether it went through everything that the state allows.
// If not, saved[0] has all that is left, since each first guess that is through is then ruled out.
func (r *run) explore(depth int, weight float32) bool {
	cell, digit := r.choose()
	if digit == 0 {
		r.record()
		return r.tally.Count < r.options.Limit
	}
	if depth == len(r.saved) {
		r.saved = append(r.saved, new(state))
	}
	here := r.saved[depth]
	here.set(&r.state)
	for left := r.marks[cell]; ; digit = r.pick(left) {
		if !r.mayGuess() {
			return false
		}
		r.weight = weight
		if r.keep(cell, digit); r.propagate() && !r.explore(depth+1, weight*weightPerDepth) {
			return false
		}
		r.set(here)
		r.weight, left = weight, left&^digit
		if r.keep(cell, left); !r.propagate() {
			return true
		}
		if left = r.marks[cell]; left.Count() == 1 {
			return r.explore(depth, weight)
		}
		here.set(&r.state)
	}
}

func (r *run) mayGuess() bool {
	const guessesPerLook = 256
	if r.tally.Guesses%guessesPerLook == 0 {
		r.err = pace.Yield(r.ctx)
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
