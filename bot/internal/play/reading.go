package play

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
)

// Reading is a position as it arrived: typed, saved by another program, or in a picture.
type Reading struct {
	Rules engine.Rules
	About game.About
	// Solution is a guest's, if one is stored.
	Solution engine.Grid
	// Position holds the givens and the entries.
	game.Position
	// Entries is empty unless the source tells the player's digits from the givens.
	Entries engine.Cells
	// Lone holds the digits that stood alone among pencil marks, and so may be notes.
	Lone engine.Cells
	// Pictured says that any cell may be misread, and Unsure holds those that are likeliest to be.
	Pictured bool
	Unsure   engine.Cells
	// Mended says that a cell has been corrected, and Borrowed that it is from someone else's message.
	Mended, Borrowed bool
	// ToShare says that it was sent in for a shared board.
	ToShare bool
}

// Pasted returns the reading of a text.
func Pasted(p notation.Paste) Reading {
	return Reading{Rules: p.Rules, About: aboutOf(p), Solution: p.Solution, Position: game.Position{Grid: p.Grid, Marks: p.Marks}, Entries: p.Entries, Lone: p.Lone}
}

// Plain returns the reading of a bare grid.
func Plain(grid engine.Grid) Reading { return Reading{Position: game.Position{Grid: grid}} }

// Whole returns the reading of a puzzle that has been kept.
func Whole(p game.Puzzle) Reading {
	read := Reading{Rules: p.Rules, About: p.About, Position: game.Position{Grid: p.Givens}}
	if p.Rules.IsGuest() {
		read.Solution = p.Solution
	}
	return read
}

// Givens returns the grid without the entries.
func (r Reading) Givens() engine.Grid {
	for c := range r.Entries.All() {
		r.Grid[c] = engine.Blank
	}
	return r.Grid
}

// Corrected returns the reading with a cell as its owner says that it is.
func (r Reading) Corrected(c engine.Cell, d engine.Digit, entry bool) Reading {
	cell := engine.CellsOf(c)
	r.Grid[c], r.Unsure, r.Entries = d, r.Unsure.AndNot(cell), r.Entries.AndNot(cell)
	r.Mended = true
	if entry && d != engine.Blank {
		r.Entries = r.Entries.With(c)
	}
	return r
}

// Vouched returns the reading once the caller has looked it over, and taken it for their own.
func (r Reading) Vouched() Reading {
	r.Unsure, r.Borrowed = engine.Cells{}, false
	return r
}

// SamePuzzle reports whether two readings are of one puzzle, and returns the one that has got further with it.
// Example: a message with the givens as text, and a screenshot of where its author is stuck.
func SamePuzzle(first, second Reading) (Reading, bool) {
	if first.Rules != second.Rules || !first.Rules.Classic() {
		return first, first.Rules == second.Rules && first.Givens() == second.Givens()
	}
	if !game.Fits(first.Givens(), second.Grid) {
		return first, game.Fits(second.Givens(), first.Grid)
	}
	if !game.ChangedGivens(first.Grid, second.Grid).Empty() || second.Grid == first.Grid && second.Marks == nil {
		return first, true
	}
	second.Entries = second.Grid.Filled().AndNot(first.Givens().Filled())
	second.Lone = second.Lone.AndNot(first.Grid.Filled().AndNot(first.Lone))
	second.Unsure = second.Unsure.AndNot(first.Grid.Filled())
	return second, true
}
