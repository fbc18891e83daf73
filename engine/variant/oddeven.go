package variant

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// OddEven has one of Cells, and Even or Odd as a value.
const OddEven = "odd-even"

// What is left of a digit after halving.
const (
	Even = iota
	Odd
)

var oddEven = &rule{
	kind: OddEven,
	fits: isMarkedCell,
	reduce: func(m *Model, c *Clue) {
		m.limit(c, c.Cells.First(), [...]engine.Digits{Even: 0b010101010, Odd: 0b101010101}[c.number()])
	},
	broken: func(_ *Model, c *Clue, g *engine.Grid) engine.Cells {
		return filledIf(int(g[c.Cells.First()])%2 != c.number(), g, c.Cells)
	},
	name: func(c *Clue) phrase.Phrase {
		return c.called([...]phrase.Code{Even: "rule.clue.even", Odd: "rule.clue.odd"}[c.number()])
	},
	sentence: func(_ *Model, c *Clue) phrase.Phrase {
		return phrase.Of([...]phrase.Code{Even: "rule.sentence.even", Odd: "rule.sentence.odd"}[c.number()])
	},
}
