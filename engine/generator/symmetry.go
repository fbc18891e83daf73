package generator

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Symmetry is the pattern that the givens keep. The zero value leaves it to the level.
type Symmetry uint8

// The symmetries. Mirror is left to right; Diagonal runs from r1c1 to r9c9.
const (
	NoSymmetry Symmetry = iota + 1
	HalfTurn
	QuarterTurn
	Mirror
	Diagonal
)

// Symmetries returns them all.
func Symmetries() []Symmetry { return []Symmetry{NoSymmetry, HalfTurn, QuarterTurn, Mirror, Diagonal} }

// String returns the name to type, such as "half-turn".
func (s Symmetry) String() string {
	return [...]string{"", "none", "half-turn", "quarter-turn", "mirror", "diagonal"}[s]
}

// Phrase names the symmetry for a person.
func (s Symmetry) Phrase() phrase.Phrase {
	if s == 0 {
		return phrase.Phrase{}
	}
	return phrase.Of("order.symmetry." + phrase.Code(s.String()))
}

func (s Symmetry) image(c engine.Cell) engine.Cell { return s.imageIn(engine.ClassicSize, c) }

func (s Symmetry) imageIn(size int, c engine.Cell) engine.Cell {
	last := size - 1
	switch s {
	case HalfTurn:
		return engine.CellAt(last, last) - c
	case QuarterTurn:
		return engine.CellAt(c.Column(), last-c.Row())
	case Mirror:
		return engine.CellAt(c.Row(), last-c.Column())
	case Diagonal:
		return engine.CellAt(c.Column(), c.Row())
	}
	return c
}

// orbit returns the cells that are given or blank together with c.
func (s Symmetry) orbit(c engine.Cell) (cells engine.Cells) {
	for ; !cells.Has(c); c = s.image(c) {
		cells = cells.With(c)
	}
	return cells
}
