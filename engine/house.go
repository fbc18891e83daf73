package engine

import (
	"iter"
	"math/bits"
	"strconv"
)

// House is a box, a row or a column.
type House uint8

// Houses are numbered by kind, nine of each: FirstRow+2 is row 3.
const (
	FirstBox    House = 0
	FirstRow    House = 9
	FirstColumn House = 18
	HouseCount        = 27
)

// Index returns the house's number among its kind, from 0.
func (h House) Index() int { return int(h % 9) }

// IsBox tells a box from a row or column.
func (h House) IsBox() bool { return h < FirstRow }

// Cell returns the i-th cell of the house in reading order, from 0.
func (h House) Cell(i int) Cell { return houseOrder[h][i] }

// Cells returns the house's nine cells.
func (h House) Cells() Cells { return houseCells[h] }

// Set returns the set that holds only h.
func (h House) Set() Houses { return 1 << (h & 31) }

// String writes the house as "box 1", "row 2" or "column 3".
func (h House) String() string {
	return [...]string{"box ", "row ", "column "}[h/9] + strconv.Itoa(h.Index()+1)
}

// Houses is a set of houses. Use |, & and &^ on it.
type Houses uint32

// First returns the lowest house of a set that is not empty.
func (s Houses) First() House { return House(bits.TrailingZeros32(uint32(s))) }

// All yields boxes, then rows, then columns.
func (s Houses) All() iter.Seq[House] {
	return func(yield func(House) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1
		}
	}
}

// Cells returns every cell of the houses.
func (s Houses) Cells() Cells {
	var cells Cells
	for h := range s.All() {
		cells = cells.Or(houseCells[h])
	}
	return cells
}

// The tables have 256 entries, so that indexing by a Cell or a House needs no bounds check.

var cellHouses = func() (houses [256][3]House) {
	for c := range Cell(CellCount) {
		houses[c] = [3]House{FirstBox + House(c.Box()), FirstRow + House(c.Row()), FirstColumn + House(c.Column())}
	}
	return houses
}()

var houseCells, houseOrder = func() (sets [256]Cells, order [256][9]Cell) {
	for c := range Cell(CellCount) {
		for _, h := range cellHouses[c] {
			order[h][sets[h].Count()] = c
			sets[h] = sets[h].With(c)
		}
	}
	return sets, order
}()

var cellPeers = func() (peers [256]Cells) {
	for c := range Cell(CellCount) {
		for _, h := range cellHouses[c] {
			peers[c] = peers[c].Or(houseCells[h]).Without(c)
		}
	}
	return peers
}()
