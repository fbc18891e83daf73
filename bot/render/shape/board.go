package shape

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// Board is what a picture of a grid shows.
type Board struct {
	Rules  engine.Rules
	Givens engine.Grid
	// Entries are the player's digits. A given hides an entry in its cell.
	Entries engine.Grid
	// Pencil may be nil. A filled cell shows no pencil marks.
	Pencil *engine.PencilMarks
	Marks  engine.Marks
	// Selection is a box or one cell.
	Selection engine.Cells
	// Clashes holds the cells whose digit breaks a rule.
	Clashes engine.Cells
	// Doubts holds the cells that may have been misread from a picture.
	Doubts engine.Cells
}

// Givens are bold and upright and entries light and slanted, so colour is only a third cue.
var (
	given       = &Style{Name: "given", Form: Label, Ink: Black, Font: Bold, Size: 68}
	entry       = &Style{Name: "entry", Form: Label, Ink: Blue, Font: Italic, Size: 68}
	pencil      = &Style{Name: "pencil", Form: Label, Ink: Slate, Font: Medium, Size: 31}
	fadedPencil = &Style{Name: "pencil", Form: Label, Ink: Grey, Font: Medium, Size: 31}
	doubt       = badge(Style{Name: "doubt", Fill: Black, Ink: Paper})
)

// Shapes is the whole board: its Drawing, Pointers and the digits. The page takes the first two, and keeps its digits in its grid.
func (b *Board) Shapes() []Shape {
	filled := b.Givens.Filled().Or(b.Entries.Filled())
	puzzle := Draw(b.Rules)
	pointers, last := b.pointers(&puzzle), map[engine.Candidate]*Style{}
	for _, s := range pointers {
		last[s.Candidate] = s.Style
	}
	var washes, rest []Shape
	for _, s := range slices.Concat(puzzle.Shapes, pointers) {
		switch c := s.Candidate; {
		case s.Form == Wash:
			washes = append(washes, s)
		case c.Digit == engine.Blank, !filled.Has(c.Cell) && s.Style == last[c] && (s.Name == placed.Name || !b.placesIn().Has(c.Cell)):
			rest = append(rest, s)
		}
	}
	shapes := b.appendDigits(&puzzle.Keypad, slices.Grow(append(washes, rest...), filled.Count()))
	shapes = b.appendPencil(shapes, &puzzle.Keypad, b.Rules.Cells().AndNot(filled).AndNot(b.placesIn()))
	if b.Rules.IsGuest() {
		haloed(shapes[len(washes)+len(rest):])
	}
	for c := range b.Doubts.All() {
		shapes = append(shapes, doubt.at(Centre(c).moved(-35, -35), "?"))
	}
	return shapes
}

func (b *Board) placesIn() engine.Cells {
	if b.Marks.Placed.Digit == engine.Blank {
		return engine.Cells{}
	}
	return engine.CellsOf(b.Marks.Placed.Cell)
}

func (b *Board) appendDigits(k *Keypad, shapes []Shape) []Shape {
	givens := b.Givens.Filled()
	for c := range givens.All() {
		shapes = append(shapes, k.digit(given, c, b.Givens[c]))
	}
	for c := range b.Entries.Filled().AndNot(givens).All() {
		shapes = append(shapes, k.digit(entry, c, b.Entries[c]))
	}
	return shapes
}

func (b *Board) appendPencil(shapes []Shape, k *Keypad, open engine.Cells) []Shape {
	if b.Pencil == nil {
		return shapes
	}
	style, marked := pencil, markedCandidates(&b.Marks)
	if !marked.Cells().Empty() {
		style = fadedPencil
	}
	count := 0
	for c := range open.All() {
		count += b.Pencil[c].Count()
	}
	shapes = slices.Grow(shapes, count)
	for c := range open.All() {
		style := k.fitted(style, c)
		for d := range b.Pencil[c].All() {
			if !marked.Has(engine.Candidate{Cell: c, Digit: d}) {
				shapes = append(shapes, style.at(k.spot(c, d), d.String()))
			}
		}
	}
	return shapes
}
