// Package generator makes puzzles to order, each with exactly one solution and an exact rating.
package generator

import (
	"context"
	"iter"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Rated is a puzzle with its exact rating. A variant has a Grade instead.
type Rated struct {
	engine.Puzzle
	Rating logic.Result
	Grade  grader.Result
}

// Level returns that of the rating or the grade.
func (r *Rated) Level() engine.Level {
	if r.Rules.Classic() {
		return r.Rating.ER.Level()
	}
	return r.Grade.Level
}

// Levels returns the levels of classic puzzles, easiest first.
func Levels() []engine.Level {
	return []engine.Level{engine.Easy, engine.Medium, engine.Hard, engine.Expert, engine.Master, engine.Diabolical}
}

// effortBeforeStock is how long a search goes on when the stock could serve: about a third of a second.
const effortBeforeStock = 4000

// Generate makes a puzzle that meets the request. The same seed and request give the same puzzle.
// If the request is impossible, or ctx ends first, the error is an *Error.
func Generate(ctx context.Context, seed uint64, asked Request) (Rated, error) {
	r, err := asked.complete()
	if err != nil {
		return Rated{}, err
	}
	if r.Kind != Classic {
		return setVariant(ctx, seed, r)
	}
	s := newSearch(ctx, seed, r)
	// A bare level is always searched for, so that it never repeats in disguise.
	useStock := !asked.Bare()
	stockAt := effortBeforeStock
	if !r.searchable() {
		stockAt = 0
	}
	for pace.Yield(ctx) == nil {
		if before := s.effort; useStock && (r.Most <= mostStocked || before >= stockAt) {
			useStock = s.takeFromStock()
			// What is stocked may only seem to fit, so the search gets as long a turn.
			stockAt = s.effort + max(s.effort-before, 1)
		} else {
			s.step()
		}
		// A rating that the deadline cut short may have sent the search another way.
		if len(s.found) > 0 && ctx.Err() == nil {
			return s.found[0], nil
		}
	}
	return Rated{}, outOfTime(ctx, asked)
}

func outOfTime(ctx context.Context, asked Request) error {
	return &Error{Why: phrase.Of("order.out-of-time", "Ways", advice(asked, "order.way.again")), Err: ctx.Err()}
}

// advice lists the ways to loosen a request.
func advice(r Request, lastly phrase.Code) phrase.List {
	var ways []phrase.Phrase
	for _, way := range []struct {
		applies bool
		code    phrase.Code
	}{
		{r.Most != 0 || r.Fewest != 0, "order.way.givens"},
		{r.Symmetry > NoSymmetry, "order.way.symmetry"},
		{r.Minimal, "order.way.minimal"},
		{r.Highest != 0 || r.Lowest != 0, "order.way.ratings"},
		{r.Technique != 0 || r.Pattern != 0, "order.way.technique"},
		{r.Level != 0 && !r.Bare(), "order.way.level"},
		{true, lastly},
	} {
		if way.applies {
			ways = append(ways, phrase.Of(way.code))
		}
	}
	return phrase.Or(slices.Values(ways))
}

// findsPerSearch is when a hunt starts afresh, since the finds of one search are close relatives.
const findsPerSearch = 12

// Hunt yields puzzles that meet the request until ctx ends, no two of them the same in disguise.
// It never uses the stock: it is how the stock is made. A variant, or a request that fails Check, yields nothing.
func Hunt(ctx context.Context, seed uint64, asked Request) iter.Seq[Rated] {
	return func(yield func(Rated) bool) {
		r, err := asked.complete()
		known := map[engine.Grid]bool{}
		for s := newSearch(ctx, seed, r); err == nil && r.Kind == Classic && pace.Yield(ctx) == nil; {
			before := len(s.found)
			s.step()
			for _, find := range s.found[before:] {
				if form := find.Canonical(); !known[form] {
					if known[form] = true; !yield(find) {
						return
					}
				}
			}
			if len(s.found) >= findsPerSearch {
				s = newSearch(ctx, s.random.Uint64(), r)
			}
		}
	}
}
