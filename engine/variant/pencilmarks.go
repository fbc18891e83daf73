package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// PencilMarks has one of Cells, and as values the digits that the setter leaves it.
const PencilMarks = "pencil-marks"

var pencilMarks = &rule{
	kind: PencilMarks,
	fits: func(m *Model, c *Clue) bool {
		return c.Cells.Count() == 1 && len(c.Values) > 0 && m.areDigits(c.Values)
	},
	reduce: func(m *Model, c *Clue) { m.limit(c, c.Cells.First(), digitsOf(c.Values)) },
	broken: func(_ *Model, c *Clue, g *engine.Grid) engine.Cells {
		return filledIf(!slices.Contains(c.Values, int(g[c.Cells.First()])), g, c.Cells)
	},
}
