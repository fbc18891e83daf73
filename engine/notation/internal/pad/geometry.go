package pad

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
)

type point = guest.Point

// pixel is the unit of thicknesses and font sizes.
const pixel = 1.0 / 64

func plus(p, q point) point               { return point{X: p.X + q.X, Y: p.Y + q.Y} }
func minus(p, q point) point              { return point{X: p.X - q.X, Y: p.Y - q.Y} }
func scaled(p point, by float64) point    { return point{X: p.X * by, Y: p.Y * by} }
func length(p point) float64              { return math.Hypot(p.X, p.Y) }
func distance(p, q point) float64         { return length(minus(p, q)) }
func between(p, q point, t float64) point { return plus(p, scaled(minus(q, p), t)) }

// towards goes some way from a point in the direction of another.
func towards(p, q point, way float64) point { return between(p, q, way/max(distance(p, q), 1e-9)) }

// turned turns a point clockwise around the origin.
func turned(p point, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{X: p.X*cos - p.Y*sin, Y: p.X*sin + p.Y*cos}
}

// middleOf returns the middle of the square that a point is in, within the grid or not.
func middleOf(p point) point { return point{X: math.Floor(p.X) + 0.5, Y: math.Floor(p.Y) + 0.5} }

func centreOf(c engine.Cell) point {
	return point{X: float64(c.Column()) + 0.5, Y: float64(c.Row()) + 0.5}
}

// pointOf reads a row and a column.
func pointOf(value any) (point, bool) {
	pair := listOf(value)
	if len(pair) < 2 {
		return point{}, false
	}
	y, hasRow := numberOf(pair[0])
	x, hasColumn := numberOf(pair[1])
	return point{X: x, Y: y}, hasRow && hasColumn
}

func pointsOf(value any) (points []point) {
	for _, item := range listOf(value) {
		if p, ok := pointOf(item); ok {
			points = append(points, p)
		}
	}
	return points
}

// sides lead from a square to its neighbours.
var sides = []point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

func (s *Sheet) cellAt(p point) (engine.Cell, bool) {
	if size := float64(s.Size); p.X >= 0 && p.Y >= 0 && p.X < size && p.Y < size {
		return engine.CellAt(int(p.Y), int(p.X)), true
	}
	return 0, false
}

// cellsAround returns the one cell that has a point as its middle, the two that have it on their edge or the four at its corner.
func (s *Sheet) cellsAround(p point) (cells engine.Cells) {
	const slack = 0.12
	exact := point{X: math.Round(p.X*2) / 2, Y: math.Round(p.Y*2) / 2}
	if distance(p, exact) > slack {
		return cells
	}
	for _, side := range sides {
		c, inside := s.cellAt(plus(exact, turned(scaled(side, 0.25), 45)))
		if !inside {
			return engine.Cells{}
		}
		cells = cells.With(c)
	}
	return cells
}

// cellsAlong follows a line from cell to cell. It returns nil unless the line keeps to their middles, but for its ends.
func (s *Sheet) cellsAlong(line []point) (cells []engine.Cell) {
	const slack = 0.36
	at := middleOf(line[0])
	visit := func() bool {
		c, inside := s.cellAt(at)
		cells = append(cells, c)
		return inside && len(cells) <= 2*engine.CellCount
	}
	if !visit() {
		return nil
	}
	for i, p := range line {
		way := minus(middleOf(p), at)
		steps := max(math.Abs(way.X), math.Abs(way.Y))
		straight := way.X*way.Y == 0 || math.Abs(way.X) == math.Abs(way.Y)
		off := minus(p, middleOf(p))
		if limit := max(math.Abs(off.X), math.Abs(off.Y)); !straight || limit > 0.49 || limit > slack && i > 0 && i < len(line)-1 {
			return nil
		}
		for step := 0.0; step < steps; step++ {
			if at = middleOf(plus(at, scaled(way, 1/steps))); !visit() {
				return nil
			}
		}
	}
	return cells
}

// patches splits cells into those that hang together across edges.
func (s *Sheet) patches(cells engine.Cells) (patches []engine.Cells) {
	for !cells.Empty() {
		patch := []engine.Cell{cells.First()}
		for i := 0; i < len(patch); i++ {
			for _, side := range sides {
				if c, inside := s.cellAt(plus(centreOf(patch[i]), side)); inside && cells.Has(c) && !slices.Contains(patch, c) {
					patch = append(patch, c)
				}
			}
		}
		patches, cells = append(patches, engine.CellsOf(patch...)), cells.AndNot(engine.CellsOf(patch...))
	}
	return patches
}
