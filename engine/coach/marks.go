package coach

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

// keepsCandidates reports whether the marks stand for every candidate, as they do when they were filled in, by a
// button or by hand. Notes such as Snyder's leave many cells without their true digit, and rule nothing out.
func (w *walk) keepsCandidates(work *board.Work) bool {
	empty, whole := w.open().AndNot(work.Entries.Filled()), 0
	for c := range empty.All() {
		if work.Marks[c].Has(w.puzzle.Solution[c]) {
			whole++
		}
	}
	return work.MarksFilled || whole*10 >= empty.Count()*9
}

// hasCandidates reports whether taking a mark from a cell is a claim that its digit cannot go there.
func (w *walk) hasCandidates(work *board.Work, c engine.Cell) bool {
	return work.HasCandidates(c) || !work.MarksFilled && work.Marks[c].Has(w.puzzle.Solution[c]) && w.keepsCandidates(work)
}

// positionOf leaves out a board's wrong digits, and marks that have lost their cell's true digit.
func (w *walk) positionOf(work *board.Work) position {
	at := position{grid: work.Over(&w.puzzle.Givens)}
	for c := range w.wrongIn(work).All() {
		at.grid[c] = engine.Blank
	}
	at.marks = w.candidates(&at.grid)
	for c := range w.open().AndNot(at.grid.Filled()).All() {
		if work.HasCandidates(c) && work.Marks[c].Has(w.puzzle.Solution[c]) {
			at.marks[c] &= work.Marks[c]
		}
	}
	for x := range w.struck.All() {
		if marks := work.Marks[x.Cell]; marks != 0 && !marks.Has(x.Digit) {
			at.marks[x.Cell] &^= x.Digit.Set()
		}
	}
	return at
}
