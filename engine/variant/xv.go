package variant

import "github.com/sudokubot/sudokubot/engine/phrase"

// XV has two Cells, and their sum as a value. With no parts, it says that no other neighbours have either sum.
const XV = "xv"

// The sums of the two letters.
const (
	X = 10
	V = 5
)

var xv = ofPairs(rule{
	kind: XV,
	fits: func(m *Model, c *Clue) bool {
		return hasNoParts(m, c) || c.Cells.Count() == 2 && (c.number() == X || c.number() == V)
	},
	name: func(c *Clue) phrase.Phrase {
		switch c.number() {
		case X:
			return c.called("rule.clue.x")
		case V:
			return c.called("rule.clue.v")
		}
		return phrase.Of("rule.clue.no-xv")
	},
	sentence: func(_ *Model, c *Clue) phrase.Phrase {
		if c.Cells.Empty() {
			return phrase.Of("rule.sentence.all-xv")
		}
		return phrase.Of("rule.sentence.xv")
	},
}, onEdge, func(c *Clue) relation {
	if c.Cells.Empty() {
		return func(a, b int) bool { return a+b != X && a+b != V }
	}
	return func(a, b int) bool { return a+b == c.number() }
})
