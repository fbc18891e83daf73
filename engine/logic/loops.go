package logic

import (
	"math"

	"github.com/sudokubot/sudokubot/engine"
)

// loopSearch tours the cells that hold two digits, looking for a loop in which
// they could swap, and keeps the cheapest step that prevents it.
type loopSearch struct {
	*search
	start   engine.Cell
	pair    engine.Digits
	holders engine.Cells
	// bestRank orders steps by value, then by type. The step itself is in search.step.
	bestRank int
}

// tour is a set of cells that may yet close into a loop.
type tour struct {
	cells, roofs engine.Cells
	length       int
	// touched holds the houses of the cells at even places and at odd places.
	touched [2]engine.Houses
	// seen holds the extra digits of every cell looked at, on the tour or not. Counting
	// those off the tour loses some loops, but it is part of the scale.
	seen engine.Digits
}

func (s *search) uniqueLoop() bool {
	l := loopSearch{search: s, bestRank: math.MaxInt}
	for start := range s.cellsWith(2, 2).All() {
		l.start, l.pair = start, s.digits(start)
		l.holders = engine.AllCells()
		for d := range l.pair.All() {
			l.holders = l.holders.And(s.candidates.Of(d))
		}
		if l.holders.Count() >= 4 && l.promising(tour{}, start, 0) {
			l.extend(tour{}, start, -1)
		}
	}
	return l.bestRank != math.MaxInt
}

func loopBase(length int) rating {
	if length >= 10 {
		return 50
	}
	return UniqueRectangle.base() + rating(max(length-3, 0)/2)
}

// join adds c at an even or an odd place, unless a house has such a cell already or the loop would cost too much.
func (l *loopSearch) join(t *tour, c engine.Cell, parity int) bool {
	houses := c.Houses()
	own := houses[0].Set() | houses[1].Set() | houses[2].Set()
	if t.touched[parity]&own != 0 || loopRank(loopBase(t.length+1), 0) >= l.bestRank {
		return false
	}
	t.touched[parity] |= own
	t.cells, t.length = t.cells.With(c), t.length+1
	if extra := l.digits(c) &^ l.pair; extra != 0 {
		t.roofs, t.seen = t.roofs.With(c), t.seen|extra
	}
	return true
}

// promising reports whether some loop through c and t's cells beats the best step so far.
// It meets each loop once, where extend meets it in every order in which it can be toured.
func (l *loopSearch) promising(t tour, c engine.Cell, parity int) bool {
	if !l.join(&t, c, parity) || t.roofs.Count() > 2 && t.seen.Count() > 1 {
		return false
	}
	open := t.touched[0] ^ t.touched[1]
	if open == 0 {
		rank, step := l.bestRank, l.step
		l.judge(&t)
		beats := l.bestRank < rank
		l.bestRank, l.step = rank, step
		return beats
	}
	h := open.First()
	for next := range l.holders.And(h.Cells()).AndNot(t.cells).All() {
		if l.promising(t, next, int(t.touched[0]>>h&1)) {
			return true
		}
	}
	return false
}

// extend tours on from c, which was entered through its house of the given kind. The order decides ties.
func (l *loopSearch) extend(t tour, c engine.Cell, enteredBy int) {
	if !l.join(&t, c, t.length%2) {
		return
	}
	for kind, h := range c.Houses() {
		if kind == enteredBy {
			continue
		}
		for next := range l.holders.And(h.Cells()).All() {
			if next == l.start && t.length >= 4 && t.touched[0] == t.touched[1] {
				l.judge(&t)
			}
			if t.cells.Has(next) {
				continue
			}
			extra := l.digits(next) &^ l.pair
			if t.seen |= extra; extra == 0 || t.roofs.Count() < 2 || t.seen.Count() == 1 {
				l.extend(t, next, kind)
			}
		}
	}
}

func loopRank(value rating, loopType uint8) int { return int(value)*8 + int(loopType) }

