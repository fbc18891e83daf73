package generator

import "github.com/sudokubot/sudokubot/engine"

// acrossEdges has each cell's neighbours in the largest grid.
var acrossEdges = func() (all [engine.CellCount]engine.Cells) {
	for c := range engine.AllCells().All() {
		for i := 0; i < len(compass); i += 2 {
			if next, inside := compass[i].from(c, engine.ClassicSize); inside {
				all[c] = all[c].With(next)
			}
		}
	}
	return all
}()

// heading is one step, so many rows down and columns to the right.
type heading struct{ down, right int }

// compass goes clockwise from north, so the odd headings are slanted.
var compass = [...]heading{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

func (h heading) from(c engine.Cell, size int) (next engine.Cell, inside bool) {
	row, column := c.Row()+h.down, c.Column()+h.right
	return engine.CellAt(row, column), min(row, column) >= 0 && max(row, column) < size
}

// beside returns the cells that share an edge with an area.
func (s *setter) beside(area engine.Cells) (around engine.Cells) {
	for c := range area.All() {
		around = around.Or(acrossEdges[c])
	}
	return around.And(s.cells).AndNot(area)
}

// opposite returns an area after a half turn of the grid.
func (s *setter) opposite(area engine.Cells) (turned engine.Cells) {
	for c := range area.All() {
		turned = turned.With(HalfTurn.imageIn(s.size, c))
	}
	return turned
}

func (s *setter) connected(area engine.Cells) bool {
	reached := engine.CellsOf(area.First())
	for more := reached; !more.Empty(); more = s.beside(reached).And(area) {
		reached = reached.Or(more)
	}
	return reached == area
}

// perimeter counts the edges on an area's outline.
func perimeter(area engine.Cells) (edges int) {
	for c := range area.All() {
		edges += 4 - acrossEdges[c].And(area).Count()
	}
	return edges
}
