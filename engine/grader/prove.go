package grader

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
)

// detours is how many steps beyond the basics may be taken for each that a proof may keep, since most lead elsewhere.
const detours = 6

// Prove returns the steps that place a true candidate or rule out a false one, with up to so many beyond the basics. If that is
// out of reach, whole is false, and any steps are the first on the way. With OneDigit, no other is placed. The error is that of ctx.
func (g *Grader) Prove(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, goal engine.Candidate, plan Plan, patterns int) (steps []*Step, whole bool, err error) {
	if !plan.Routine {
		basics := Plan{OneDigit: plan.OneDigit, Ceiling: engine.Master, Routine: true}
		if steps, whole, err = g.Prove(ctx, p, marks, goal, basics, 0); whole || err != nil {
			return steps, whole, err
		}
	}
	b := g.begin(ctx, &p, marks)
	if !b.live.Has(goal) {
		return nil, true, nil
	}
	if g.routine = plan.Routine; plan.OneDigit {
		g.frozen = g.Cells.Without(goal.Cell)
	}
	start := *b
	err = g.solve(b, plan.Ceiling, func(s *Step) bool {
		steps = append(steps, s)
		return b.live.Has(goal) && beyondBasics(steps) <= patterns*detours
	})
	if err != nil && !errors.Is(err, ErrStuck) {
		return nil, false, err
	}
	if !b.live.Has(goal) {
		if proof := prune(start, steps, false); beyondBasics(proof) <= patterns {
			return g.show(start, proof), true, nil
		}
	}
	steps = steps[:slices.IndexFunc(steps, func(s *Step) bool { return !s.isRoutine() })+1]
	return g.show(start, prune(start, steps, false)), false, nil
}

func (s *Step) isRoutine() bool { return s.Cost < len(ladder) && ladder[s.Cost].routine }

func beyondBasics(steps []*Step) (count int) {
	for _, s := range steps {
		if !s.isRoutine() {
			count++
		}
	}
	return count
}

// All returns the steps on the board as it stands, easiest first, of which no two remove or place the same. The error is that of ctx.
func (g *Grader) All(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks) (steps []*Step, err error) {
	b := g.begin(ctx, &p, marks)
	for rung := range ladder {
		for s := g.climb(b, rung); s != nil && !s.fails() && pace.Yield(ctx) == nil; s = g.climb(b, rung) {
			steps = append(steps, g.show(*b, []*Step{s})...)
			if g.avoid.Merge(&s.Remove); s.Places() {
				g.avoid.AddAll(engine.CellsOf(s.Place.Cell), g.Digits)
			}
		}
	}
	return steps, ctx.Err()
}
