package search

import "github.com/sudokubot/sudokubot/engine"

// fillPart drops the sets of digits that a part's cells cannot hold, and then the digits that no set needs.
func (r *run) fillPart(i int) bool {
	p, now := &r.Solver.parts[i], &r.state.parts[i]
	var open [engine.ClassicSize]engine.Cell
	var has [engine.ClassicSize]engine.Digits
	var all, placed engine.Digits
	live, count := now.options, 0
	for _, c := range p.cells {
		digits := r.marks[c]
		live, all = live.and(p.menu.meeting[digits%digitSets]), all|digits
		if digits&(digits-1) == 0 {
			placed |= digits
		} else {
			open[count], has[count] = c, digits
			count++
		}
	}
	live = live.andNot(p.menu.meeting[^all%digitSets])
	var kept [engine.ClassicSize]engine.Digits
	needed := engine.AllDigits &^ placed
	if count > 1 && live.count() > 16 {
		var possible engine.Digits
		for left := all &^ placed; left != 0; left &= left - 1 {
			with := p.menu.meeting[left&-left%digitSets]
			if !live.and(with).empty() {
				possible |= left & -left
			}
			if !live.andNot(with).empty() {
				needed &^= left & -left
			}
		}
		needed &= possible
		for k := range count {
			kept[k] = possible
		}
	} else {
		for left := live; !left.empty(); left = left.rest() {
			if digits := p.menu.digits[left.first()] &^ placed; deal(digits, has[:count], &kept) {
				needed &= digits
			} else {
				live = live.andNot(left.andNot(left.rest()))
			}
		}
	}
	if !r.keepOptions(i, live) {
		return false
	}
	var once, twice engine.Digits
	for k, c := range open[:count] {
		if !r.keep(c, kept[k]) {
			return false
		}
		once, twice = once|r.marks[c], twice|once&r.marks[c]
	}
	if !r.placeLone(open[:count], needed&^twice) {
		return false
	}
	for needed &= twice; needed != 0; needed &= needed - 1 {
		if !r.confine(open[:count], needed&-needed) {
			return false
		}
	}
	return true
}

// deal reports whether some digits may go one to each of some cells, and if so adds to kept where each may go.
// It looks only for singles, which is exact for up to three cells.
func deal(digits engine.Digits, has []engine.Digits, kept *[engine.ClassicSize]engine.Digits) bool {
	var once, twice, taken engine.Digits
	for _, h := range has {
		h &= digits
		once, twice = once|h, twice|once&h
		if h&(h-1) == 0 {
			if taken&h != 0 || h == 0 {
				return false
			}
			taken |= h
		}
	}
	if once != digits {
		return false
	}
	lone := once &^ twice
	var dealt [engine.ClassicSize]engine.Digits
	for k, h := range has {
		if h &= digits; h&(h-1) != 0 {
			if h &^= taken; h&lone != 0 {
				if h &= lone; h&(h-1) != 0 {
					return false
				}
			}
			if h == 0 {
				return false
			}
		}
		dealt[k] = h
	}
	for k := range has {
		kept[k] |= dealt[k]
	}
	return true
}

// keepOptions narrows a part, and reports whether it has a set left.
func (r *run) keepOptions(i int, live options) bool {
	now := &r.state.parts[i]
	if live != now.options {
		now.options = live
		if totals := r.Solver.parts[i].menu.totals(live); totals != now.totals {
			now.totals = totals
			r.wake(engine.CellCount + i)
		}
	}
	return !live.empty()
}
