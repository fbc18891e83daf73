// Package generator makes rated puzzles with exactly one solution.
package generator

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/solver"
)

// Request says what kind of puzzle to make.
type Request struct {
	Level engine.Level
}

// Rated is a puzzle with its exact rating.
type Rated struct {
	engine.Puzzle
	Rating logic.Result
}

// Levels returns the levels on offer, easiest first.
func Levels() []engine.Level {
	return []engine.Level{engine.Easy, engine.Medium, engine.Hard, engine.Expert, engine.Master}
}

// Generate makes a puzzle. The same seed and request give the same puzzle.
func Generate(ctx context.Context, seed uint64, r Request) (Rated, error) {
	if !slices.Contains(Levels(), r.Level) {
		return Rated{}, fmt.Errorf("puzzles of level %q are not on offer", r.Level)
	}
	random := rand.New(rand.NewPCG(seed, uint64(r.Level)))
	lowest, highest := r.Level.Band()
	for ctx.Err() == nil {
		p, ok := dig(random, r.Level)
		if !ok {
			continue
		}
		rating := logic.Rate(ctx, p, logic.Options{Ceiling: highest})
		if rating.Exact && rating.ER >= lowest && solver.Confirm(p) {
			return Rated{p, rating}, nil
		}
	}
	return Rated{}, ctx.Err()
}

func fill(random *rand.Rand) engine.Grid {
	var g engine.Grid
	for c := range g {
		for _, d := range random.Perm(9) {
			if g[c] = engine.Digit(d + 1); solver.Count(g, 1) == 1 {
				break
			}
		}
	}
	return g
}

// dig takes givens out of a random grid, and puts back each one whose removal allows a second solution.
func dig(random *rand.Rand, level engine.Level) (engine.Puzzle, bool) {
	solution := fill(random)
	fewest, most, symmetric := 0, engine.CellCount, level <= engine.Medium
	switch level {
	case engine.Easy:
		fewest, most = 34, 40
	case engine.Medium:
		fewest, most = 27, 33
	}
	g := solution
	for _, c := range random.Perm(engine.CellCount) {
		trial := g
		trial[c] = engine.Blank
		if symmetric {
			trial[engine.CellCount-1-c] = engine.Blank
		}
		if trial.Filled().Count() >= fewest && solver.Count(trial, 2) == 1 {
			g = trial
		}
	}
	return engine.Puzzle{Givens: g, Solution: solution}, g.Filled().Count() <= most
}
