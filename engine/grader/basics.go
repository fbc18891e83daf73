package grader

import (
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// deadEnd finds a cell with no candidate, or a house with no place for a digit.
func (g *Grader) deadEnd(b *board) *Step {
	if empty := b.open.AndNot(b.live.Cells()); !empty.Empty() {
		s := &Step{Evidence: DeadEnd{Cell: empty.First()}}
		s.restOn(b, engine.CellsOf(empty.First()), g.Digits)
		return s
	}
	for _, h := range g.houses {
		if missing := g.Digits &^ b.digitsIn(h.Cells); missing != 0 {
			s := &Step{Evidence: DeadEnd{House: h, Digit: missing.First()}}
			s.restOn(b, h.Cells, missing.First().Set())
			return s
		}
	}
	return nil
}

func (g *Grader) hiddenSingle(b *board) *Step {
	for _, h := range g.houses {
		var once, twice engine.Digits
		for c := range h.Cells.And(b.open).All() {
			once, twice = once|b.marks[c], twice|once&b.marks[c]
		}
		for d := range (once &^ twice).All() {
			if x := (engine.Candidate{Cell: b.places(h.Cells, d).First(), Digit: d}); g.mayPlace(x) {
				s := &Step{Technique: technique.HiddenSingle, Evidence: HiddenSingle{h}, Place: x}
				s.restOn(b, h.Cells, d.Set())
				return s
			}
		}
	}
	return nil
}

func (g *Grader) nakedSingle(b *board) *Step {
	for c := range b.open.All() {
		if x := (engine.Candidate{Cell: c, Digit: b.marks[c].First()}); isOne(b.marks[c]) && g.mayPlace(x) {
			s := &Step{Technique: technique.NakedSingle, Evidence: NakedSingle{}, Place: x}
			s.restOn(b, engine.CellsOf(c), g.Digits)
			return s
		}
	}
	return nil
}

// pointing finds a digit whose places in a house all see another.
func (g *Grader) pointing(b *board) *Step {
	for _, h := range g.houses {
		for d := range b.digitsIn(h.Cells.And(b.open)).All() {
			s := g.lock(b, Locked{Node: engine.Node{Cells: b.places(h.Cells, d), Digit: d}, House: h})
			if s == nil {
				continue
			}
			if s.Technique = technique.Pointing; isLine(h) {
				s.Technique = technique.Claiming
			}
			s.restOn(b, h.Cells, d.Set())
			return s
		}
	}
	return nil
}

// lock returns the step that takes a digit from the cells that see all its places, if it does anything.
func (g *Grader) lock(b *board, l Locked) *Step {
	seen := g.seeing(l.Cells)
	if l.Cells.Count() < 2 || b.places(seen, l.Digit).Empty() {
		return nil
	}
	for _, group := range g.groups {
		if rest := group.Cells.AndNot(l.Cells); l.Cells.AndNot(group.Cells).Empty() && !b.places(rest, l.Digit).Empty() {
			l.Cover, seen = group, rest
			break
		}
	}
	s := &Step{Evidence: l}
	if s.targets.AddAll(seen, l.Digit.Set()); !g.allows(b, s) {
		return nil
	}
	return s
}

// locks calls visit with each choice of so many of the masks, as bits, that have as many bits between them, until it returns true.
func locks(masks []uint16, size int, visit func(chosen, union uint16) bool) bool {
	var grow func(next int, chosen, union uint16) bool
	grow = func(next int, chosen, union uint16) bool {
		if bits.OnesCount16(chosen) == size {
			return bits.OnesCount16(union) == size && visit(chosen, union)
		}
		for i := next; i < len(masks); i++ {
			if more := union | masks[i]; masks[i] != 0 && bits.OnesCount16(more) <= size && grow(i+1, chosen|1<<i, more) {
				return true
			}
		}
		return false
	}
	return grow(0, 0, 0)
}

func pick(cells engine.Cells, chosen uint16) (picked engine.Cells) {
	for c := range cells.All() {
		if chosen&1 != 0 {
			picked = picked.With(c)
		}
		chosen >>= 1
	}
	return picked
}

func nakedSet(id technique.ID, size int) finder {
	return func(g *Grader, b *board) (found *Step) {
		for _, group := range g.groups {
			open := group.Cells.And(b.open)
			masks := make([]uint16, 0, engine.ClassicSize)
			for c := range open.All() {
				masks = append(masks, uint16(b.marks[c]))
			}
			if locks(masks, size, func(chosen, union uint16) bool {
				cells, digits := pick(open, chosen), engine.Digits(union)
				seen := g.seeing(cells)
				if b.digitsIn(seen.And(b.open))&digits == 0 {
					return false
				}
				if rest := group.Cells.AndNot(cells); b.digitsIn(rest)&digits != 0 {
					seen = rest
				}
				found = &Step{Technique: id, Evidence: Subset{Group: group, Cells: cells, Digits: digits}}
				found.targets.AddAll(seen, digits)
				found.restOn(b, cells, g.Digits)
				return g.allows(b, found)
			}) {
				return found
			}
		}
		return nil
	}
}

func hiddenSet(id technique.ID, size int) finder {
	return func(g *Grader, b *board) (found *Step) {
		for _, h := range g.houses {
			open, i := h.Cells.And(b.open), 0
			var masks [engine.ClassicSize]uint16
			for c := range open.All() {
				for d := range b.marks[c].All() {
					masks[d-1] |= 1 << i
				}
				i++
			}
			if locks(masks[:], size, func(chosen, union uint16) bool {
				cells, digits := pick(open, union), engine.Digits(chosen)
				if b.digitsIn(cells) == digits {
					return false
				}
				found = &Step{Technique: id, Evidence: Subset{h, cells, digits, true}}
				found.targets.AddAll(cells, g.Digits&^digits)
				found.restOn(b, h.Cells.AndNot(cells), digits)
				return g.allows(b, found)
			}) {
				return found
			}
		}
		return nil
	}
}

func fish(id technique.ID, size int) finder {
	return func(g *Grader, b *board) (found *Step) {
		firsts := [2]engine.House{engine.FirstRow, engine.FirstColumn}
		for d := range g.Digits.All() {
			var lines [2][engine.ClassicSize]uint16
			for c := range b.live.Of(d).All() {
				lines[0][c.Row()] |= 1 << c.Column()
				lines[1][c.Column()] |= 1 << c.Row()
			}
			for side := range lines {
				if locks(lines[side][:], size, func(chosen, union uint16) bool {
					f := Fish{d, engine.Houses(chosen) << firsts[side], engine.Houses(union) << firsts[1-side]}
					found = &Step{Technique: id, Evidence: f}
					found.targets.AddAll(f.Cover.Cells().AndNot(f.Base.Cells()), d.Set())
					found.restOn(b, f.Base.Cells().AndNot(f.Cover.Cells()).And(g.Cells), d.Set())
					return g.allows(b, found)
				}) {
					return found
				}
			}
		}
		return nil
	}
}

// sharedPartner finds a candidate that leaves two of its neighbours, which see each other, the same one digit.
func (g *Grader) sharedPartner(b *board) *Step {
	var pairs [engine.CellCount][]*variant.Pair
	for i := range g.Pairs {
		if p := &g.Pairs[i]; b.open.Has(p.A) && b.open.Has(p.B) {
			pairs[p.A], pairs[p.B] = append(pairs[p.A], p), append(pairs[p.B], p)
		}
	}
	for x := range b.live.All() {
		var forced []engine.Candidate
		var clues []*variant.Clue
		for _, p := range pairs[x.Cell] {
			other := p.A + p.B - x.Cell
			left := g.partners(p, x.Cell, x.Digit) & b.marks[other]
			if !isOne(left) {
				continue
			}
			if i := slices.IndexFunc(forced, func(y engine.Candidate) bool { return left.Has(y.Digit) && g.Peers[other].Has(y.Cell) }); i >= 0 {
				both := engine.Node{Cells: engine.CellsOf(other, forced[i].Cell), Digit: left.First()}
				s := &Step{Technique: technique.SharedPartner, Evidence: SharedPartner{x, both, [2]*variant.Clue{clues[i], p.Clue}}}
				s.targets.Add(x)
				if s.restOn(b, both.Cells, g.Digits); g.allows(b, s) {
					return s
				}
			}
			forced, clues = append(forced, engine.Candidate{Cell: other, Digit: left.First()}), append(clues, p.Clue)
		}
	}
	return nil
}
