package variant

import (
	"reflect"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// The kinds of the clues that stand for a grid's own houses. An irregular region's is Jigsaw.
const (
	Row    = "row"
	Column = "column"
	Box    = "box"
)

// A Clue is one constraint, or one house, whose only value is its number from 1.
type Clue struct {
	engine.Constraint
	rule *rule
}

// Area returns the cells that the clue is drawn on. A rule of the whole grid has none.
func (c *Clue) Area() engine.Cells { return c.Cells.Or(engine.CellsOf(slices.Concat(c.Lines...)...)) }

// Phrase names the clue within a sentence, as "row 3" or "the 15 cage at r1c1".
func (c *Clue) Phrase() phrase.Phrase {
	if c.rule.name != nil {
		return c.rule.name(c)
	}
	return c.called("rule.clue." + phrase.Code(c.Kind))
}

// Namesake reports whether two clues go by one name, as the branches of a forked thermometer do.
func (c *Clue) Namesake(other *Clue) bool {
	return c == other || c.Kind == other.Kind && reflect.DeepEqual(c.Phrase(), other.Phrase())
}

// called offers a name the clue's first cell, all its cells and its first value.
func (c *Clue) called(code phrase.Code) phrase.Phrase {
	first := c.Cells.First()
	if c.Cells.Empty() && len(c.Lines) > 0 && len(c.Lines[0]) > 0 {
		first = c.Lines[0][0]
	}
	return phrase.Of(code, "Cell", first, "Cells", phrase.And(c.Cells.All()), "Number", c.number())
}

// Sentence states the rule that a clue follows.
func (m *Model) Sentence(c *Clue) phrase.Phrase {
	if c.rule.sentence != nil {
		return c.rule.sentence(m, c)
	}
	return phrase.Of("rule.sentence." + phrase.Code(c.Kind))
}

// number returns the first value, or 0.
func (c *Clue) number() int {
	if len(c.Values) == 0 {
		return 0
	}
	return c.Values[0]
}

func hasNoParts(_ *Model, c *Clue) bool { return c.Area().Empty() && len(c.Values) == 0 }

func isOneLine(_ *Model, c *Clue) bool { return len(c.Lines) == 1 && len(c.Lines[0]) > 0 }

// isMarkedCell is for one cell with one of two marks.
func isMarkedCell(_ *Model, c *Clue) bool {
	return c.Cells.Count() == 1 && len(c.Values) == 1 && c.number()&^1 == 0
}

// ends returns the cells of a clue that has two.
func (c *Clue) ends() (a, b engine.Cell) {
	return c.Cells.First(), c.Cells.Without(c.Cells.First()).First()
}
