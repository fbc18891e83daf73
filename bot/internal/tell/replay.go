package tell

import (
	"cmp"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Frame says what led from one frame of a replay to the next, and on a shared board who did it. It also returns the cells that were written in.
func Frame(g *game.Game, before, f *coach.Frame) (said phrase.List, cells engine.Cells) {
	if f.Events == before.Events {
		return Facts(phrase.Of("replay.start")), cells
	}
	e := &g.Board.Log[f.Events-1]
	if g.Party != nil {
		said = Facts(Seat(g.Party.Seat(e.By)))
	}
	what, cells := change(&g.Board.Solution, before, f)
	switch e.Kind {
	case board.FillMarks:
		what, cells = phrase.Of("replay.filled"), engine.Cells{}
	case board.Undo:
		what = phrase.Of("replay.undo", "Change", what)
	case board.Redo:
		what = phrase.Of("replay.redo", "Change", what)
	default:
	}
	return Facts(append(said.Items, what)...), cells
}

// change leaves out the marks that come and go with a digit.
func change(solution *engine.Grid, before, f *coach.Frame) (phrase.Phrase, engine.Cells) {
	var entered engine.Cells
	changed := f.Changed(before)
	for c := range changed.All() {
		if f.Work.Entries[c] != before.Work.Entries[c] {
			entered = entered.With(c)
		}
	}
	switch {
	case entered.Count() > 1:
		return phrase.Of("replay.digits", "Count", entered.Count()), entered
	case entered.Empty() && changed.Count() > 1:
		return phrase.Of("replay.notes-in-cells", "Count", changed.Count()), changed
	case entered.Empty():
		return phrase.Of("replay.notes", "Cell", changed.First()), changed
	}
	c := entered.First()
	switch d := f.Work.Entries[c]; d {
	case engine.Blank:
		return phrase.Of("replay.erased", "Digit", before.Work.Entries[c], "Cell", c), entered
	case cmp.Or(solution[c], d): // with no solution, no digit is known to be wrong
		return phrase.Of("replay.right", "Digit", d, "Cell", c), entered
	default:
		return phrase.Of("replay.wrong", "Digit", d, "Cell", c), entered
	}
}
