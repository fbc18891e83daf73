package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// A Group is cells that all differ. If it has as many as the grid has digits, it holds every digit.
type Group struct {
	Cells engine.Cells
	Clue  *Clue
}

// A Limit says that a cell holds one of some digits.
type Limit struct {
	Cell   engine.Cell
	Digits engine.Digits
	Clue   *Clue
}

// A Pair is a relation between two cells.
type Pair struct {
	A, B engine.Cell
	// WithA[d] holds the digits that B may have when A has d, and WithB[d] the reverse.
	// Equal digits may be among them although the cells are peers.
	WithA, WithB [10]engine.Digits
	Clue         *Clue
}

// A Term is a cell's digit times a weight, which is not 0.
type Term struct {
	Cell   engine.Cell
	Weight int
}

// A Sum says that its terms, each of another cell, add up to Total. An arrow's circle has a negative weight.
type Sum struct {
	Terms []Term
	Total int
	Clue  *Clue
}

// A Set is cells that all differ, and whose digits together are one of the Options.
type Set struct {
	Cells   engine.Cells
	Options []engine.Digits
	Clue    *Clue
}

// A Need says that at least Times of some cells hold a digit.
type Need struct {
	Cells engine.Cells
	Digit engine.Digit
	Times int
	Clue  *Clue
}

// A Condition is what no other primitive can say.
type Condition struct {
	Cells engine.Cells
	// Narrow takes from those cells the digits that the clue rules out, and returns false if it cannot hold.
	// A filled cell has its one digit in the marks.
	Narrow func(marks *engine.PencilMarks) bool
	Clue   *Clue
}

func (m *Model) differ(c *Clue, cells engine.Cells) {
	m.Groups = append(m.Groups, Group{cells, c})
	for cell := range cells.All() {
		m.Peers[cell] = m.Peers[cell].Or(cells).Without(cell)
	}
}

func (m *Model) limit(c *Clue, cell engine.Cell, digits engine.Digits) {
	m.Limits = append(m.Limits, Limit{cell, digits & m.Digits, c})
}

// A relation is what two digits must satisfy.
type relation func(a, b int) bool

func (m *Model) relate(c *Clue, a, b engine.Cell, holds relation) {
	p := Pair{A: a, B: b, Clue: c}
	var alone engine.Digits
	for x := range m.Digits.All() {
		for y := range m.Digits.All() {
			if holds(int(x), int(y)) {
				p.WithA[x] |= y.Set()
				p.WithB[y] |= x.Set()
			}
		}
		alone |= p.WithA[x] & x.Set()
	}
	if a == b {
		m.limit(c, a, alone)
		return
	}
	m.Pairs = append(m.Pairs, p)
}

// add merges the terms of one cell, as a line that crosses itself has.
func (m *Model) add(c *Clue, total int, terms ...[]Term) {
	var merged []Term
	for _, t := range slices.Concat(terms...) {
		if i := slices.IndexFunc(merged, func(u Term) bool { return u.Cell == t.Cell }); i >= 0 {
			merged[i].Weight += t.Weight
		} else {
			merged = append(merged, t)
		}
	}
	m.Sums = append(m.Sums, Sum{slices.DeleteFunc(merged, func(t Term) bool { return t.Weight == 0 }), total, c})
}

func weighted(weight int, cells ...engine.Cell) (terms []Term) {
	for _, cell := range cells {
		terms = append(terms, Term{cell, weight})
	}
	return terms
}

func (m *Model) choose(c *Clue, cells engine.Cells, options []engine.Digits) {
	m.differ(c, cells)
	m.Sets = append(m.Sets, Set{cells, options, c})
}
