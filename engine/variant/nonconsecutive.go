package variant

import (
	"iter"

	"github.com/sudokubot/sudokubot/engine"
)

// Nonconsecutive has no parts.
const Nonconsecutive = "nonconsecutive"

var nonconsecutive = ofPairs(
	rule{kind: Nonconsecutive, fits: hasNoParts},
	func(m *Model, _ *Clue) iter.Seq2[engine.Cell, engine.Cell] { return m.unmarked(Kropki) },
	func(*Clue) relation { return func(a, b int) bool { return distance(a, b) != 1 } },
)
