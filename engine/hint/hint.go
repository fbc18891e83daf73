// Package hint chooses what to tell a player, as phrases and marks to draw.
package hint

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Step is a move as a person makes it: a basic, a named pattern or a step of the rater's ladder. Its Phrase is its name.
type Step = pattern.Step

// ErrSolved is the answer for a grid with no open cell.
var ErrSolved = errors.New("the grid is already solved")

// MarksError reports pencil marks that rule out a cell's true digit. It does not give the digit away.
type MarksError struct{ Cells engine.Cells }

func (e *MarksError) Error() string { return e.Phrase().Error() }

// Phrase names the cells.
func (e *MarksError) Phrase() phrase.Phrase {
	return say("guide.marks.refused", "Cells", allOf(e.Cells))
}

// Next returns the ladder's steps, or a variant's, up to and including the next placement. If marks is not nil, it
// starts from those candidates; an open cell without marks counts as not yet marked.
func Next(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks) ([]*Step, error) {
	if !p.Rules.Classic() {
		return route(ctx, p, marks, pattern.Plan{OneDigit: true})
	}
	candidates, err := candidatesOf(&p, marks)
	if err != nil {
		return nil, err
	}
	found, err := logic.NextPlacement(ctx, p, &candidates)
	return FromLadder(found), err
}

// FromLadder converts the steps that the rater has kept.
func FromLadder(found []logic.Step) []*Step {
	steps := make([]*Step, len(found))
	for i := range found {
		steps[i] = pattern.FromLadder(&found[i])
	}
	return steps
}

// Route returns the steps from a position to the solution. It takes marks, and fails, as Next does.
func Route(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks) ([]*Step, error) {
	return route(ctx, p, marks, pattern.Plan{})
}

func route(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, plan pattern.Plan) ([]*Step, error) {
	if !p.Rules.Classic() {
		return variantRoute(ctx, p, marks, grader.Plan{OneDigit: plan.OneDigit, Avoid: plan.Avoid})
	}
	candidates, err := candidatesOf(&p, marks)
	if err != nil {
		return nil, err
	}
	return pattern.Route(ctx, p, &candidates, plan)
}

// Patterns returns every basic and pattern on the board as it stands, easiest first, with
// the shortest chain of each name for each removal. It takes marks, and fails, as Next does.
func Patterns(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks) ([]*Step, error) {
	if !p.Rules.Classic() {
		return variantPatterns(ctx, p, marks)
	}
	candidates, err := candidatesOf(&p, marks)
	if err != nil {
		return nil, err
	}
	return pattern.All(ctx, p, &candidates)
}

// candidatesOf returns what the marks and the placed digits leave open. The error is ErrSolved or a *MarksError.
func candidatesOf(p *engine.Puzzle, marks *engine.PencilMarks) (engine.PencilMarks, error) {
	open := p.Rules.Cells().AndNot(p.Givens.Filled())
	if open.Empty() {
		return engine.PencilMarks{}, ErrSolved
	}
	candidates := p.Givens.Candidates()
	if !p.Rules.Classic() {
		candidates = variant.Of(p.Rules).Candidates(p.Givens)
	}
	var spoilt engine.Cells
	for c := range open.All() {
		if marks != nil && marks[c] != 0 {
			candidates[c] &= marks[c]
		}
		if !candidates[c].Has(p.Solution[c]) {
			spoilt = spoilt.With(c)
		}
	}
	if !spoilt.Empty() {
		return engine.PencilMarks{}, &MarksError{spoilt}
	}
	return candidates, nil
}
