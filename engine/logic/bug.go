package logic

import "github.com/sudokubot/sudokubot/engine"

// bug finds a bivalue universal grave: without a few surplus candidates, the
// position would have two solutions or none, so one of them is true.
func (s *search) bug() bool {
	surplus, first, ok := s.bugSurplus()
	if !ok {
		return false
	}
	step := Step{Technique: BUG, Type: 1, Cells: s.open, Key: surplus.Cells(), Extra: surplus.Digits()}
	if step.Key.Count() == 1 {
		return s.offerRemoval(&step, step.Key, engine.AllDigits&^step.Extra)
	}
	step.Type, step.Rating = 2, BUG.base()+1
	if step.Extra.Count() == 1 && s.offerRemoval(&step, step.Key.CommonPeers(), step.Extra) {
		return true
	}
	return s.bugStrongLink(step, &surplus) || s.bugNakedSet(step, first)
}

// bugSurplus returns the surplus candidates and the first cell found to have one.
func (s *search) bugSurplus() (surplus engine.Candidates, first engine.Cell, ok bool) {
	crowded, rest := s.cellsWith(3, 9), s.slots
	for k := slot(engine.CellCount); k < slotCount; k++ {
		if n := s.slots[k].count(); n == 0 || n == 2 {
			continue
		}
		switch suspects := s.slots[k].cells(k.house()).And(crowded); suspects.Count() {
		case 0:
			return surplus, 0, false
		case 1:
			x := candidateOf(suspects.First(), members[k][0].digit())
			if !ok {
				first, ok = x.cell(), true
			}
			surplus.Add(x.public())
			rest.erase(x)
		}
	}
	for k, left := range &rest {
		if n := left.count(); n != 2 && (n != 0 || slot(k).isCell() && s.open.Has(engine.Cell(k))) {
			return surplus, 0, false
		}
	}
	return surplus, first, ok
}

// bugStrongLink tries type 4: one surplus cell holds a shared digit, so the other holds its surplus.
func (s *search) bugStrongLink(step Step, surplus *engine.Candidates) bool {
	houses, shared := commonHouses(step.Key), engine.AllDigits&^step.Extra
	for c := range step.Key.All() {
		shared &= s.digits(c)
	}
	if step.Key.Count() != 2 || houses == 0 || shared.Count() != 1 {
		return false
	}
	step.Type, step.Houses, step.Locked = 4, houses.First().Set(), shared
	step.Remove = s.present(step.Key, engine.AllDigits&^shared)
	for x := range surplus.All() {
		step.Remove.Delete(x)
	}
	return s.offer(&step)
}

// bugNakedSet tries type 3: the surplus cells act as one cell of a naked set.
func (s *search) bugNakedSet(step Step, first engine.Cell) bool {
	if step.Extra.Count() < 2 {
		return false
	}
	for h := range commonHouses(step.Key).All() {
		others := h.Cells().And(s.open).AndNot(step.Key)
		var cells [9]engine.Cell
		var sets [9]spots
		count := 0
		for c := range inPeerOrder(first, others) {
			cells[count], sets[count] = c, s.slots[c]
			count++
		}
		for n := 2; n <= 6; n++ {
			s.subsets = appendSubsets(s.subsets[:0], &sets, 1<<count-1, n-1, n, subset{})
			for _, set := range s.subsets {
				step.Type, step.Rating, step.Houses = 3, BUG.base()+rating(n), h.Set()
				step.Locked, step.Partners = engine.Digits(set.union), engine.Cells{}
				for chosen := set.chosen; chosen != 0; chosen &= chosen - 1 {
					step.Partners = step.Partners.With(cells[chosen.first()])
				}
				if step.Locked.Count() == n && step.Extra&^step.Locked == 0 &&
					s.offerRemoval(&step, others.AndNot(step.Partners), step.Locked) {
					return true
				}
			}
		}
	}
	return false
}
