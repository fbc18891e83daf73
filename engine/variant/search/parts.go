package search

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

// lanes holds the marks of up to six cells, ten bits apart, so that one operation narrows them all.
// The tenth bit of a lane takes a borrow or a carry.
type lanes uint64

const (
	laneBits  = 10
	mostLanes = 6
	// mostDealt is how many options are worth dealing one by one.
	mostDealt = 14
)

// merged returns the digits that any lane has.
func (l lanes) merged() engine.Digits {
	l |= l >> (3 * laneBits)
	return engine.Digits(l|l>>laneBits|l>>(2*laneBits)) & engine.AllDigits
}

// filled has the lowest bit of each lane that is not empty. ones has that bit of every lane in use.
func (l lanes) filled(ones lanes) lanes { return (l + ones<<9 - ones) >> 9 & ones }

// lone keeps the lanes that have one digit. None may be empty.
func (l lanes) lone(ones lanes) lanes {
	several := (l & (l - ones)).filled(ones)
	return l &^ (several<<9 - several)
}

// fillPart drops the sets of digits that a part's cells cannot hold, and then the digits that no set needs.
func (r *run) fillPart(i int) bool {
	p, now := &r.Solver.parts[i], &r.state.parts[i]
	var has lanes
	var all engine.Digits
	live := now.options
	for _, c := range p.cells {
		digits := r.marks[c]
		has, all, live = has<<laneBits|lanes(digits), all|digits, live.and(p.menu.meeting[digits%digitSets])
	}
	if has == now.settled && p.ones != 0 {
		return true
	}
	live = live.andNot(p.menu.meeting[^all%digitSets])
	if p.ones == 0 || live.count() > mostDealt {
		return r.skimPart(i, live, has)
	}
	var kept lanes
	var totals uint64
	needed := all
	for left := live; !left.empty(); left = left.rest() {
		// Deal the set to the cells, and take each lone digit from the others.
		at := left.first()
		digits := p.menu.digits[at]
		dealt := has & (lanes(digits) * p.ones)
		lone := dealt.lone(p.ones)
		taken := lone.merged()
		dealt = dealt&^(lanes(taken)*p.ones) | lone
		if dealt.filled(p.ones) != p.ones || bits.OnesCount64(uint64(lone)) != taken.Count() {
			live = live.andNot(left.andNot(left.rest()))
			continue
		}
		kept, needed, totals = kept|dealt, needed&digits, totals|1<<(p.menu.sum[at]&63)
	}
	if !r.keepOptions(i, live, totals) {
		return false
	}
	for lost := has ^ kept; lost != 0; {
		lane := bits.TrailingZeros64(uint64(lost)) / laneBits
		r.keep(p.cells[len(p.cells)-1-lane], engine.Digits(kept>>(lane*laneBits))&engine.AllDigits)
		lost &^= lanes(engine.AllDigits) << (lane * laneBits)
	}
	// A digit that was needed in the same places has been dealt with.
	places := kept & (lanes(needed) * p.ones) &^ kept.lone(p.ones)
	moved := (places ^ now.places).merged() & places.merged()
	now.settled, now.places = kept, places
	return r.confineAll(p.cells, moved)
}

// skimPart is for many options or many cells. It looks only at which digits the options have.
func (r *run) skimPart(i int, live options, has lanes) bool {
	p, now := &r.Solver.parts[i], &r.state.parts[i]
	// Nothing follows from the same options again.
	if live == now.options && now.settled != 0 && p.ones != 0 {
		now.settled = has
		return true
	}
	totals := now.totals
	if p.ones == 0 {
		totals = p.menu.totals(live)
	} else {
		totals &= 2<<p.menu.sum[live.last()] - 1<<p.menu.sum[live.first()]
	}
	if !r.keepOptions(i, live, totals) {
		return false
	}
	var possible, avoidable, placed engine.Digits
	for d := range engine.ClassicSize {
		with := p.menu.meeting[1<<d]
		possible, avoidable = possible|live.and(with).any()<<d, avoidable|live.andNot(with).any()<<d
	}
	for _, c := range p.cells {
		if !r.keep(c, possible) {
			return false
		}
		placed |= ifLone(r.marks[c])
	}
	now.settled = has
	return r.confineAll(p.cells, possible&^avoidable&^placed)
}

func (r *run) confineAll(cells []engine.Cell, needed engine.Digits) bool {
	for ; needed != 0; needed &= needed - 1 {
		if !r.confine(cells, needed&-needed) {
			return false
		}
	}
	return true
}

// ifLone returns a set of one digit as it is, and nothing for any other, without a branch.
func ifLone(digits engine.Digits) engine.Digits {
	return digits & engine.Digits((int32(digits&(digits-1))-1)>>31)
}

// keepOptions narrows a part, and reports whether it has a set left.
func (r *run) keepOptions(i int, live options, totals uint64) bool {
	now := &r.state.parts[i]
	if now.options = live; totals != now.totals {
		now.totals = totals
		r.wake(engine.CellCount + i)
	}
	return !live.empty()
}
