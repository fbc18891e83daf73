package generator

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// dots returns every dot that a solution allows.
func (s *setter) dots(solution *engine.Grid) (dots []engine.Constraint) {
	for a := range s.cells.All() {
		for b := range s.beside(engine.CellsOf(a)).All() {
			var colours []int
			if solution[b] == solution[a]+1 {
				colours = append(colours, variant.White)
			}
			if solution[b] == solution[a]*2 {
				colours = append(colours, variant.Black)
			}
			if len(colours) > 0 {
				colour := colours[s.random.IntN(len(colours))]
				dots = append(dots, engine.Constraint{Kind: variant.Kropki, Cells: engine.CellsOf(a, b), Values: []int{variant.UsualDot(colour), colour}})
			}
		}
	}
	return dots
}

// removeDots takes out the dots between two givens, and then others until the draft is as hard as was asked.
func (d *draft) removeDots() {
	givens := d.Givens.Filled()
	if givens.Count() > d.givens().most {
		return
	}
	for _, dot := range shuffled(d.random, d.Rules.Constraints()) {
		if d.Grade.Level == d.level && !dot.Cells.AndNot(givens).Empty() {
			continue
		}
		d.tryClues(slices.DeleteFunc(d.Rules.Constraints(), func(c engine.Constraint) bool { return c.Cells == dot.Cells }))
	}
}
