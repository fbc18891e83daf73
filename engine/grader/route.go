package grader

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
)

// ErrStuck is the answer when the Plan allows no step, or the position has no solution.
var ErrStuck = errors.New("no step that is allowed makes progress")

// Plan limits a route. The zero value goes all the way.
type Plan struct {
	// OneDigit ends the route at its first placement.
	OneDigit bool
	// Ceiling, if set, leaves out the steps of higher levels.
	Ceiling engine.Level
	// Routine leaves out all but the basics, and what is as ordinary in a variant.
	Routine bool
	// Detours keeps the steps that lead nowhere, which a person cannot tell from the others until they have made them.
	Detours bool
	// Avoid holds candidates that no step may remove or place. With any, there is no trial.
	Avoid engine.Candidates
}

// Route returns the steps from a position, without those that lead nowhere. Marks may be nil, and must allow the solution.
// The error is ErrStuck or that of ctx.
func (g *Grader) Route(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, plan Plan) ([]*Step, error) {
	b := g.begin(ctx, &p, marks)
	start := *b
	if g.avoid, g.routine = plan.Avoid, plan.Routine; !plan.Avoid.Cells().Empty() && plan.Ceiling == 0 {
		plan.Ceiling = engine.Master
	}
	var steps []*Step
	if err := g.solve(b, plan.Ceiling, func(s *Step) bool {
		steps = append(steps, s)
		return !plan.OneDigit || !s.Places()
	}); err != nil {
		return nil, err
	}
	if !plan.Detours {
		steps = prune(start, steps, true)
	}
	return g.show(start, steps), nil
}

// solve takes steps until the grid is full or take returns false.
func (g *Grader) solve(b *board, ceiling engine.Level, take func(*Step) bool) error {
	if ceiling == 0 {
		ceiling = engine.Diabolical
	}
	for trials := 0; !b.open.Empty(); {
		s := g.next(b, ceiling)
		if s == nil && ceiling == engine.Diabolical {
			s = g.lastResort(b, trials)
			trials++
		}
		if err := pace.Yield(g.ctx); err != nil {
			return err
		}
		if s == nil || s.fails() {
			return ErrStuck
		}
		if b.apply(s); s.Places() {
			trials = 0
		}
		if !take(s) {
			break
		}
	}
	return nil
}

// show gives each step the position that those before it leave, and all that it removes there.
func (g *Grader) show(b board, steps []*Step) (shown []*Step) {
	for _, s := range steps {
		s.Model, s.Grid, s.Marks, s.Remove = g.Model, b.grid, b.pencil(), engine.Candidates{}
		if !s.Places() {
			s.Remove = common(&s.targets, &b.live)
		}
		if t, ok := s.Evidence.(Trial); ok {
			s.Evidence = Trial{t.Start, g.show(t.begin(&b), t.Steps)}
		}
		if s.Places() || s.fails() || !s.Remove.Cells().Empty() {
			shown = append(shown, s)
		}
		b.apply(s)
	}
	return shown
}
