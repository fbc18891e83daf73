package search

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// CauseTimeLimit is the cause of giving up a search at its context's deadline.
const CauseTimeLimit engine.Cause = "time-limit"

// Count returns how many solutions a grid has under any rules, up to limit. Its errors are those of Solve.
func Count(ctx context.Context, rules engine.Rules, g engine.Grid, limit int) (int, error) {
	if rules.Classic() {
		return solver.Count(g, limit), nil
	}
	m, err := compile(rules)
	if err != nil {
		return 0, err
	}
	found, err := New(m).Search(ctx, g, Options{Limit: limit})
	return found.Count, refusedIfLate(err)
}

// Solve returns the puzzle that a grid is under any rules, or an *engine.Refusal that says why it is none,
// or that the context's deadline came first. Any other error is the context's.
func Solve(ctx context.Context, rules engine.Rules, g engine.Grid) (engine.Puzzle, error) {
	if rules.Classic() {
		return solver.Solve(g)
	}
	m, err := compile(rules)
	if err != nil {
		return engine.Puzzle{}, err
	}
	if clashes := m.Clashes(g); clashes != nil {
		return engine.Puzzle{}, refuseClashes(clashes)
	}
	found, err := New(m).Search(ctx, g, Options{Limit: 2})
	switch {
	case err != nil:
		return engine.Puzzle{}, refusedIfLate(err)
	case found.Count == 0:
		return engine.Puzzle{}, engine.Refuse(engine.CauseNoSolution, "rule.no-solution")
	case found.Count == 1:
		return engine.Puzzle{Rules: rules, Givens: g, Solution: found.Solutions[0]}, nil
	}
	var c engine.Cell
	first, second := &found.Solutions[0], &found.Solutions[1]
	for first[c] == second[c] {
		c++
	}
	why := phrase.Of("grid.several-solutions", "Cell", c, "First", min(first[c], second[c]), "Second", max(first[c], second[c]))
	return engine.Puzzle{}, &engine.Refusal{Cause: engine.CauseMultipleSolutions, Why: why.Then(phrase.Of("rule.clue-missing"))}
}

// compile refuses a guest, whose houses alone would give wrong answers.
func compile(rules engine.Rules) (*variant.Model, error) {
	if err := guest.Refuse(rules); err != nil {
		return nil, err
	}
	return variant.Compile(rules)
}

func refusedIfLate(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return engine.Refuse(CauseTimeLimit, "rule.time-limit")
	}
	return err
}

func refuseClashes(clashes []variant.Clash) *engine.Refusal {
	const mostSaid = 4
	var said []phrase.Phrase
	for _, clash := range clashes[:min(len(clashes), mostSaid)] {
		said = append(said, clash.Phrase())
	}
	if more := len(clashes) - mostSaid; more > 0 {
		said = append(said, phrase.Of("grid.more-clashes", "Count", more))
	}
	return engine.Refuse(engine.CauseConflict, "grid.clashes", "Clashes", phrase.Clauses(slices.Values(said)))
}
