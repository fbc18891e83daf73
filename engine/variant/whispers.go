package variant

import (
	"iter"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Whispers has one line, and the least difference as a value.
const Whispers = "whispers"

var whispers = ofPairs(
	rule{
		kind: Whispers,
		fits: func(m *Model, c *Clue) bool { return isOneLine(m, c) && len(c.Values) == 1 && c.number() >= 0 },
		sentence: func(_ *Model, c *Clue) phrase.Phrase {
			return phrase.Of("rule.sentence.whispers", "Number", c.number())
		},
	},
	func(_ *Model, c *Clue) iter.Seq2[engine.Cell, engine.Cell] { return along(c.Lines[0]) },
	func(c *Clue) relation { return func(a, b int) bool { return distance(a, b) >= c.number() } },
)

// UsualWhisper returns the least difference on a line that states none.
func UsualWhisper(size int) int { return (size + 1) / 2 }
