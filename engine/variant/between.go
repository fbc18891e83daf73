package variant

import "github.com/sudokubot/sudokubot/engine"

// Between has one line, whose ends are the circles.
const Between = "between"

var between = &rule{
	kind: Between,
	fits: func(m *Model, c *Clue) bool { return isOneLine(m, c) && len(c.Lines[0]) > 1 },
	reduce: func(m *Model, c *Clue) {
		if line := c.Lines[0]; len(line) > 2 {
			m.Conditions = append(m.Conditions, Condition{c.Area(), betweenLine(line).narrow, c})
			for _, inner := range line[1 : len(line)-1] {
				m.differ(c, engine.CellsOf(line[0], inner))
				m.differ(c, engine.CellsOf(inner, line[len(line)-1]))
			}
		}
	},
	broken: func(_ *Model, c *Clue, g *engine.Grid) (wrong engine.Cells) {
		line := c.Lines[0]
		first, last := line[0], line[len(line)-1]
		for _, inner := range line[1 : len(line)-1] {
			a, d, b := g[first], g[inner], g[last]
			outside := a != engine.Blank && b != engine.Blank && (d < min(a, b) || d > max(a, b))
			wrong = wrong.Or(filledIf(d != engine.Blank && (d == a || d == b || outside), g, engine.CellsOf(first, inner, last)))
		}
		return wrong
	},
}

type betweenLine []engine.Cell

// narrow tries each end as the low one.
func (line betweenLine) narrow(marks *engine.PencilMarks) bool {
	ends, inner := [2]engine.Cell{line[0], line[len(line)-1]}, line[1:len(line)-1]
	var keptAtEnds [2]engine.Digits
	var keptInside engine.Digits
	for low := range 2 {
		inside := span(lowest(marks[ends[low]])+1, highest(marks[ends[1-low]])-1)
		below, above := engine.AllDigits, engine.AllDigits
		for _, c := range inner {
			below &= span(1, highest(marks[c]&inside)-1)
			above &= span(lowest(marks[c]&inside)+1, engine.ClassicSize)
		}
		if below != 0 {
			keptAtEnds[low] |= below
			keptAtEnds[1-low] |= above
			keptInside |= inside
		}
	}
	marks[ends[0]] &= keptAtEnds[0]
	marks[ends[1]] &= keptAtEnds[1]
	for _, c := range inner {
		marks[c] &= keptInside
	}
	return keptInside != 0
}
