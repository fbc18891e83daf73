// Package board keeps a board as a log of events, and its position as a fold over them.
// It reads the rules and the givens and never the solution, so the page can follow the same rules.
package board

import "github.com/sudokubot/sudokubot/engine"

// MoveKind says what a Move does to its cell.
type MoveKind uint8

// The kinds of move. None is a toggle, so making a move twice is the same as making it once.
// Logs and buttons carry these numbers, so what each does must never change.
const (
	// Place enters a digit, or with Blank erases the cell and its marks.
	Place MoveKind = 0
	// Mark adds a centre mark, and Unmark removes a mark of either kind.
	Mark         MoveKind = 1
	Unmark       MoveKind = 2
	UnmarkCentre MoveKind = 3
	MarkCorner   MoveKind = 4
	UnmarkCorner MoveKind = 5
	// Colour and Uncolour take the colour's number for a digit. A given can be coloured too.
	Colour   MoveKind = 6
	Uncolour MoveKind = 7
)

// The kinds that no player makes. They have no digit.
const (
	// note and unnote set a cell's Noted.
	note   MoveKind = 8
	unnote MoveKind = 9
	// trust and distrust set MarksFilled.
	trust    MoveKind = 10
	distrust MoveKind = 11
	// Yield stands for what an event left undone in a cell, where a later move had arrived first.
	Yield MoveKind = 12
)

// Move is a change to one cell.
type Move struct {
	Kind  MoveKind
	Cell  engine.Cell
	Digit engine.Digit
}

// Valid reports whether a player could make the move on some board.
func (m Move) Valid() bool {
	return m.Kind <= Uncolour && m.Cell < engine.CellCount && m.Digit <= 9 && (m.Kind == Place || m.Digit != engine.Blank)
}
