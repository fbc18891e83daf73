package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// impossible refuses the first clue that no digits could satisfy, even in an empty grid.
func (m *Model) impossible() *engine.Refusal {
	for _, g := range m.Groups {
		if g.Cells.Count() > m.Size {
			return engine.Refuse(CauseBadRule, "rule.too-many-cells", "Clue", g.Clue, "Count", g.Cells.Count(), "Size", m.Size)
		}
	}
	for _, s := range m.Sets {
		if n := s.Cells.Count(); len(s.Options) == 0 {
			return unmadeSum(s.Clue, n, int(digitSums[span(1, n)]), int(digitSums[span(m.Size-n+1, m.Size)]))
		}
	}
	for _, s := range m.Sums {
		var least, most int
		for _, t := range s.Terms {
			least, most = least+min(t.Weight, t.Weight*m.Size), most+max(t.Weight, t.Weight*m.Size)
		}
		switch {
		case s.Total >= least && s.Total <= most:
		case len(s.Clue.Values) > 0:
			return unmadeSum(s.Clue, len(s.Terms), least, most)
		default:
			return unsatisfiable(s.Clue)
		}
	}
	for _, p := range m.Pairs {
		if slices.Max(p.WithA[:]) == 0 {
			return unsatisfiable(p.Clue)
		}
	}
	for _, c := range m.Conditions {
		if marks := m.open(); !c.Narrow(&marks) {
			return unsatisfiable(c.Clue)
		}
	}
	return nil
}

func unmadeSum(c *Clue, count, least, most int) *engine.Refusal {
	return engine.Refuse(CauseBadRule, "rule.unmade-sum", "Clue", c, "Count", count, "Least", least, "Most", most)
}

func unsatisfiable(c *Clue) *engine.Refusal {
	return engine.Refuse(CauseBadRule, "rule.unsatisfiable", "Clue", c)
}

// open returns every digit in every cell.
func (m *Model) open() (marks engine.PencilMarks) {
	for c := range m.Cells.All() {
		marks[c] = m.Digits
	}
	return marks
}
