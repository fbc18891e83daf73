package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// fish is a digit whose places in the chosen lines lie on as many crossing lines.
type fish struct {
	subset
	digit engine.Digit
}

func (s *search) fish(technique Technique, n int) bool {
	return s.fishIn(technique, n, engine.FirstColumn, engine.FirstRow) ||
		s.fishIn(technique, n, engine.FirstRow, engine.FirstColumn)
}

func (s *search) fishIn(technique Technique, n int, firstBase, firstCover engine.House) bool {
	s.fishes = s.fishes[:0]
	for d := engine.Digit(1); d <= 9; d++ {
		if int(s.timesUsed[d]) > 9-2*n {
			continue
		}
		var lines [9]spots
		for i := range lines {
			lines[i] = s.places(firstBase+engine.House(i), d)
		}
		for _, set := range s.lockedSets(&lines, n) {
			if unionOf(&lines, allSpots&^set.chosen)&set.union != 0 {
				s.fishes = append(s.fishes, fish{set, d})
			}
		}
	}
	// The scan order has the digit innermost.
	slices.SortStableFunc(s.fishes, func(a, b fish) int { return int(a.chosen) - int(b.chosen) })
	for _, f := range s.fishes {
		step := Step{
			Technique: technique, Digits: f.digit.Set(),
			Houses: engine.Houses(f.chosen) << firstBase, Cover: engine.Houses(f.union) << firstCover,
		}
		for h := range step.Houses.All() {
			step.Cells = step.Cells.Or(s.places(h, f.digit).cells(h))
		}
		if s.offerRemoval(&step, step.Cover.Cells().AndNot(step.Cells), step.Digits) {
			return true
		}
	}
	return false
}
