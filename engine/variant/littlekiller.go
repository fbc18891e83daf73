package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// LittleKiller has one line, a whole diagonal from its clue, and the sum as a value.
const LittleKiller = "little-killer"

var littleKiller = &rule{
	kind: LittleKiller,
	fits: func(m *Model, c *Clue) bool {
		if !isOneLine(m, c) || len(c.Values) != 1 {
			return false
		}
		row, column, down, right := Outside(m.Size, c.Constraint)
		return distance(down, 0) == 1 && distance(right, 0) == 1 && m.entersAlong(c.Lines[0], row, column, down, right)
	},
	reduce: func(m *Model, c *Clue) { m.add(c, c.number(), weighted(1, c.Lines[0]...)) },
	broken: func(m *Model, c *Clue, g *engine.Grid) engine.Cells { return m.missing(g, c.number(), c.Lines[0]) },
}

// Outside returns where a little killer's or a sandwich's clue stands, counted from 0, and the step from there into the grid.
func Outside(size int, c engine.Constraint) (row, column, down, right int) {
	first := c.Lines[0][0]
	if len(c.Lines[0]) > 1 {
		down, right = c.Lines[0][1].Row()-first.Row(), c.Lines[0][1].Column()-first.Column()
	} else {
		// A corner is crossed from above or from below.
		down, right = 1-2*first.Row()/(size-1), 2*first.Column()/(size-1)-1
	}
	return first.Row() - down, first.Column() - right, down, right
}

func (m *Model) entersAlong(line []engine.Cell, row, column, down, right int) bool {
	return Ray(m.Size, row, column, down, right) == nil && slices.Equal(line, Ray(m.Size, row+down, column+right, down, right))
}
