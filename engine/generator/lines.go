package generator

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// lineLengths has the cells in one line of each kind, with its bulb or circle.
var lineLengths = [kindLimit]span{
	Thermo: {3, 6}, Arrow: {3, 4}, Whispers: {4, 7}, Renban: {3, 5},
	Mini | Thermo: {3, 4}, Mini | Arrow: {3, 4}, Mini | Whispers: {3, 6}, Mini | Renban: {3, 4},
}

const (
	// coverage is the percentage of the cells at which there are lines enough, and leastCoverage the least that will do.
	coverage, leastCoverage = 52, 42
	// Up to longCoverage, lines are of the longer half of their lengths.
	longCoverage = 30
	// A layout ends after this many lines that found no room or left no solution.
	mostSetbacks = 16
)

// lines draws lines in a symmetrical pattern, and keeps each set of them that still leaves a solution.
func (s *setter) lines() (p engine.Puzzle, ok bool) {
	symmetries := []Symmetry{HalfTurn, HalfTurn, Mirror, QuarterTurn}
	symmetry := symmetries[s.random.IntN(len(symmetries))]
	var clues []engine.Constraint
	var used engine.Cells
	covered := func() int { return 100 * used.Count() / s.cells.Count() }
	for setbacks := 0; covered() < coverage && setbacks < mostSetbacks; {
		lengths := lineLengths[s.kind]
		// The long lines go first, while there is room.
		if covered() < longCoverage {
			lengths.fewest = (lengths.fewest + lengths.most + 1) / 2
		}
		lines, taken := s.findRoom(used, s.within(lengths), symmetry)
		if lines == nil {
			setbacks++
			continue
		}
		more := slices.Clone(clues)
		for _, line := range lines {
			more = append(more, s.clueOn(line))
		}
		if next, possible := s.solved(nil, more...); possible {
			p, clues, used = next, more, taken
		} else {
			setbacks++
		}
	}
	return p, covered() >= leastCoverage
}

// findRoom returns a line and its copies that fit among the cells in use, if it finds any, and the cells then taken.
func (s *setter) findRoom(used engine.Cells, length int, symmetry Symmetry) ([][]engine.Cell, engine.Cells) {
	const walks = 200
	for range walks {
		lines := s.images(s.walk(used, length), symmetry)
		if taken, fit := laid(lines, used); fit {
			return lines, taken
		}
	}
	return nil, used
}

func (s *setter) clueOn(line []engine.Cell) engine.Constraint {
	clue := engine.Constraint{Kind: ruleNames[s.kind.Rule()], Lines: [][]engine.Cell{line}}
	switch clue.Kind {
	case variant.Arrow:
		clue.Cells = engine.CellsOf(line[0])
	case variant.Whispers:
		clue.Values = []int{variant.UsualWhisper(s.size)}
	}
	return clue
}

// turns has the changes of heading to draw from, in eighths. Lines mostly run straight, and never double back.
var turns = [...]int{0, 0, 0, 0, 0, 0, 2, 2, -2, -2, 1, -1}

// walk returns a line through free cells that never runs alongside itself, or nil if it was blocked.
func (s *setter) walk(used engine.Cells, length int) []engine.Cell {
	line := []engine.Cell{s.anyOf(s.cells.AndNot(used))}
	facing := 2 * s.random.IntN(len(compass)/2)
	for len(line) < length {
		last := line[len(line)-1]
		facing = (facing + len(compass) + turns[s.random.IntN(len(turns))]) % len(compass)
		next, inside := compass[facing].from(last, s.size)
		if !inside || used.Has(next) || slices.Contains(line, next) || !acrossEdges[next].And(engine.CellsOf(line...)).Without(last).Empty() {
			return nil
		}
		line = append(line, next)
	}
	return line
}

// images returns a line and its copies under a symmetry.
func (s *setter) images(line []engine.Cell, symmetry Symmetry) (lines [][]engine.Cell) {
	for len(line) > 0 && (lines == nil || engine.CellsOf(line...) != engine.CellsOf(lines[0]...)) {
		lines = append(lines, line)
		line = slices.Clone(line)
		for i, c := range line {
			line[i] = symmetry.imageIn(s.size, c)
		}
	}
	return lines
}

// laid adds lines to the cells in use. They do not fit if one meets another, or slants between two cells that are taken.
func laid(lines [][]engine.Cell, used engine.Cells) (taken engine.Cells, fit bool) {
	for _, line := range lines {
		area := engine.CellsOf(line...)
		if !area.And(used).Empty() {
			return used, false
		}
		used = used.Or(area)
		for i, b := range line[1:] {
			if corners := acrossEdges[line[i]].And(acrossEdges[b]); corners.And(used).Count() == 2 {
				return used, false
			}
		}
	}
	return used, len(lines) > 0
}
