package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Killer has a cage's Cells, and its sum as a value if it shows one.
const Killer = "killer"

var killer = &rule{
	kind: Killer,
	fits: func(_ *Model, c *Clue) bool { return !c.Cells.Empty() && len(c.Values) <= 1 },
	reduce: func(m *Model, c *Clue) {
		if len(c.Values) == 0 {
			m.differ(c, c.Cells)
			return
		}
		m.choose(c, c.Cells, Combinations(m.Digits, c.Cells.Count(), c.number()))
		m.add(c, c.number(), weighted(1, slices.Collect(c.Cells.All())...))
	},
	broken: func(m *Model, c *Clue, g *engine.Grid) engine.Cells {
		if len(c.Values) == 0 {
			return repeated(g, c.Cells)
		}
		return repeated(g, c.Cells).Or(m.missing(g, c.number(), slices.Collect(c.Cells.All())))
	},
	name: func(c *Clue) phrase.Phrase {
		if len(c.Values) == 0 {
			return c.called("rule.clue.cage")
		}
		return c.called("rule.clue.killer")
	},
}