// judge tries each type of step on a finished loop.
func (l *loopSearch) judge(t *tour) {
	step := Step{Technique: UniqueLoop, Rating: loopBase(t.length), Digits: l.pair, Cells: t.cells, Key: t.roofs}
	if t.length == 4 {
		step.Technique = UniqueRectangle
	}
	for c := range t.roofs.All() {
		step.Extra |= l.digits(c) &^ l.pair
	}
	switch roofs := t.roofs.Count(); {
	case roofs == 1:
		l.keep(step, 1, t.roofs, l.pair)
		return
	case step.Extra.Count() == 1:
		l.keep(step, 2, t.roofs.CommonPeers(), step.Extra)
	case roofs == 2:
		l.judgeSets(step)
	}
	if t.roofs.Count() == 2 {
		l.judgeStrongLink(step)
	}
}

// judgeStrongLink tries type 4: one of the pair must be in a roof, so the other cannot be.
func (l *loopSearch) judgeStrongLink(step Step) {
	for d := range l.pair.All() {
		for h := range commonHouses(step.Key).All() {
			if l.places(h, d).count() == 2 {
				step.Houses, step.Locked = h.Set(), d.Set()
				l.keep(step, 4, step.Key, l.pair&^d.Set())
				return
			}
		}
	}
}

// judgeSets tries type 3: the two roofs act as one cell of a naked or a hidden set.
func (l *loopSearch) judgeSets(step Step) {
	for n := step.Extra.Count(); n <= 4; n++ {
		for h := range commonHouses(step.Key).All() {
			step.Houses = h.Set()
			var roofs spots
			for c := range step.Key.All() {
				roofs |= seats[candidateOf(c, 1)][1+h/9].spot
			}
			if int(l.openIn[h]) >= 2*n {
				l.judgeNakedSet(step, h, roofs, n)
			}
			if int(l.openIn[h]) > 2*n {
				l.judgeHiddenSet(step, h, roofs, n)
			}
		}
	}
}

func (l *loopSearch) judgeNakedSet(step Step, h engine.House, roofs spots, n int) {
	step.Rating += rating(n - 1)
	sets, extra := l.digitsByPlace(h), spots(step.Extra)
	inBothRoofs := sets[roofs.first()] & sets[(roofs&(roofs-1)).first()]
	l.subsets = appendSubsets(l.subsets[:0], &sets, sized(&sets, n)&^roofs, n-1, n, subset{})
	for _, set := range l.subsets {
		if (set.union|extra).count() == n && extra&^set.union&^inBothRoofs == 0 {
			step.Partners, step.Locked = set.chosen.cells(h), engine.Digits(set.union|extra)
			l.keep(step, 3, h.Cells().AndNot(step.Key).AndNot(step.Partners), step.Locked)
		}
	}
}

func (l *loopSearch) judgeHiddenSet(step Step, h engine.House, roofs spots, n int) {
	step.Rating += rating(n - 2)
	step.Hidden = true
	sets, pair := l.placesByDigit(h), spots(l.pair)
	var eligible spots
	for i, places := range sets {
		if places != 0 {
			eligible |= 1 << i
		}
	}
	eligible &^= pair | spots(step.Extra)
	l.subsets = appendSubsets(l.subsets[:0], sets, eligible, n-2, n+1, subset{pair, unionOf(sets, pair)})
	for _, set := range l.subsets {
		if set.union.count() == n+1 {
			step.Partners, step.Locked = (set.union &^ roofs).cells(h), engine.Digits(set.chosen)
			l.keep(step, 3, step.Partners, engine.AllDigits&^step.Locked)
		}
	}
}

// keep takes the step if it removes something and outranks the best so far.
func (l *loopSearch) keep(step Step, loopType uint8, cells engine.Cells, digits engine.Digits) {
	step.Type = loopType
	rank := loopRank(step.Rating, loopType)
	if loopType == 3 && step.Cells.Count() == 6 && (step.Rating == 47 || step.Rating == 49) {
		// Sudoku Explainer's floating-point sum comes out just under these two values.
		rank = loopRank(step.Rating, 0)
	}
	if rank < l.bestRank && l.offerRemoval(&step, cells, digits) {
		l.bestRank = rank
	}
}
