package game

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Unlike is how far a Sample is from a puzzle that it is no work on.
const Unlike = math.MaxInt

// A Sample is a pasted grid with its rules, to be set beside known puzzles. It goes by what its sender could see, and never by a solution.
type Sample struct {
	rules engine.Rules
	grid  engine.Grid
	// alone is the paste as a puzzle of its own, or zero.
	alone engine.Puzzle
	// digitsOnly marks an answer that came without its clues.
	digitsOnly bool
	// views are made when the first variant is met.
	views []view
}

// view is a sample as it would be after a turn.
type view struct {
	turn  variant.Turn
	grid  engine.Grid
	clues []engine.Constraint
}

// NewSample takes a position, and the puzzle that its givens are if they are one.
func NewSample(rules engine.Rules, grid engine.Grid, alone engine.Puzzle) *Sample {
	return &Sample{rules: rules, grid: grid, alone: alone}
}

// NewAnswer takes a submitted grid, which need not come with its clues.
func NewAnswer(rules engine.Rules, grid engine.Grid) *Sample {
	mostlyFull := grid.Filled().Count()*4 >= rules.Cells().Count()*3
	return &Sample{rules: rules, grid: grid, digitsOnly: mostlyFull && len(cluesOf(rules)) == 0}
}

// Match returns the form of a puzzle that the sample is in, and how many of its givens and clues the sample changes, or Unlike.
// As Fits does, it allows for a quarter of them. Clues that the sample adds make no difference.
func (s *Sample) Match(p engine.Puzzle) (form engine.Puzzle, changed int) {
	switch {
	case p.Rules.Size() != s.rules.Size():
		return p, Unlike
	case p.Rules.Classic() && Fits(p.Givens, s.grid):
		return p, ChangedGivens(p.Givens, s.grid).Count()
	case p.Rules.Classic():
		return p, Unlike
	case p.Rules.IsGuest():
		return p, s.matchGuest(p)
	case s.digitsOnly:
		return p, s.breaks(p)
	}
	clues := cluesOf(p.Rules)
	best, changed := variant.Turn(0), Unlike
	for _, v := range s.turned() {
		if n := v.changes(p.Givens, clues); n < changed {
			best, changed = v.turn, n
		}
	}
	if changed*4 > p.Givens.Filled().Count()+len(clues) {
		return p, Unlike
	}
	form, ok := turnedBack(p, best)
	// A few clues are enough for some puzzles, so a near miss with a solution of its own is another one.
	if !ok || changed > 0 && s.alone != (engine.Puzzle{}) && s.alone.Solution != form.Solution {
		return p, Unlike
	}
	return form, changed
}

// breaks counts the givens and clues that an answer goes against. One to another puzzle goes against nearly all.
func (s *Sample) breaks(p engine.Puzzle) int {
	broken, total := ChangedGivens(p.Givens, s.grid).Count(), p.Givens.Filled().Count()+len(p.Rules.Constraints())
	if broken*3 > total {
		return Unlike // which spares compiling its rules
	}
	m := variant.Of(p.Rules)
	for _, clash := range m.Clashes(s.grid) {
		if slices.Contains(m.Clues, clash.Clue) {
			broken++
		}
	}
	if broken*3 > total {
		return Unlike
	}
	return broken
}

func (s *Sample) turned() []view {
	if s.views == nil {
		for _, turn := range variant.Of(s.rules).Turns() {
			turned := turn.Apply(engine.Puzzle{Rules: s.rules, Givens: s.grid})
			s.views = append(s.views, view{turn, turned.Givens, cluesOf(turned.Rules)})
		}
	}
	return s.views
}

func (v *view) changes(givens engine.Grid, clues []engine.Constraint) int {
	changed := ChangedGivens(givens, v.grid).Count()
	for _, clue := range clues {
		if !slices.ContainsFunc(v.clues, func(c engine.Constraint) bool {
			return c.Cells == clue.Cells && c.Kind == clue.Kind && slices.Equal(c.Values, clue.Values) && slices.EqualFunc(c.Lines, clue.Lines, sameLine)
		}) {
			changed++
		}
	}
	return changed
}

// sameLine allows for a line that was drawn from its other end.
func sameLine(a, b []engine.Cell) bool { return engine.CellsOf(a...) == engine.CellsOf(b...) }

// cluesOf counts a region that is no box as a clue.
func cluesOf(rules engine.Rules) []engine.Constraint {
	clues, boxes := rules.Constraints(), variant.Boxes(rules.Size())
	for _, region := range rules.Regions() {
		if !slices.Contains(boxes, region) {
			clues = append(clues, engine.Constraint{Kind: variant.Jigsaw, Cells: region})
		}
	}
	return clues
}

// turnedBack returns the form of a puzzle that a turn makes it of, if its rules allow one.
func turnedBack(p engine.Puzzle, turn variant.Turn) (engine.Puzzle, bool) {
	const offEveryAxis engine.Cell = 1
	size := p.Rules.Size()
	for _, back := range variant.Of(p.Rules).Turns() {
		if back.Cell(size, turn.Cell(size, offEveryAxis)) == offEveryAxis {
			return back.Apply(p), true
		}
	}
	return p, false
}
