package variant

import "github.com/sudokubot/sudokubot/engine"

// Renban has one line.
const Renban = "renban"

var renban = &rule{
	kind: Renban,
	fits: isOneLine,
	reduce: func(m *Model, c *Clue) {
		var runs []engine.Digits
		for low, high := 1, c.Area().Count(); high <= m.Size; low, high = low+1, high+1 {
			runs = append(runs, span(low, high))
		}
		m.choose(c, c.Area(), runs)
	},
	broken: func(_ *Model, c *Clue, g *engine.Grid) engine.Cells {
		wrong, length := repeated(g, c.Area()), c.Area().Count()
		for _, a := range c.Lines[0] {
			for _, b := range c.Lines[0] {
				if g[a] != engine.Blank && int(g[b])-int(g[a]) >= length {
					wrong = wrong.With(a).With(b)
				}
			}
		}
		return wrong
	},
}
