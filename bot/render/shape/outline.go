package shape

import "github.com/sudokubot/sudokubot/engine"

// outwards has the step across each side of a cell.
var outwards = [...]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// outline runs round some cells, as one shape where they touch, at an inset from their edges.
func outline(cells engine.Cells, inset int) (lines [][]Point) {
	for c := range cells.All() {
		lines = append(lines, sides(cells, c, inset)...)
	}
	return lines
}

// sides is one cell's part of an outline.
func sides(cells engine.Cells, c engine.Cell, inset int) (lines [][]Point) {
	has := func(right, down int) bool {
		row, column := c.Row()+down, c.Column()+right
		return min(row, column) >= 0 && max(row, column) < engine.ClassicSize && cells.Has(engine.CellAt(row, column))
	}
	for _, out := range outwards {
		if has(out.X, out.Y) {
			continue
		}
		// A side stops short at an outer corner, meets the next cell's on a straight, and reaches round an inner corner.
		end := func(right, down int) Point {
			reach := Unit / 2
			if !has(right, down) {
				reach -= inset
			} else if has(right+out.X, down+out.Y) {
				reach += inset
			}
			return Centre(c).moved(out.X*(Unit/2-inset)+right*reach, out.Y*(Unit/2-inset)+down*reach)
		}
		lines = append(lines, []Point{end(out.Y, -out.X), end(-out.Y, out.X)})
	}
	return lines
}
