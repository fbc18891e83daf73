package logic

import "github.com/sudokubot/sudokubot/engine"

// Aligned exclusion tries every way to fill two or three base cells. A way fails if it
// leaves nothing for an excluder: a cell with few candidates that sees them all.

func (s *search) alignedPair() bool { return s.aligned(2) }

func (s *search) alignedTriplet() bool { return s.aligned(3) }

func (s *search) aligned(size int) bool {
	small := s.cellsWith(2, size)
	var bases [engine.CellCount]engine.Cell
	count := 0
	for later := range s.cellsWith(2, 9).All() {
		seen := small.And(later.Peers())
		if seen.Count() < 2 {
			continue
		}
		for _, earlier := range bases[:count] {
			excluders := seen.And(earlier.Peers())
			if excluders.Count() < 2 || size == 2 && s.unchanged(excluders.With(earlier).With(later)) {
				continue
			}
			if size == 2 && s.excludePair(earlier, later, excluders) ||
				size == 3 && s.findThird(earlier, later, small, excluders) {
				return true
			}
		}
		bases[count] = later
		count++
	}
	return false
}

func (s *search) findThird(earlier, later engine.Cell, small, excluders engine.Cells) bool {
	thirds := small.Without(earlier).Without(later)
	if s.unchanged(excluders.With(earlier).With(later)) {
		thirds = thirds.AndNot(s.searched)
	}
	// A triplet was tried already if one of this pair could be the third cell of an earlier pair.
	for _, c := range [2]engine.Cell{earlier, later} {
		if small.Has(c) && earlier.Peers().Has(later) {
			thirds = thirds.AndNot(cellsBefore[c])
		} else if small.Has(c) {
			thirds = thirds.AndNot(cellsBefore[c].And(c.Peers()))
		}
	}
	for _, c := range [2]engine.Cell{earlier, later} {
		for third := range inPeerOrder(c, thirds) {
			if common := excluders.And(third.Peers()); common.Count() >= 2 && s.excludeTriplet(earlier, later, third, common) {
				return true
			}
		}
		thirds = thirds.AndNot(c.Peers())
	}
	return false
}

// appendDigits adds the candidates of each of the cells.
func (s *slots) appendDigits(sets []engine.Digits, cells engine.Cells) []engine.Digits {
	for c := range cells.All() {
		sets = append(sets, s.digits(c))
	}
	return sets
}

// lastChoices returns the digits that one more base cell may take once the others took used.
func lastChoices(excluders []engine.Digits, used engine.Digits) engine.Digits {
	choices := engine.AllDigits
	for _, digits := range excluders {
		left := digits &^ used
		if left == 0 {
			return 0
		}
		if left&(left-1) == 0 {
			choices &^= left
		}
	}
	return choices
}

// barred returns all digits if a and b see each other, and none otherwise.
func barred(a, b engine.Cell) engine.Digits {
	if a.Peers().Has(b) {
		return engine.AllDigits
	}
	return 0
}

func (s *search) excludePair(a, b engine.Cell, excluders engine.Cells) bool {
	var buffer [20]engine.Digits
	sets, ab := s.appendDigits(buffer[:0], excluders), barred(a, b)
	var possible [2]engine.Digits
	for d := range s.digits(a).All() {
		if choices := s.digits(b) &^ (d.Set() & ab) & lastChoices(sets, d.Set()); choices != 0 {
			possible[0] |= d.Set()
			possible[1] |= choices
		}
	}
	return s.offerExclusion(AlignedPair, []engine.Cell{a, b}, possible[:], excluders)
}

func (s *search) excludeTriplet(a, b, c engine.Cell, excluders engine.Cells) bool {
	var buffer [20]engine.Digits
	sets, ab, ac, bc := s.appendDigits(buffer[:0], excluders), barred(a, b), barred(a, c), barred(b, c)
	var possible [3]engine.Digits
	for first := range s.digits(a).All() {
		for second := range (s.digits(b) &^ (first.Set() & ab)).All() {
			x, y := first.Set(), second.Set()
			if choices := s.digits(c) &^ (x&ac | y&bc) & lastChoices(sets, x|y); choices != 0 {
				possible[0] |= x
				possible[1] |= y
				possible[2] |= choices
			}
		}
	}
	return s.offerExclusion(AlignedTriplet, []engine.Cell{a, b, c}, possible[:], excluders)
}

func (s *search) offerExclusion(technique Technique, bases []engine.Cell, possible []engine.Digits, excluders engine.Cells) bool {
	var impossible engine.Digits
	for i, c := range bases {
		impossible |= s.digits(c) &^ possible[i]
	}
	if impossible == 0 {
		return false
	}
	step := Step{Technique: technique, Key: engine.CellsOf(bases...)}
	step.Cells = step.Key.Or(excluders)
	for i, c := range bases {
		step.Remove.AddAll(engine.CellsOf(c), s.digits(c)&^possible[i])
	}
	return s.offer(&step)
}
