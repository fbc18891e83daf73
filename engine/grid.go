package engine

import "fmt"

// Grid holds a digit or Blank for each cell.
type Grid [CellCount]Digit

// ParseGrid reads exactly what Grid.String writes. For text that a person
// typed, use the notation package.
func ParseGrid(line string) (Grid, error) {
	var g Grid
	if len(line) != CellCount {
		return g, fmt.Errorf("a grid has %d characters, not %d", CellCount, len(line))
	}
	for c := range g {
		switch symbol := line[c]; {
		case symbol >= '1' && symbol <= '9':
			g[c] = Digit(symbol - '0')
		case symbol != '.':
			return Grid{}, fmt.Errorf("%v holds %q, not a digit or a dot", Cell(c), symbol)
		}
	}
	return g, nil
}

// String writes the 81 cells on one line, with dots for blanks.
func (g Grid) String() string {
	var line [CellCount]byte
	for c, d := range g {
		line[c] = digitSymbols[d]
	}
	return string(line[:])
}

// Filled returns the cells that hold a digit.
func (g Grid) Filled() Cells {
	var filled Cells
	for c, d := range g {
		if d != Blank {
			filled = filled.With(Cell(c))
		}
	}
	return filled
}

// Clashes returns the cells whose digit is repeated in one of their houses.
func (g Grid) Clashes() Cells {
	var holders [10]Cells
	for c, d := range g {
		holders[d] = holders[d].With(Cell(c))
	}
	var clashes Cells
	for c, d := range g {
		if d != Blank && !holders[d].And(cellPeers[c]).Empty() {
			clashes = clashes.With(Cell(c))
		}
	}
	return clashes
}

// Candidates returns, for each blank cell, the digits that none of its peers holds.
func (g Grid) Candidates() PencilMarks {
	var used [HouseCount]Digits
	for c, d := range g {
		if d != Blank {
			for _, h := range cellHouses[c] {
				used[h] |= d.Set()
			}
		}
	}
	var marks PencilMarks
	for c, d := range g {
		if h := &cellHouses[c]; d == Blank {
			marks[c] = AllDigits &^ (used[h[0]] | used[h[1]] | used[h[2]])
		}
	}
	return marks
}

// Puzzle is a grid of givens with its only solution. The solver package makes one from a Grid.
type Puzzle struct {
	Givens   Grid
	Solution Grid
}
