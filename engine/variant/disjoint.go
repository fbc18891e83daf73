package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// Disjoint has no parts.
const Disjoint = "disjoint"

var disjoint = &rule{
	kind: Disjoint,
	fits: hasNoParts,
	reduce: func(m *Model, c *Clue) {
		for _, cells := range m.places() {
			m.differ(c, cells)
		}
	},
	broken: func(m *Model, _ *Clue, g *engine.Grid) (wrong engine.Cells) {
		for _, cells := range m.places() {
			wrong = wrong.Or(repeated(g, cells))
		}
		return wrong
	},
}

// places returns the first cell of every region, then the second of each, and so on.
func (m *Model) places() []engine.Cells {
	places := make([]engine.Cells, m.Size)
	for _, region := range m.regions {
		for i, cell := range slices.Collect(region.All()) {
			places[i] = places[i].With(cell)
		}
	}
	return places
}
