package variant

import (
	"iter"

	"github.com/sudokubot/sudokubot/engine"
)

// A move is so many rows down and columns to the right.
type move struct{ down, right int }

var acrossEdges = []move{{0, 1}, {1, 0}}

// moves yields each two cells that are one of some moves apart.
func (m *Model) moves(moves []move) iter.Seq2[engine.Cell, engine.Cell] {
	return func(yield func(a, b engine.Cell) bool) {
		for a := range m.Cells.All() {
			for _, by := range moves {
				row, column := a.Row()+by.down, a.Column()+by.right
				if row < m.Size && column >= 0 && column < m.Size && !yield(a, engine.CellAt(row, column)) {
					return
				}
			}
		}
	}
}

// unmarked yields the neighbours across an edge that have no clue of a kind between them.
func (m *Model) unmarked(kind string) iter.Seq2[engine.Cell, engine.Cell] {
	var marked [engine.CellCount]engine.Cells
	for _, c := range m.Clues {
		if c.Kind == kind && !c.Cells.Empty() {
			marked[c.Cells.First()] = marked[c.Cells.First()].Or(c.Cells)
		}
	}
	return func(yield func(a, b engine.Cell) bool) {
		for a, b := range m.moves(acrossEdges) {
			if !marked[a].Has(b) && !yield(a, b) {
				return
			}
		}
	}
}

// along yields each cell of a line with the next.
func along(line []engine.Cell) iter.Seq2[engine.Cell, engine.Cell] {
	return func(yield func(a, b engine.Cell) bool) {
		for i := 1; i < len(line) && yield(line[i-1], line[i]); {
			i++
		}
	}
}

// Ray lists the cells from a row and a column, in steps of so many down and to the right, until the grid ends.
func Ray(size, row, column, down, right int) (line []engine.Cell) {
	for ; min(row, column) >= 0 && max(row, column) < size; row, column = row+down, column+right {
		line = append(line, engine.CellAt(row, column))
	}
	return line
}

// cellPairs picks the cells of a clue that a relation holds between.
type cellPairs func(m *Model, c *Clue) iter.Seq2[engine.Cell, engine.Cell]

// ofPairs completes a rule that is one relation between pairs of cells.
func ofPairs(r rule, pairs cellPairs, relationOf func(c *Clue) relation) *rule {
	r.reduce = func(m *Model, c *Clue) {
		for a, b := range pairs(m, c) {
			m.relate(c, a, b, relationOf(c))
		}
	}
	r.broken = func(m *Model, c *Clue, g *engine.Grid) engine.Cells {
		return failing(g, pairs(m, c), relationOf(c)).Or(m.partnerless(g, pairs(m, c), relationOf(c)))
	}
	return &r
}

// partnerless returns the cells whose digits no digit could pair with, as a 7 beside a black dot.
func (m *Model) partnerless(g *engine.Grid, pairs iter.Seq2[engine.Cell, engine.Cell], holds relation) (wrong engine.Cells) {
	for a, b := range pairs {
		fitsA, fitsB := g[a] == engine.Blank, g[b] == engine.Blank
		for d := 1; d <= m.Size && (!fitsA || !fitsB); d++ {
			fitsA, fitsB = fitsA || holds(int(g[a]), d), fitsB || holds(d, int(g[b]))
		}
		if !fitsA {
			wrong = wrong.With(a)
		}
		if !fitsB {
			wrong = wrong.With(b)
		}
	}
	return wrong
}

// onEdge picks the two cells of a mark. A clue with no cells says that all marks are given, and picks those with none.
func onEdge(m *Model, c *Clue) iter.Seq2[engine.Cell, engine.Cell] {
	if c.Cells.Empty() {
		return m.unmarked(c.Kind)
	}
	a, b := c.ends()
	return along([]engine.Cell{a, b})
}
