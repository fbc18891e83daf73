package variant

import "github.com/sudokubot/sudokubot/engine/phrase"

// Kropki has a dot's two Cells, and as values its difference or ratio and then its colour.
// With no cells, it says that no neighbours without a dot have that difference or ratio.
const Kropki = "kropki"

// The colours of a dot.
const (
	White = iota
	Black
)

var kropki = ofPairs(rule{
	kind: Kropki,
	fits: func(_ *Model, c *Clue) bool {
		return (c.Cells.Empty() || c.Cells.Count() == 2) && len(c.Values) == 2 && c.number() >= 0 && c.Values[1]&^Black == 0
	},
	name: func(c *Clue) phrase.Phrase {
		if c.Cells.Empty() {
			return phrase.Of("rule.clue.no-dot")
		}
		return c.called([...]phrase.Code{White: "rule.clue.white-dot", Black: "rule.clue.black-dot"}[c.Values[1]])
	},
	sentence: func(_ *Model, c *Clue) phrase.Phrase {
		codes := [...]phrase.Code{White: "rule.sentence.white-dot", Black: "rule.sentence.black-dot"}
		switch {
		case c.Cells.Empty():
			codes = [...]phrase.Code{White: "rule.sentence.all-white-dots", Black: "rule.sentence.all-black-dots"}
		case c.number() != UsualDot(c.Values[1]):
			return phrase.Of([...]phrase.Code{White: "rule.sentence.numbered-white-dot", Black: "rule.sentence.numbered-black-dot"}[c.Values[1]])
		}
		return phrase.Of(codes[c.Values[1]], "Number", c.number())
	},
}, onEdge, func(c *Clue) relation {
	return func(a, b int) bool {
		dotted := distance(a, b) == c.number()
		if c.Values[1] == Black {
			dotted = a == b*c.number() || b == a*c.number()
		}
		return dotted != c.Cells.Empty()
	}
})

// UsualDot returns the difference or ratio of a dot that shows no number.
func UsualDot(colour int) int { return [...]int{White: 1, Black: 2}[colour] }
