package variant

import (
	"iter"

	"github.com/sudokubot/sudokubot/engine"
)

// Clone has two Lines, which are equal cell for cell. They need not be paths.
const Clone = "clone"

var clone = ofPairs(
	rule{kind: Clone, fits: func(_ *Model, c *Clue) bool {
		return len(c.Lines) == 2 && len(c.Lines[0]) > 0 && len(c.Lines[0]) == len(c.Lines[1])
	}},
	func(_ *Model, c *Clue) iter.Seq2[engine.Cell, engine.Cell] {
		return func(yield func(a, b engine.Cell) bool) {
			for i, cell := range c.Lines[0] {
				if !yield(cell, c.Lines[1][i]) {
					return
				}
			}
		}
	},
	equal,
)
