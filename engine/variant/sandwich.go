package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Sandwich has one line, a whole row or column from its clue, and the sum as a value.
const Sandwich = "sandwich"

var sandwich = &rule{
	kind: Sandwich,
	fits: func(m *Model, c *Clue) bool {
		if !isOneLine(m, c) || len(c.Values) != 1 {
			return false
		}
		row, column, down, right := Outside(m.Size, c.Constraint)
		return distance(down, 0)+distance(right, 0) == 1 && m.entersAlong(c.Lines[0], row, column, down, right)
	},
	reduce: func(m *Model, c *Clue) {
		s := sandwichLine{cells: c.Lines[0], inner: span(2, m.Size-1), top: engine.Digit(m.Size).Set()}
		for count := range m.Size - 1 {
			s.fillings = append(s.fillings, Combinations(s.inner, count, c.number()))
		}
		m.Conditions = append(m.Conditions, Condition{c.Area(), s.narrow, c})
	},
	broken: func(m *Model, c *Clue, g *engine.Grid) engine.Cells {
		line := c.Lines[0]
		one := slices.IndexFunc(line, func(cell engine.Cell) bool { return g[cell] == 1 })
		top := slices.IndexFunc(line, func(cell engine.Cell) bool { return int(g[cell]) == m.Size })
		if one < 0 || top < 0 {
			return engine.Cells{}
		}
		from, to := min(one, top), max(one, top)
		least, most := m.reach(g, line[from+1:to]...)
		return filledIf(c.number() < least || c.number() > most, g, engine.CellsOf(line[from:to+1]...))
	},
	name: func(c *Clue) phrase.Phrase {
		first := c.Lines[0][0]
		if first.Row() == c.Lines[0][1].Row() {
			return phrase.Of("rule.clue.sandwich-row", "Number", c.number(), "Row", first.Row()+1)
		}
		return phrase.Of("rule.clue.sandwich-column", "Number", c.number(), "Column", first.Column()+1)
	},
	sentence: func(m *Model, _ *Clue) phrase.Phrase { return phrase.Of("rule.sentence.sandwich", "Size", m.Size) },
}

type sandwichLine struct {
	cells      []engine.Cell
	inner, top engine.Digits
	// fillings has the sets that make the sum, by their size.
	fillings [][]engine.Digits
}

// narrow tries each place of the two crusts with each filling.
func (s sandwichLine) narrow(marks *engine.PencilMarks) bool {
	var has, kept [engine.ClassicSize]engine.Digits
	for i, c := range s.cells {
		has[i] = marks[c]
	}
	for from := range s.cells {
		for to := from + 1; to < len(s.cells) && has[from]&(1|s.top) != 0; to++ {
			for _, crust := range [2]engine.Digits{1, s.top} {
				other := (1 | s.top) &^ crust
				if has[from]&crust == 0 || has[to]&other == 0 {
					continue
				}
				inside, outside, fits := s.fill(&has, from, to)
				if !fits {
					continue
				}
				for i := range s.cells {
					switch {
					case i == from:
						kept[i] |= crust
					case i == to:
						kept[i] |= other
					case i > from && i < to:
						kept[i] |= inside
					default:
						kept[i] |= outside
					}
				}
			}
		}
	}
	for i, c := range s.cells {
		marks[c] &= kept[i]
	}
	return kept[0] != 0
}

// fill returns the digits that can lie between two crusts, and those that can lie beyond them.
func (s sandwichLine) fill(has *[engine.ClassicSize]engine.Digits, from, to int) (inside, outside engine.Digits, fits bool) {
	for _, filling := range s.fillings[to-from-1] {
		var placed engine.Digits
		for i := range s.cells {
			share := s.inner &^ filling
			if i > from && i < to {
				share = filling
			}
			if i == from || i == to {
				continue
			}
			if has[i]&share == 0 {
				placed = 0
				break
			}
			placed |= has[i] & share
		}
		if placed == s.inner {
			inside, outside, fits = inside|filling, outside|s.inner&^filling, true
		}
	}
	return inside, outside, fits
}
