package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Keypad is what the nine keys pick next: a box, a cell of a box, or a cell's digit.
// Buttons carry it, so it is never stored and a stale one cannot be misread.
type Keypad struct {
	// Focus is 0 for no selection, then the nine boxes, then the 81 cells.
	Focus  uint8
	Pencil bool
}

const firstCellFocus = 10

// Valid reports whether the focus is one that exists.
func (k Keypad) Valid() bool { return k.Focus < firstCellFocus+engine.CellCount }

// Cell returns the selected cell, if there is one.
func (k Keypad) Cell() (engine.Cell, bool) {
	return engine.Cell(k.Focus - firstCellFocus), k.Focus >= firstCellFocus
}

// HasBoxKeys reports whether a grid's boxes can be laid out on three rows of three keys. On any other, its rows stand in for them.
func HasBoxKeys(rules engine.Rules) bool {
	return rules.Classic() || slices.Contains([]int{4, miniSize, engine.ClassicSize}, rules.Size()) && slices.Equal(rules.Regions(), variant.Boxes(rules.Size()))
}

// KeyBoxes returns the cells of each box that the keys offer.
func KeyBoxes(rules engine.Rules) []engine.Cells {
	if HasBoxKeys(rules) {
		return rules.Regions()
	}
	return variant.Rows(rules.Size())
}

// Box returns the selected box or row, or the selected cell's, if there is one.
func (k Keypad) Box(rules engine.Rules) (engine.House, bool) {
	index := int(k.Focus) - 1
	if c, ok := k.Cell(); ok {
		index = slices.IndexFunc(KeyBoxes(rules), func(box engine.Cells) bool { return box.Has(c) })
	}
	if index < 0 || index >= rules.Size() {
		return 0, false
	} else if !HasBoxKeys(rules) {
		return engine.FirstRow + engine.House(index), true
	}
	return engine.House(index), true
}

// Around returns the keypad that picks a cell of the selected cell's box.
func (k Keypad) Around(rules engine.Rules) Keypad {
	box, _ := k.Box(rules)
	return k.AtBox(box)
}

// Selection returns the cells to show as selected.
func (k Keypad) Selection(rules engine.Rules) engine.Cells {
	if c, ok := k.Cell(); ok {
		return engine.CellsOf(c)
	}
	if box, ok := k.Box(rules); ok {
		return KeyBoxes(rules)[box.Index()]
	}
	return engine.Cells{}
}

// Boxes returns the keypad that picks a box.
func (k Keypad) Boxes() Keypad { return Keypad{0, k.Pencil} }

// AtBox returns the keypad that picks a cell of the box.
func (k Keypad) AtBox(box engine.House) Keypad { return Keypad{1 + uint8(box.Index()), k.Pencil} }

// AtCell returns the keypad that picks the cell's digit.
func (k Keypad) AtCell(c engine.Cell) Keypad { return Keypad{firstCellFocus + uint8(c), k.Pencil} }

// Within narrows the keypad to the empty cells of an area, and so skips each step that has only one choice.
// The digit is never skipped, as that would solve the cell for the player. Nor is the cell
// where the area holds an entry, as the next digit may be meant to put that right.
func (k Keypad) Within(area engine.Cells, b *Board) Keypad {
	empty := b.Empty().And(area)
	if empty.Empty() {
		return k
	}
	if empty.Count() == 1 && b.Entries.Filled().And(area).Empty() {
		return k.AtCell(empty.First())
	}
	if box := k.AtCell(empty.First()).Around(b.Rules); empty.AndNot(box.Selection(b.Rules)).Empty() {
		return box
	}
	return k
}

// After returns the keypad once a move is made: on the cell for more marks, else in its box until that is full.
// It is never on another cell's digits.
func (k Keypad) After(m board.Move, b *Board) Keypad {
	box := k.AtCell(m.Cell).Around(b.Rules)
	switch {
	case m.Kind != board.Place || m.Digit == engine.Blank:
		return k.AtCell(m.Cell)
	case b.Empty().And(box.Selection(b.Rules)).Empty():
		return k.Boxes().Within(engine.AllCells(), b)
	default:
		return box
	}
}
