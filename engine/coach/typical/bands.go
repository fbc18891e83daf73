package typical

import "math/bits"

// bands is a set of cells, laid out so that a look at one digit takes a few dozen instructions. Three rows make
// a band of 27 bits, and each half of a word holds a band: the top and the middle one, and then the bottom one and nothing.
type bands struct{ upper, lower uint64 }

const (
	bothHalves = 1<<32 | 1
	wholeBand  = 1<<27 - 1
	wholeRow   = 0o777
	// downRows times a row repeats it in all three.
	downRows = 0o001_001_001

	firstRows = wholeRow * bothHalves
	rowStarts = downRows * bothHalves
	rowEnds   = rowStarts << 8
	// firstOfThree has the first cell of each row of each box.
	firstOfThree = 0o111_111_111 * bothHalves
)

func (s bands) or(t bands) bands     { return bands{s.upper | t.upper, s.lower | t.lower} }
func (s bands) and(t bands) bands    { return bands{s.upper & t.upper, s.lower & t.lower} }
func (s bands) andNot(t bands) bands { return bands{s.upper &^ t.upper, s.lower &^ t.lower} }
func (s bands) empty() bool          { return s.upper|s.lower == 0 }
func (s bands) count() int           { return bits.OnesCount64(s.upper) + bits.OnesCount64(s.lower) }

// once returns the bits that exactly one of three words has, and twice those that several have.
func once(a, b, c uint64) uint64  { return (a ^ b ^ c) &^ (a & b & c) }
func twice(a, b, c uint64) uint64 { return a&b | (a|b)&c }

func columnsOf(w uint64) uint64 { return (w | w>>9 | w>>18) & firstRows }

func boxRowsOf(w uint64) uint64 { return (w | w>>1 | w>>2) & firstOfThree }

// downGrid fills the columns that either half has in its first row.
func downGrid(w uint64) uint64 { return (w | w>>32) & wholeRow * rowStarts }

// alongRows fills each row that has a cell.
func alongRows(w uint64) uint64 {
	return (w&^rowEnds + (rowEnds - rowStarts) | w) & rowEnds >> 8 * wholeRow
}

// seen returns all cells that share a house with any of s.
func (s bands) seen() bands {
	columns := downGrid(columnsOf(s.upper | s.lower))
	return bands{
		columns | alongRows(s.upper) | columnsOf(boxRowsOf(s.upper))*7*downRows,
		columns | alongRows(s.lower) | columnsOf(boxRowsOf(s.lower))*7*downRows,
	}
}

// confinedToRow returns the rows of boxes that hold all of their box's cells.
func confinedToRow(w uint64) uint64 {
	used := boxRowsOf(w)
	return used & (once(used, used>>9, used>>18) & firstRows * downRows) * 7
}

// confinedToColumn returns, in the first row, the columns that hold all of their box's cells.
func confinedToColumn(w uint64) uint64 {
	used := columnsOf(w)
	return used & (once(used, used>>1, used>>2) & firstOfThree * 7)
}

// aloneInBoxes keeps the cells that are the only ones in their boxes.
func (s bands) aloneInBoxes() bands {
	return bands{confinedToRow(s.upper) & (confinedToColumn(s.upper) * downRows), confinedToRow(s.lower) & (confinedToColumn(s.lower) * downRows)}
}

func aloneInRow(w uint64) uint64 {
	firsts := w &^ (w | rowEnds - rowStarts)
	return firsts &^ alongRows(w&^firsts)
}

// aloneInLines keeps the cells that are the only ones in their rows or in their columns.
func (s bands) aloneInLines() bands {
	upper, lower := columnsOf(s.upper), columnsOf(s.lower)
	crowded := downGrid(twice(s.upper, s.upper>>9, s.upper>>18) | twice(s.lower, s.lower>>9, s.lower>>18) | twice(upper, upper>>32, lower))
	return bands{s.upper&^crowded | aloneInRow(s.upper), s.lower&^crowded | aloneInRow(s.lower)}
}

// pointed takes out the cells in a line to which another box's cells are confined.
func (s bands) pointed() bands {
	rows := bands{confinedToRow(s.upper), confinedToRow(s.lower)}
	upper, lower := confinedToColumn(s.upper), confinedToColumn(s.lower)
	return s.andNot(bands{
		alongRows(rows.upper)&^rows.upper | (bits.RotateLeft64(upper, 32)|lower*bothHalves)*downRows,
		alongRows(rows.lower)&^rows.lower | downGrid(upper),
	})
}
