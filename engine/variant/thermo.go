package variant

import "github.com/sudokubot/sudokubot/engine"

// Thermo has one line, from its bulb. One that forks is several.
const Thermo = "thermo"

var thermo = &rule{
	kind: Thermo,
	fits: isOneLine,
	reduce: func(m *Model, c *Clue) {
		m.differ(c, c.Area())
		for a, b := range along(c.Lines[0]) {
			m.relate(c, a, b, func(a, b int) bool { return a < b })
		}
	},
	broken: func(m *Model, c *Clue, g *engine.Grid) (wrong engine.Cells) {
		for i, a := range c.Lines[0] {
			if above := len(c.Lines[0]) - 1 - i; g[a] != engine.Blank && (int(g[a]) <= i || int(g[a])+above > m.Size) {
				wrong = wrong.With(a)
			}
			for skipped, b := range c.Lines[0][i+1:] {
				if g[a] != engine.Blank && g[b] != engine.Blank && int(g[b])-int(g[a]) <= skipped {
					wrong = wrong.With(a).With(b)
				}
			}
		}
		return wrong
	},
}
