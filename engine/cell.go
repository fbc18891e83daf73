// Package engine holds the values that every other package speaks in: cells,
// digits, houses, grids, ratings and levels.
package engine

import (
	"iter"
	"math/bits"
)

// CellCount is the number of cells in a grid.
const CellCount = 81

// Cell is a square of the grid, numbered from 0 in reading order.
type Cell uint8

// CellAt returns the cell in a row and a column, both counted from 0.
func CellAt(row, column int) Cell { return Cell(row*9 + column) }

// Row counts from 0.
func (c Cell) Row() int { return int(c / 9) }

// Column counts from 0.
func (c Cell) Column() int { return int(c % 9) }

// Box counts from 0, in reading order.
func (c Cell) Box() int { return c.Row()/3*3 + c.Column()/3 }

// Houses returns the cell's box, row and column, in that order.
func (c Cell) Houses() [3]House { return cellHouses[c] }

// Peers returns the 20 other cells that share a house with c.
func (c Cell) Peers() Cells { return cellPeers[c] }

// String writes the cell as "r1c2".
func (c Cell) String() string {
	return string([]byte{'r', byte('1' + c.Row()), 'c', byte('1' + c.Column())})
}

// Cells is a set of cells. The zero value is empty.
type Cells struct{ low, high uint64 }

// CellsOf returns the set of the given cells.
func CellsOf(cells ...Cell) Cells {
	var set Cells
	for _, c := range cells {
		set = set.With(c)
	}
	return set
}

// AllCells returns the whole grid.
func AllCells() Cells { return Cells{^uint64(0), 1<<(CellCount-64) - 1} }

// singletons has 256 entries so that indexing by a Cell needs no bounds check.
var singletons = func() (sets [256]Cells) {
	for c := range 64 {
		sets[c].low = 1 << c
		sets[c+64].high = 1 << c
	}
	return sets
}()

// Has reports whether c is in the set.
func (s Cells) Has(c Cell) bool { return !s.And(singletons[c]).Empty() }

// With returns the set with c added.
func (s Cells) With(c Cell) Cells { return s.Or(singletons[c]) }

// WithRow returns the set with the cells of a row added: those whose column's bit is set.
func (s Cells) WithRow(row int, columns uint16) Cells {
	high, low := bits.Mul64(uint64(columns), singletons[row*9].low)
	return Cells{s.low | low, s.high | high | uint64(columns)*singletons[row*9].high}
}

// Without returns the set with c taken out.
func (s Cells) Without(c Cell) Cells { return s.AndNot(singletons[c]) }

// And returns the cells in both sets.
func (s Cells) And(t Cells) Cells { return Cells{s.low & t.low, s.high & t.high} }

// Or returns the cells in either set.
func (s Cells) Or(t Cells) Cells { return Cells{s.low | t.low, s.high | t.high} }

// AndNot returns the cells of s that are not in t.
func (s Cells) AndNot(t Cells) Cells { return Cells{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether the set has no cell.
func (s Cells) Empty() bool { return s.low|s.high == 0 }

// Count returns the number of cells.
func (s Cells) Count() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the earliest cell of a set that is not empty.
func (s Cells) First() Cell {
	if s.low != 0 {
		return Cell(bits.TrailingZeros64(s.low))
	}
	return Cell(64 + bits.TrailingZeros64(s.high))
}

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		word, next, base := s.low, s.high, 0
		for word|next != 0 {
			if word == 0 {
				word, next, base = next, 0, 64
			}
			if !yield(Cell(base + bits.TrailingZeros64(word))) {
				return
			}
			word &= word - 1
		}
	}
}

// CommonPeers returns the cells that see every cell of the set.
func (s Cells) CommonPeers() Cells {
	common := AllCells()
	for c := range s.All() {
		common = common.And(cellPeers[c])
	}
	return common
}
