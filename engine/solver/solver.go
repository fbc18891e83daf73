// Package solver counts a grid's solutions and turns a grid with exactly one into a Puzzle.
package solver

import "github.com/sudokubot/sudokubot/engine"

// tally counts solutions up to a limit and keeps the first two.
type tally struct {
	limit, count int
	solutions    [2]engine.Grid
}

func (t *tally) add(solution *engine.Grid) {
	if t.count < len(t.solutions) {
		t.solutions[t.count] = *solution
	}
	t.count++
}

func (t *tally) full() bool { return t.count >= t.limit }

func solve(g *engine.Grid, limit int) tally { return plainSolve(g, limit) }

// Count returns how many solutions g has, up to limit. Clashing givens have none.
func Count(g engine.Grid, limit int) int {
	if limit < 1 {
		return 0
	}
	return solve(&g, limit).count
}

// Solve returns the puzzle that g is, or an *engine.Refusal that says why it is none.
func Solve(g engine.Grid) (engine.Puzzle, error) {
	if found := solve(&g, 2); found.count == 1 {
		return engine.Puzzle{Givens: g, Solution: found.solutions[0]}, nil
	}
	refusal, _ := diagnose(&g)
	return engine.Puzzle{}, refusal
}

// Confirm reports whether a second, independent solver also finds p's solution and no other.
func Confirm(p engine.Puzzle) bool {
	found := plainSolve(&p.Givens, 2)
	return found.count == 1 && found.solutions[0] == p.Solution
}
