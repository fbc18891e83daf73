package search

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

// state is what is still possible. A filled cell has its one digit.
type state struct {
	// marks has room for any Cell, which saves the bounds checks, and nothing beyond the grid.
	marks [256]engine.Digits
	parts []partState
	// claimed has, for each overlap, the digits that its part has been made to hold.
	claimed []engine.Digits
}

type partState struct {
	options options
	// totals has a bit for each sum that the options make, and perhaps for more while they are many.
	totals uint64
	// settled has the marks that the options were last held against, or is 0, and places has their needed digits.
	settled, places lanes
}

func (s *state) set(to *state) {
	*s.inGrid(), s.parts = *to.inGrid(), append(s.parts[:0], to.parts...)
	s.claimed = append(s.claimed[:0], to.claimed...)
}

func (s *state) inGrid() *engine.PencilMarks { return (*engine.PencilMarks)(s.marks[:]) }

// keep narrows a cell, and reports whether it has a digit left.
func (r *run) keep(c engine.Cell, digits engine.Digits) bool {
	if r.marks[c]&^digits == 0 {
		return true
	}
	r.marks[c] &= digits
	r.changed[c>>6&1] |= 1 << (c & 63)
	return r.marks[c] != 0
}

func (r *run) wake(variable int) {
	for i, word := range r.watchers[variable*r.words:][:len(r.pending)] {
		r.pending[i] |= word
	}
}

// propagate draws every consequence, and returns false at a contradiction.
func (r *run) propagate() bool {
	for next := 0; r.spread(); next++ {
		if next = r.pendingFrom(next); next < 0 {
			// Finishing a sweep is cheaper than going back to the first after each change.
			if !r.lock() || !r.claim() {
				break
			}
			if r.changed == [2]uint64{} && r.pendingFrom(0) < 0 {
				return true
			}
			continue
		}
		holds := r.apply(next)
		r.pending[next/64] &^= 1 << (next % 64)
		if !holds {
			r.blame(r.scopes[next]...)
			break
		}
	}
	return r.fail()
}

// pendingFrom returns the first pending propagator from one on, or -1.
func (r *run) pendingFrom(from int) int {
	skip := from & 63
	for i := from >> 6; i < len(r.pending); i, skip = i+1, 0 {
		if word := r.pending[i] >> skip; word != 0 {
			return i*64 + skip + bits.TrailingZeros64(word)
		}
	}
	return -1
}

func (r *run) fail() bool {
	r.changed = [2]uint64{}
	clear(r.pending)
	return false
}

// spread tells each changed cell's peers and partners, and wakes its watchers.
func (r *run) spread() bool {
	for r.changed[0]|r.changed[1] != 0 {
		half := 0
		if r.changed[0] == 0 {
			half = 1
		}
		c := engine.Cell(half*64 + bits.TrailingZeros64(r.changed[half]))
		r.changed[half] &= r.changed[half] - 1
		digits := r.marks[c]
		if digits&(digits-1) == 0 {
			// Few peers still have the digit, so they are found without a branch.
			var hit uint64
			peers := r.peers[c]
			for _, peer := range peers {
				hit = hit<<1 | uint64(-int64(r.marks[peer]&digits))>>63
			}
			for ; hit != 0; hit &= hit - 1 {
				if peer := peers[len(peers)-1-bits.TrailingZeros64(hit)]; !r.keep(peer, ^digits) {
					r.blame(c, peer)
					return false
				}
			}
		}
		for _, l := range r.links[c] {
			if !r.keep(l.to, l.with[digits%digitSets]) {
				r.blame(c, l.to)
				return false
			}
		}
		r.wake(int(c))
	}
	return true
}

func (r *run) apply(i int) bool {
	switch {
	case i < r.firstPart:
		return r.fillHouse(r.houses[i])
	case i < r.firstNeed:
		return r.fillPart(i - r.firstPart)
	case i < r.firstSum:
		return r.meetNeed(i)
	case i < r.firstCondition:
		return r.balance(&r.sums[i-r.firstSum])
	}
	r.narrowed = *r.inGrid()
	if !r.model.Conditions[i-r.firstCondition].Narrow(&r.narrowed) {
		return false
	}
	for _, c := range r.scopes[i] {
		if !r.keep(c, r.narrowed[c]) {
			return false
		}
	}
	return true
}

// fillHouse places the hidden singles.
func (r *run) fillHouse(cells []engine.Cell) bool {
	var once, twice, placed engine.Digits
	for _, c := range cells {
		digits := r.marks[c]
		once, twice, placed = once|digits, twice|once&digits, placed|ifLone(digits)
	}
	return once == r.model.Digits && r.placeLone(cells, once&^twice&^placed)
}

// placeLone places digits that must be among some cells, and that only one of them can hold.
func (r *run) placeLone(cells []engine.Cell, lone engine.Digits) bool {
	if lone == 0 {
		return true
	}
	for _, c := range cells {
		if digit := r.marks[c] & lone; digit != 0 && (digit&(digit-1) != 0 || !r.keep(c, digit)) {
			return false
		}
	}
	return true
}

// confine takes a digit, which must be among some cells, from the cells that see all its places.
func (r *run) confine(cells []engine.Cell, digit engine.Digits) bool {
	var places uint
	for _, c := range cells {
		places = places<<1 | uint(-int(r.marks[c]&digit))>>(bits.UintSize-1)
	}
	if places&(places-1) == 0 {
		return places != 0 && r.keep(cells[len(cells)-bits.Len(places)], digit)
	}
	seeing := r.model.Cells
	for ; places != 0; places &= places - 1 {
		seeing = seeing.And(r.model.Peers[cells[len(cells)-1-bits.TrailingZeros(places)]])
	}
	for c := range seeing.All() {
		if !r.keep(c, ^digit) {
			return false
		}
	}
	return true
}

func (r *run) meetNeed(i int) bool {
	need, cells := &r.model.Needs[i-r.firstNeed], r.scopes[i]
	digit, places := need.Digit.Set(), 0
	for _, c := range cells {
		if r.marks[c]&digit != 0 {
			places++
		}
	}
	if places == need.Times {
		return r.placeLone(cells, digit)
	}
	return places > need.Times && r.confine(cells, digit)
}
