// Package solver counts a grid's solutions and turns a grid with exactly one into a Puzzle.
package solver

import (
	"sync"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/lanes"
	"github.com/sudokubot/sudokubot/engine/internal/plain"
)

var solvers = sync.Pool{New: func() any { return lanes.NewSolver(0) }}

func solve(g *engine.Grid, limit int) lanes.Tally {
	s := solvers.Get().(*lanes.Solver)
	defer solvers.Put(s)
	start := lanes.NodeOf(g)
	return *s.Solve(&start, limit)
}

// Count returns how many solutions g has, up to limit. Clashing givens have none.
func Count(g engine.Grid, limit int) int {
	if limit < 1 {
		return 0
	}
	return solve(&g, limit).Count
}

// Solve returns the puzzle that g is, or an *engine.Refusal that says why it is none.
func Solve(g engine.Grid) (engine.Puzzle, error) {
	if found := solve(&g, 2); found.Count == 1 {
		return engine.Puzzle{Givens: g, Solution: found.Solutions[0].Grid()}, nil
	}
	refusal, _ := diagnose(&g)
	return engine.Puzzle{}, refusal
}

// Confirm reports whether a second, independent solver also finds p's solution and no other.
func Confirm(p engine.Puzzle) bool {
	found := plain.Solve(&p.Givens, 2)
	return found.Count == 1 && found.Solutions[0] == p.Solution
}
