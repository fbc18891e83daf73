package hint

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Depth is how far a search may go.
type Depth = pattern.Depth

// The depths. AtSight allows basic removals and one pattern, but no other digit on the way.
const (
	ByBasics   = pattern.ByBasics
	AtSight    = pattern.AtSight
	ByPatterns = pattern.ByPatterns
	ByForcing  = pattern.ByForcing
)

// Prove returns the steps that place a true candidate or rule out a false one. If that is out of reach,
// whole is false, and any steps are the first on the way. It takes marks, and fails, as Next does.
func Prove(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, goal engine.Candidate, depth Depth) (steps []*Step, whole bool, err error) {
	if !p.Rules.Classic() {
		return variantProof(ctx, p, marks, goal, depth)
	}
	candidates, err := candidatesOf(&p, marks)
	if err != nil {
		return nil, false, err
	}
	return pattern.Prove(ctx, p, &candidates, goal, depth)
}

// Onward returns the steps to the next digit, or none if that is out of reach. It takes marks, and fails, as Next does.
func Onward(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, depth Depth) ([]*Step, error) {
	plan := pattern.Plan{OneDigit: true}
	switch depth {
	case ByBasics:
		plan.Hardest = technique.HiddenQuad
	case AtSight, ByPatterns:
		plan.Hardest = technique.ComplexFish
	}
	var steps []*Step
	var err error
	if p.Rules.Classic() {
		steps, err = route(ctx, p, marks, plan)
	} else {
		limits := variantDepths[depth].Plan
		limits.OneDigit = true
		steps, err = variantRoute(ctx, p, marks, limits)
	}
	if errors.Is(err, pattern.ErrStuck) {
		return nil, nil
	}
	return steps, err
}

// longestTold is the most sentences and breaks on a page that must stand alone: a chain of about ten links.
const longestTold = 26

// isOutlined reports whether one picture has all of a step's forcing chains, if it has any.
func isOutlined(step *Step) bool {
	inferences := slices.Concat(step.Proof...)
	return len(inferences) <= mostOutlined && !slices.ContainsFunc(inferences, func(l pattern.Inference) bool { return l.Step != nil })
}

// Show tells one of the steps on a single page, drawn on the grid from which the first of them starts.
// A digit that is placed on the way is its cell's only candidate there.
func Show(steps []*Step, i int) Page {
	step := steps[i]
	pencil := step.Before.Marks
	page := Page{
		Grade: Move, Title: step.Phrase(), Text: phrase.Text{say("review.long-chain"), effect(step)}, Eureka: Eureka(step),
		Grid: steps[0].Before.Grid, Pencil: &pencil, Marks: Highlight(step),
	}
	if text := Explain(step); len(text) <= longestTold && isOutlined(step) {
		page.Text, page.Eureka = text, ""
	}
	for _, earlier := range steps[:i] {
		pencil[earlier.Place.Cell] |= earlier.Place.Digit.Set() & engine.AllDigits
	}
	if !slices.ContainsFunc(steps[:i], (*Step).Places) {
		page.openWith(steps[:i])
	}
	return page
}
