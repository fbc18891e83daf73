package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// Quadruple has the Cells around a corner, and the digits as values.
const Quadruple = "quadruple"

var quadruple = &rule{
	kind: Quadruple,
	fits: func(m *Model, c *Clue) bool {
		return !c.Cells.Empty() && c.Cells.Count() <= 4 && len(c.Values) <= c.Cells.Count() && m.areDigits(c.Values)
	},
	reduce: func(m *Model, c *Clue) {
		var times [10]int
		for _, d := range c.Values {
			times[d]++
		}
		listed := digitsOf(c.Values)
		for d := range listed.All() {
			m.Needs = append(m.Needs, Need{c.Cells, d, times[d], c})
		}
		if len(c.Values) < c.Cells.Count() {
			return
		}
		for cell := range c.Cells.All() {
			m.limit(c, cell, listed)
		}
		if listed.Count() == len(c.Values) {
			m.choose(c, c.Cells, []engine.Digits{listed})
		}
	},
	broken: func(_ *Model, c *Clue, g *engine.Grid) engine.Cells {
		wanted, blanks := slices.Clone(c.Values), 0
		for cell := range c.Cells.All() {
			if g[cell] == engine.Blank {
				blanks++
			} else if i := slices.Index(wanted, int(g[cell])); i >= 0 {
				wanted = slices.Delete(wanted, i, i+1)
			}
		}
		return filledIf(len(wanted) > blanks, g, c.Cells)
	},
}

func (m *Model) areDigits(values []int) bool {
	return !slices.ContainsFunc(values, func(d int) bool { return d < 1 || d > m.Size })
}

func digitsOf(values []int) (digits engine.Digits) {
	for _, d := range values {
		digits |= engine.Digit(d).Set()
	}
	return digits
}
