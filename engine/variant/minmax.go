package variant

import (
	"iter"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// MinMax has one of Cells, and Minimum or Maximum as a value.
const MinMax = "min-max"

// The marks of a MinMax.
const (
	Minimum = iota
	Maximum
)

var minMax = ofPairs(rule{
	kind: MinMax,
	fits: isMarkedCell,
	name: func(c *Clue) phrase.Phrase {
		return c.called([...]phrase.Code{Minimum: "rule.clue.minimum", Maximum: "rule.clue.maximum"}[c.number()])
	},
	sentence: func(_ *Model, c *Clue) phrase.Phrase {
		return phrase.Of([...]phrase.Code{Minimum: "rule.sentence.minimum", Maximum: "rule.sentence.maximum"}[c.number()])
	},
}, unlikeNeighbours, func(c *Clue) relation {
	if c.number() == Minimum {
		return func(a, b int) bool { return a < b }
	}
	return func(a, b int) bool { return a > b }
})

func unlikeNeighbours(m *Model, c *Clue) iter.Seq2[engine.Cell, engine.Cell] {
	cell, unlike := c.Cells.First(), m.Cells
	for _, other := range m.Clues {
		if other.Kind == MinMax && other.number() == c.number() {
			unlike = unlike.AndNot(other.Cells)
		}
	}
	return func(yield func(a, b engine.Cell) bool) {
		for next := range unlike.All() {
			if distance(cell.Row(), next.Row())+distance(cell.Column(), next.Column()) == 1 && !yield(cell, next) {
				return
			}
		}
	}
}
