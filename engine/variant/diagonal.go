package variant

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Diagonal has the Cells of one long diagonal.
const Diagonal = "diagonal"

var diagonal = ofGroup(rule{
	kind: Diagonal,
	fits: func(m *Model, c *Clue) bool {
		return c.Cells == RisingDiagonal(m.Size).Cells || c.Cells == FallingDiagonal(m.Size).Cells
	},
	name: func(c *Clue) phrase.Phrase {
		if c.Cells.Has(0) {
			return phrase.Of("rule.clue.falling-diagonal")
		}
		return phrase.Of("rule.clue.rising-diagonal")
	},
})

// RisingDiagonal runs from the bottom left.
func RisingDiagonal(size int) engine.Constraint {
	return engine.Constraint{Kind: Diagonal, Cells: engine.CellsOf(Ray(size, size-1, 0, -1, 1)...)}
}

// FallingDiagonal runs from the top left.
func FallingDiagonal(size int) engine.Constraint {
	return engine.Constraint{Kind: Diagonal, Cells: engine.CellsOf(Ray(size, 0, 0, 1, 1)...)}
}
