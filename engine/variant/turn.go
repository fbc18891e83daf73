package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// A Turn is one of the eight ways to turn or mirror a square. The zero value leaves it as it is.
type Turn uint8

// The bits of a Turn, in the order in which they act.
const (
	swapAxes Turn = 1 << iota
	flipRows
	flipColumns
	turnCount
)

// Cell returns where a cell goes in a grid of a size.
func (t Turn) Cell(size int, c engine.Cell) engine.Cell {
	row, column := c.Row(), c.Column()
	if t&swapAxes != 0 {
		row, column = column, row
	}
	if t&flipRows != 0 {
		row = size - 1 - row
	}
	if t&flipColumns != 0 {
		column = size - 1 - column
	}
	return engine.CellAt(row, column)
}

// Turns lists the ways in which the model's puzzles can be turned and still say the same, from the one that does nothing.
// Boxes must stay boxes, a pill must read the same way, and disjoint groups must keep their cells. A guest's text may speak of any direction.
func (m *Model) Turns() (turns []Turn) {
	for t := range turnCount {
		if m.allows(t) {
			turns = append(turns, t)
		}
	}
	return turns
}

func (m *Model) allows(t Turn) bool {
	if m.Rules.IsGuest() {
		return t == 0
	}
	turned := &Model{Size: m.Size, regions: t.areas(m.Size, m.regions)}
	if !isJigsaw(m.Rules) && !m.hasNoRegions() && !slices.Equal(turned.regions, m.regions) {
		return false
	}
	return !slices.ContainsFunc(m.Clues, func(c *Clue) bool {
		switch c.Kind {
		case Arrow:
			return !slices.IsSorted(t.line(m.Size, slices.Collect(c.Cells.All())))
		case Disjoint, RegionSum:
			if m.hasNoRegions() {
				return t&swapAxes != 0
			}
			return c.Kind == Disjoint && !slices.Equal(t.areas(m.Size, m.places()), Turn(0).areas(m.Size, turned.places()))
		}
		return false
	})
}

// Apply returns a puzzle turned. The turn must be one of its model's Turns.
func (t Turn) Apply(p engine.Puzzle) (turned engine.Puzzle) {
	if t == 0 {
		return p
	}
	size, regions, constraints := p.Rules.Size(), p.Rules.Regions(), p.Rules.Constraints()
	for c := range p.Rules.Cells().All() {
		to := t.Cell(size, c)
		turned.Givens[to], turned.Solution[to] = p.Givens[c], p.Solution[c]
	}
	for i, c := range constraints {
		constraints[i].Cells = t.area(size, c.Cells)
		for k, line := range c.Lines {
			c.Lines[k] = t.line(size, line)
		}
	}
	if !slices.Equal(regions, Rows(size)) {
		regions = t.areas(size, regions)
	}
	turned.Rules, _ = engine.NewRules(size, regions, constraints...) // turning keeps every cell in the grid
	return turned
}

func (t Turn) line(size int, cells []engine.Cell) (turned []engine.Cell) {
	for _, c := range cells {
		turned = append(turned, t.Cell(size, c))
	}
	return turned
}

func (t Turn) area(size int, cells engine.Cells) engine.Cells {
	return engine.CellsOf(t.line(size, slices.Collect(cells.All()))...)
}

// areas returns them in the order of their first cells.
func (t Turn) areas(size int, areas []engine.Cells) (turned []engine.Cells) {
	for _, cells := range areas {
		turned = append(turned, t.area(size, cells))
	}
	slices.SortFunc(turned, func(a, b engine.Cells) int { return int(a.First()) - int(b.First()) })
	return turned
}

func (m *Model) hasNoRegions() bool { return len(m.Houses) == 2*m.Size }
