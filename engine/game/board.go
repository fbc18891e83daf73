package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// MoveError says why a move cannot be made. Its sentence may name the cell and the digit.
type MoveError struct {
	Code  phrase.Code
	Cell  engine.Cell
	Digit engine.Digit
}

// Phrase returns the sentence for the player.
func (e MoveError) Phrase() phrase.Phrase { return phrase.Of(e.Code, "Cell", e.Cell, "Digit", e.Digit) }

func (e MoveError) Error() string { return string(e.Code) }

// Board is a puzzle with a player's work on it, which is the fold of its log.
type Board struct {
	engine.Puzzle
	board.Work
	Log board.Log
}

// Replay makes a log the board's own.
func (b *Board) Replay(l board.Log) { b.Log, b.Work = l, l.Fold(&b.Puzzle) }

// Grid returns the givens and the entries together.
func (b *Board) Grid() engine.Grid { return b.Over(&b.Givens) }

// Empty returns the cells that hold no digit.
func (b *Board) Empty() engine.Cells { return b.Rules.Cells().AndNot(b.Grid().Filled()) }

// Clashes returns the cells whose digit visibly breaks a rule.
func (b *Board) Clashes() engine.Cells { return variant.Clashing(b.Rules, b.Grid()) }

// Position returns the entries, and the marks if there are any.
func (b *Board) Position() Position { return positionOf(b.Entries, b.Marks) }

// Trusted returns the position as a hint may rely on it: without the marks that are only notes, such as Snyder's.
func (b *Board) Trusted() Position {
	var candidates engine.PencilMarks
	for c := range b.Empty().All() {
		if b.HasCandidates(c) {
			candidates[c] = b.Marks[c]
		}
	}
	return positionOf(b.Entries, candidates)
}

// Mistakes returns the entries that are not the solution's.
func (b *Board) Mistakes() engine.Cells { return ChangedGivens(b.Entries, b.Final().Solution) }

// Pencilled returns the marks of both kinds together, for a picture that has only one.
func (b *Board) Pencilled() engine.PencilMarks {
	all := b.Marks
	for c, corner := range b.Corners {
		all[c] |= corner
	}
	return all
}

// Play makes all the moves as one change, or none of them.
func (b *Board) Play(moves ...board.Move) error {
	next := b.Work
	for _, m := range moves {
		switch {
		case m.Valid() && !b.fits(m):
			return MoveError{Code: "move.too-high", Digit: engine.Digit(b.Rules.Size())}
		case !b.fits(m):
			return MoveError{Code: "move.invalid"}
		case m.Kind == board.Colour, m.Kind == board.Uncolour:
		case b.Givens[m.Cell] != engine.Blank && (m.Kind != board.Place || m.Digit != b.Givens[m.Cell]):
			return MoveError{Code: "move.on-given", Cell: m.Cell}
		case m.Kind != board.Place && next.Entries[m.Cell] != engine.Blank:
			return MoveError{Code: "move.mark-on-digit", Cell: m.Cell}
		}
		next.Make(&b.Puzzle, m)
	}
	b.record(board.Event{Moves: moves})
	return nil
}

func (b *Board) fits(m board.Move) bool {
	return m.Valid() && b.Rules.Cells().Has(m.Cell) && (m.Kind >= board.Colour || int(m.Digit) <= b.Rules.Size())
}

// record logs an event, as an echo if it changes nothing. Game.Edit says whose it is, and when.
func (b *Board) record(e board.Event) {
	before := b.Work
	if b.Apply(&b.Puzzle, &e); b.Work == before {
		e.Kind = board.Echo
	}
	b.Log = append(slices.Clip(b.Log), e)
}

// Fill takes the entries of a whole grid, and any marks as notes, as one change.
func (b *Board) Fill(p Position) error { return b.fill(p, false) }

// Import is Fill for a board that nobody competes on, where marks may be told to be candidates by the solution.
func (b *Board) Import(p Position) error { return b.fill(p, true) }

func (b *Board) fill(p Position, imported bool) error {
	if changed := ChangedGivens(b.Givens, p.Grid); !changed.Empty() {
		c := changed.First()
		return MoveError{"move.other-givens", c, b.Givens[c]}
	}
	b.record(board.Event{Moves: b.movesTo(p, imported)})
	return nil
}

func (b *Board) movesTo(p Position, imported bool) []board.Move {
	next := *b
	for c := range b.Rules.Cells().All() {
		if p.Grid[c] != b.Entries[c] {
			next.Make(&b.Puzzle, board.Move{Kind: board.Place, Cell: c, Digit: p.Grid[c]})
		}
	}
	if p.Marks != nil {
		for c := range next.Empty().All() {
			next.Marks[c], next.Noted[c] = p.Marks[c], p.Marks[c] != 0
		}
		if next.MarksFilled = imported && next.marksAreWhole(); next.MarksFilled {
			clear(next.Noted[:])
		}
	}
	return b.MovesTo(&b.Puzzle, &next.Work)
}

// FillMarks gives each empty cell all its candidates.
func (b *Board) FillMarks() { b.record(board.Event{Kind: board.FillMarks}) }

// marksAreWhole reports whether every empty cell has its true digit among its marks.
func (b *Board) marksAreWhole() bool {
	for c := range b.Empty().All() {
		if !b.Marks[c].Has(b.Solution[c]) {
			return false
		}
	}
	return true
}
