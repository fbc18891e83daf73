package variant

import (
	"iter"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// A Clash is some filled cells that break a clue.
type Clash struct {
	Clue  *Clue
	Cells engine.Cells
}

// Phrase says, as a part of a sentence, which clue is broken and where.
func (c Clash) Phrase() phrase.Phrase {
	return phrase.Of("rule.broken", "Clue", c.Clue, "Cells", phrase.And(c.Cells.All()), "Count", c.Cells.Count())
}

// Clashes is the plain checker. It lists the houses and then the clues that a position visibly breaks,
// and a full grid with none is a solution.
func (m *Model) Clashes(g engine.Grid) (clashes []Clash) {
	for _, c := range slices.Concat(m.Houses, m.Clues) {
		cells := c.rule.broken(m, c, &g)
		if !cells.Empty() && !slices.ContainsFunc(clashes, func(said Clash) bool { return said.Cells == cells && said.Clue.Namesake(c) }) {
			clashes = append(clashes, Clash{c, cells})
		}
	}
	return clashes
}

// Candidates returns, for each blank cell, the digits that would not clash there.
func (m *Model) Candidates(g engine.Grid) (marks engine.PencilMarks) {
	clues := slices.Concat(m.Houses, m.Clues)
	for cell := range m.Cells.AndNot(g.Filled()).All() {
		marks[cell] = m.Digits
	}
	for _, c := range clues {
		reach := c.Area()
		if reach.Empty() || c.Kind == MinMax {
			reach = m.Cells
		}
		for cell := range reach.All() {
			for d := range marks[cell].All() {
				if g[cell] = d; c.rule.broken(m, c, &g).Has(cell) {
					marks[cell] &^= d.Set()
				}
				g[cell] = engine.Blank
			}
		}
	}
	return marks
}

func repeated(g *engine.Grid, cells engine.Cells) (wrong engine.Cells) {
	var holders [10]engine.Cells
	for c := range cells.All() {
		holders[g[c]] = holders[g[c]].With(c)
	}
	for _, same := range holders[1:] {
		if same.Count() > 1 {
			wrong = wrong.Or(same)
		}
	}
	return wrong
}

func failing(g *engine.Grid, pairs iter.Seq2[engine.Cell, engine.Cell], holds relation) (wrong engine.Cells) {
	for a, b := range pairs {
		if g[a] != engine.Blank && g[b] != engine.Blank && !holds(int(g[a]), int(g[b])) {
			wrong = wrong.With(a).With(b)
		}
	}
	return wrong
}

// reach returns the least and the most that some cells add up to, with any digit in a blank one.
func (m *Model) reach(g *engine.Grid, cells ...engine.Cell) (least, most int) {
	for _, c := range cells {
		if g[c] == engine.Blank {
			least, most = least+1, most+m.Size
		}
		least, most = least+int(g[c]), most+int(g[c])
	}
	return least, most
}

// missing returns the filled ones of some cells if they can no longer add up to a total.
func (m *Model) missing(g *engine.Grid, total int, cells []engine.Cell) engine.Cells {
	least, most := m.reach(g, cells...)
	return filledIf(total < least || total > most, g, engine.CellsOf(cells...))
}

func filledIf(broken bool, g *engine.Grid, cells engine.Cells) engine.Cells {
	if !broken {
		return engine.Cells{}
	}
	return cells.And(g.Filled())
}
