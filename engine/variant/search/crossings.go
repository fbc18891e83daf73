package search

import "github.com/sudokubot/sudokubot/engine"

// A crossing is two houses that share cells. What is left of each holds the same digits.
type crossing struct{ one, other []engine.Cell }

func (s *Solver) addCrossings() {
	for i, a := range s.houses {
		for _, b := range s.houses[:i] {
			one, other := engine.CellsOf(a...), engine.CellsOf(b...)
			if one.And(other).Count() > 1 {
				s.crossings = append(s.crossings, crossing{list(one.AndNot(other)), list(other.AndNot(one))})
			}
		}
	}
}

// lock does Pointing and Claiming.
func (r *run) lock() bool {
	for i := range r.crossings {
		x := &r.crossings[i]
		var one, other engine.Digits
		for k, c := range x.one {
			one, other = one|r.marks[c], other|r.marks[x.other[k]]
		}
		if one == other {
			continue
		}
		for k, c := range x.one {
			if !r.keep(c, other) || !r.keep(x.other[k], one) {
				r.blame(c, x.other[k])
				return false
			}
		}
	}
	return true
}

// An overlap is a part that has several cells in a house.
type overlap struct {
	part int
	// rest has the house's other cells, and beyond the part's.
	rest, beyond []engine.Cell
}

func (s *Solver) addOverlaps() {
	for _, cells := range s.houses {
		house := engine.CellsOf(cells...)
		for i, p := range s.parts {
			if p.set.And(house).Count() > 1 {
				s.overlaps = append(s.overlaps, overlap{i, list(house.AndNot(p.set)), list(p.set.AndNot(house))})
			}
		}
	}
}

// claim makes a part hold the digits for which the rest of a house has no place.
func (r *run) claim() bool {
	for i := range r.overlaps {
		o := &r.overlaps[i]
		claimed := r.model.Digits
		for _, c := range o.rest {
			claimed &^= r.marks[c]
		}
		now, menu := &r.state.parts[o.part], r.Solver.parts[o.part].menu
		live := now.options.and(menu.holding[claimed%digitSets])
		if live != now.options {
			now.options, now.settled = live, 0
			r.pending[(r.firstPart+o.part)/64] |= 1 << ((r.firstPart + o.part) % 64)
		}
		for _, c := range o.beyond {
			if !r.keep(c, ^claimed) {
				r.blame(r.Solver.parts[o.part].cells...)
				return false
			}
		}
	}
	return true
}
