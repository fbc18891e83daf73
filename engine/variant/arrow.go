package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Arrow has the Cells of its circle or pill, and Lines that each start in one of them.
const Arrow = "arrow"

const longestPill = 3

var arrow = &rule{
	kind: Arrow,
	fits: func(_ *Model, c *Clue) bool {
		return !c.Cells.Empty() && c.Cells.Count() <= longestPill && len(c.Lines) > 0 &&
			!slices.ContainsFunc(c.Lines, func(line []engine.Cell) bool { return len(line) < 2 })
	},
	reduce: func(m *Model, c *Clue) {
		var pill []Term
		for cell := range c.Cells.All() {
			for i := range pill {
				pill[i].Weight *= 10
			}
			pill = append(pill, Term{cell, -1})
		}
		for _, line := range c.Lines {
			m.add(c, 0, weighted(1, line[1:]...), pill)
		}
	},
	broken: func(m *Model, c *Clue, g *engine.Grid) (wrong engine.Cells) {
		var low, high int
		for cell := range c.Cells.All() {
			least, most := m.reach(g, cell)
			low, high = low*10+least, high*10+most
		}
		for _, line := range c.Lines {
			least, most := m.reach(g, line[1:]...)
			wrong = wrong.Or(filledIf(least > high || most < low, g, c.Cells.Or(engine.CellsOf(line...))))
		}
		return wrong
	},
	sentence: func(_ *Model, c *Clue) phrase.Phrase {
		if c.Cells.Count() > 1 {
			return phrase.Of("rule.sentence.pill")
		}
		return phrase.Of("rule.sentence.arrow")
	},
}
