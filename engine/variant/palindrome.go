package variant

import (
	"iter"

	"github.com/sudokubot/sudokubot/engine"
)

// Palindrome has one line.
const Palindrome = "palindrome"

var palindrome = ofPairs(
	rule{kind: Palindrome, fits: isOneLine},
	func(_ *Model, c *Clue) iter.Seq2[engine.Cell, engine.Cell] {
		return func(yield func(a, b engine.Cell) bool) {
			for line := c.Lines[0]; len(line) > 1 && yield(line[0], line[len(line)-1]); {
				line = line[1 : len(line)-1]
			}
		}
	},
	equal,
)

func equal(*Clue) relation { return func(a, b int) bool { return a == b } }
