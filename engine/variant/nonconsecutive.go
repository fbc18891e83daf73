package variant

import (
	"iter"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Nonconsecutive has no parts.
const Nonconsecutive = "nonconsecutive"

var nonconsecutive = ofPairs(
	rule{kind: Nonconsecutive, fits: hasNoParts, sentence: func(m *Model, _ *Clue) phrase.Phrase {
		if slices.ContainsFunc(m.Clues, func(c *Clue) bool { return c.Kind == Kropki }) {
			return phrase.Of("rule.sentence.all-white-dots", "Number", 1)
		}
		return phrase.Of("rule.sentence.nonconsecutive")
	}},
	func(m *Model, _ *Clue) iter.Seq2[engine.Cell, engine.Cell] { return m.unmarked(Kropki) },
	func(*Clue) relation { return func(a, b int) bool { return distance(a, b) != 1 } },
)
