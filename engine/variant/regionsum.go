package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// RegionSum has one line.
const RegionSum = "region-sum"

var regionSum = &rule{
	kind: RegionSum,
	fits: isOneLine,
	reduce: func(m *Model, c *Clue) {
		stretches := m.Stretches(c.Lines[0])
		for i, one := range stretches {
			// Each with each finds more than each with the next, but only a short line can afford it.
			for _, other := range stretches[i+1 : min(i+1+m.Size, len(stretches))] {
				m.add(c, 0, weighted(1, one...), weighted(-1, other...))
			}
		}
	},
	broken: func(m *Model, c *Clue, g *engine.Grid) (wrong engine.Cells) {
		stretches := m.Stretches(c.Lines[0])
		for _, one := range stretches {
			least, _ := m.reach(g, one...)
			for _, other := range stretches {
				_, most := m.reach(g, other...)
				wrong = wrong.Or(filledIf(least > most, g, engine.CellsOf(slices.Concat(one, other)...)))
			}
		}
		return wrong
	},
}

// Stretches cuts a line where it leaves a region. A loop is not cut where it happens to begin.
func (m *Model) Stretches(line []engine.Cell) (stretches [][]engine.Cell) {
	region := func(c engine.Cell) int {
		return slices.IndexFunc(m.regions, func(cells engine.Cells) bool { return cells.Has(c) })
	}
	for i, c := range line {
		if i == 0 || region(c) != region(line[i-1]) {
			stretches = append(stretches, nil)
		}
		stretches[len(stretches)-1] = append(stretches[len(stretches)-1], c)
	}
	if last := len(stretches) - 1; last > 0 && line[0] == line[len(line)-1] {
		stretches[0] = append(stretches[last], stretches[0][1:]...)
		return stretches[:last]
	}
	return stretches
}
