package search

import "github.com/sudokubot/sudokubot/engine"

// A crossing is two houses that share cells. What is left of each holds the same digits.
type crossing struct{ one, other remainder }

// A remainder is what is left of a house, padded with nowhere, since a loop of varying length is mispredicted.
type remainder [engine.ClassicSize - 2]engine.Cell

const nowhere engine.Cell = 255

func remainderOf(cells engine.Cells) remainder {
	rest := remainder{nowhere, nowhere, nowhere, nowhere, nowhere, nowhere, nowhere}
	copy(rest[:], list(cells))
	return rest
}

func (r *run) digitsIn(c *remainder) engine.Digits {
	m := &r.marks
	return m[c[0]] | m[c[1]] | m[c[2]] | m[c[3]] | m[c[4]] | m[c[5]] | m[c[6]]
}

func (s *Solver) addCrossings() {
	for i, a := range s.houses {
		for _, b := range s.houses[:i] {
			one, other := engine.CellsOf(a...), engine.CellsOf(b...)
			if one.And(other).Count() > 1 {
				s.crossings = append(s.crossings, crossing{remainderOf(one.AndNot(other)), remainderOf(other.AndNot(one))})
			}
		}
	}
}

// lock does Pointing and Claiming.
func (r *run) lock() bool {
	for i := range r.crossings {
		x := &r.crossings[i]
		one, other := r.digitsIn(&x.one), r.digitsIn(&x.other)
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
	rest   remainder
	beyond []engine.Cell
}

func (s *Solver) addOverlaps() {
	for _, cells := range s.houses {
		house := engine.CellsOf(cells...)
		for i, p := range s.parts {
			if p.set.And(house).Count() > 1 {
				s.overlaps = append(s.overlaps, overlap{i, remainderOf(house.AndNot(p.set)), list(p.set.AndNot(house))})
			}
		}
	}
}

// claim makes a part hold the digits for which the rest of a house has no place.
func (r *run) claim() bool {
	for i := range r.overlaps {
		o := &r.overlaps[i]
		claimed := r.model.Digits &^ r.digitsIn(&o.rest)
		// Nothing more follows from the same digits again.
		if claimed == r.claimed[i] {
			continue
		}
		r.claimed[i] = claimed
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
