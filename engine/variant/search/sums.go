package search

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

// values has a bit for each value that a variable can have.
func (r *run) values(variable int) uint64 {
	if variable < engine.CellCount {
		return uint64(r.marks[variable]) << 1
	}
	return r.state.parts[variable-engine.CellCount].totals
}

func (r *run) keepValues(variable int, values uint64) bool {
	if variable < engine.CellCount {
		return r.keep(engine.Cell(variable), engine.Digits(values>>1))
	}
	i := variable - engine.CellCount
	now, menu := &r.state.parts[i], r.Solver.parts[i].menu
	if lost := now.totals &^ values; lost != 0 {
		for now.totals &= values; lost != 0; lost &= lost - 1 {
			now.options = now.options.andNot(menu.summing[bits.TrailingZeros64(lost)&63])
		}
		now.settled = 0
		r.wake(variable)
	}
	return now.totals != 0
}

func bounds(values uint64) (low, high int) {
	return bits.TrailingZeros64(values), bits.Len64(values) - 1
}

// balance narrows a sum's terms: by their bounds while many are open, and then exactly.
func (r *run) balance(s *sum) bool {
	var open [3]term
	// The terms must rise by spare above their least, and fall by lack below their most.
	spare, lack, widest, count, plain := s.total, -s.total, 0, 0, true
	for _, t := range s.terms {
		low, high := bounds(r.values(t.variable))
		least, most := min(low*t.weight, high*t.weight), max(low*t.weight, high*t.weight)
		spare, lack, widest = spare-least, lack+most, max(widest, most-least)
		if low != high {
			open[min(count, len(open)-1)] = t
			count, plain = count+1, plain && t.weight*t.weight == 1
		}
	}
	switch {
	case spare < 0 || lack < 0:
		return false
	case count > 1 && count <= len(open) && plain:
		return r.balanceExactly(open[:count], spare)
	case widest <= min(spare, lack):
		return true
	}
	for _, t := range s.terms {
		low, high := bounds(r.values(t.variable))
		rise, fall := spare, lack
		if t.weight < 0 {
			rise, fall = fall, rise
		}
		if size := max(t.weight, -t.weight); size > 1 {
			rise, fall = rise/size, fall/size
		}
		if low, high = max(low, high-fall), min(high, low+rise); low > high || !r.keepValues(t.variable, 2<<high-1<<low) {
			return false
		}
	}
	return r.balanceAgain(s, spare, lack)
}

// balanceAgain goes on if a bound has moved, since a part does not wake the sum that narrowed it.
func (r *run) balanceAgain(s *sum, spare, lack int) bool {
	width := 0
	for _, t := range s.terms {
		low, high := bounds(r.values(t.variable))
		width += (high - low) * max(t.weight, -t.weight)
	}
	return width == spare+lack || r.balance(s)
}

// balanceExactly is for two or three terms of weight 1 or -1, which together rise by spare above their least.
func (r *run) balanceExactly(open []term, spare int) bool {
	rises := [3]uint64{1, 1, 1}
	for i, t := range open {
		values := r.values(t.variable)
		if t.weight < 0 {
			values = bits.Reverse64(values)
		}
		rises[i] = values >> bits.TrailingZeros64(values)
	}
	var kept [3]uint64
	mirrored := bits.Reverse64(rises[1])
	for third := rises[2]; third != 0; third &= third - 1 {
		rest := spare - bits.TrailingZeros64(third)
		if rest < 0 {
			break
		}
		if first := rises[0] & (mirrored >> (63 - rest)); first != 0 {
			kept[0] |= first
			kept[1] |= first << (63 - rest)
			kept[2] |= third & -third
		}
	}
	kept[1] = bits.Reverse64(kept[1])
	for i, t := range open {
		if kept[i] == rises[i] {
			continue
		}
		values := r.values(t.variable)
		if t.weight < 0 {
			values = bits.Reverse64(kept[i] << bits.LeadingZeros64(values))
		} else {
			values = kept[i] << bits.TrailingZeros64(values)
		}
		if !r.keepValues(t.variable, values) {
			return false
		}
	}
	return true
}
