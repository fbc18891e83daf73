package grader

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Result is a puzzle's grade.
type Result struct {
	// Finished says that the steps filled the grid within the ceiling. If not, the rest tells of those that were taken.
	Finished bool
	// Level is that of the hardest step, or the next if there are many as hard.
	Level   engine.Level
	Hardest technique.ID
	// Steps counts them all, and Uses those of each technique.
	Steps int
	Uses  [technique.Limit]int
	// Grid is as far as the steps got.
	Grid engine.Grid
}

// Trials counts the steps that suppose a digit, or search for one.
func (r *Result) Trials() int { return r.Uses[technique.Trial] + r.Uses[technique.Search] }

// many is how many steps of a level, singles aside, make a puzzle one of the next. Length alone makes none diabolical.
var many = [engine.Diabolical + 1]int{engine.Easy: 120, engine.Medium: 40, engine.Hard: 20, engine.Expert: 20}

// manyBent is how many bent steps a medium puzzle may have.
const manyBent = 4

// bent reports whether a step points out of a house along no group, as by knights' moves, which is much harder to spot.
func (s *Step) bent() bool {
	l, locked := s.Evidence.(Locked)
	return locked && l.Fact == nil && l.Cover.Clue == nil
}

// Rate grades a puzzle, and stops as soon as it proves to be above the ceiling, if there is one. Only a diabolical puzzle has
// trials. Under a lower ceiling the solution may be left out, and to finish is then proof that there is exactly one.
// The error is that of ctx.
func (g *Grader) Rate(ctx context.Context, p engine.Puzzle, ceiling engine.Level) (Result, error) {
	b, r := g.begin(ctx, &p, nil), Result{Level: engine.Easy}
	var counts [len(many)]int
	hardest, bent := -1, 0
	within := func() bool { return ceiling == 0 || r.Level <= ceiling }
	err := g.solve(b, ceiling, func(s *Step) bool {
		r.Steps++
		r.Uses[s.Technique]++
		if s.Cost > hardest || s.Technique == technique.Search {
			hardest, r.Hardest = s.Cost, s.Technique
		}
		if s.Technique != technique.HiddenSingle && s.Technique != technique.NakedSingle {
			counts[s.Level]++
		}
		if r.Level = max(r.Level, s.Level); many[s.Level] > 0 && counts[s.Level] > many[s.Level] {
			r.Level = max(r.Level, s.Level+1)
		}
		if s.bent() {
			if bent++; bent > manyBent {
				r.Level = max(r.Level, engine.Hard)
			}
		}
		return within()
	})
	r.Grid, r.Finished = b.grid, b.open.Empty() && within() && len(g.Clashes(b.grid)) == 0
	if errors.Is(err, ErrStuck) {
		return r, nil
	}
	return r, err
}
