package logic

import "github.com/sudokubot/sudokubot/engine"

// digitsByPlace returns the candidates of each cell of h.
func (s *slots) digitsByPlace(h engine.House) (sets [9]spots) {
	for i := range sets {
		sets[i] = s[h.Cell(i)]
	}
	return sets
}

// unionOf joins the chosen sets.
func unionOf(sets *[9]spots, chosen spots) (union spots) {
	for ; chosen != 0; chosen &= chosen - 1 {
		union |= sets[chosen.first()]
	}
	return union
}

func (s *search) nakedSet(technique Technique, n int) bool {
	for h := range inBoxColumnRowOrder(s.housesWithSubsets()) {
		if int(s.openIn[h]) < 2*n {
			continue
		}
		sets := s.digitsByPlace(h)
		for _, set := range s.lockedSets(&sets, n) {
			others := unionOf(s.placesByDigit(h), set.union) &^ set.chosen
			if others == 0 {
				continue
			}
			step := Step{Technique: technique, Digits: engine.Digits(set.union), Houses: h.Set(), Cells: set.chosen.cells(h)}
			if s.offerRemoval(&step, others.cells(h), step.Digits) {
				return true
			}
		}
	}
	return false
}

func (s *search) hiddenSet(technique Technique, n int) bool {
	for h := range inBoxColumnRowOrder(s.housesWithSubsets()) {
		if int(s.openIn[h]) <= 2*n {
			continue
		}
		for _, set := range s.lockedSets(s.placesByDigit(h), n) {
			sets := s.digitsByPlace(h)
			others := unionOf(&sets, set.union) &^ set.chosen
			if others == 0 {
				continue
			}
			step := Step{Technique: technique, Digits: engine.Digits(set.chosen), Houses: h.Set(), Cells: set.union.cells(h)}
			if s.offerRemoval(&step, step.Cells, engine.Digits(others)) {
				return true
			}
		}
	}
	return false
}

// directHiddenSet finds a hidden set that leaves another digit one place in the same house.
func (s *search) directHiddenSet(technique Technique, n int) bool {
	for h := range inBoxColumnRowOrder(s.housesWithSubsets()) {
		if int(s.openIn[h]) <= n {
			continue
		}
		sets := s.placesByDigit(h)
		for _, set := range s.lockedSets(sets, n) {
			for i, places := range sets {
				if left := places &^ set.union; left.count() == 1 && left != places {
					return s.offer(&Step{
						Technique: technique, Digits: engine.Digits(set.chosen), Houses: h.Set(), Cells: set.union.cells(h),
						Place: engine.Candidate{Cell: h.Cell(left.first()), Digit: engine.Digit(i + 1)},
					})
				}
			}
		}
	}
	return false
}
