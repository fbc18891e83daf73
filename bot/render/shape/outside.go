package shape

import (
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

var (
	outsideSum = &Style{Name: "outside", Form: Label, Ink: Black, Font: Bold, Size: 42}
	crowdedSum = &Style{Name: "outside", Form: Label, Ink: Black, Font: Bold, Size: 32}
	pointer    = &Style{Name: "pointer", Form: Line, Stroke: Black, Width: 4}
)

// sharesItsPlace reports whether another clue stands by the same cell outside the grid.
func (s *sketch) sharesItsPlace(c engine.Constraint) bool {
	row, column, _, _ := variant.Outside(s.size, c)
	there := 0
	for _, other := range slices.Concat(s.ofKind(variant.LittleKiller), s.ofKind(variant.Sandwich)) {
		if r, c, _, _ := variant.Outside(s.size, other); r == row && c == column {
			there++
		}
	}
	return there > 1
}

// littleKillers point at the corner where their diagonal enters.
func (s *sketch) littleKillers(clues []engine.Constraint) {
	for _, c := range clues {
		_, _, down, right := variant.Outside(s.size, c)
		back := func(way int) Point { return Centre(c.Lines[0][0]).moved(-right*(Unit/2+way), -down*(Unit/2+way)) }
		style, at, tail := outsideSum, back(47), back(25)
		if s.sharesItsPlace(c) {
			style, at, tail = crowdedSum, back(28), back(16)
			if at.Y < 0 || at.Y > s.size*Unit {
				at.Y -= down * 8
			} else {
				at.X -= right * 12
			}
		}
		s.add(style.at(at, strconv.Itoa(c.Values[0])), pointer.along([]Point{tail, back(6)}, barbs(tail, back(6), 13)))
	}
}

func (s *sketch) sandwiches(clues []engine.Constraint) {
	for _, c := range clues {
		_, _, down, right := variant.Outside(s.size, c)
		way := Unit/2 + 34
		if s.sharesItsPlace(c) {
			way += 52
		}
		s.add(outsideSum.at(Centre(c.Lines[0][0]).moved(-right*way, -down*way), strconv.Itoa(c.Values[0])))
	}
}
