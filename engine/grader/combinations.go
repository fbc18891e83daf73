package grader

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// needs returns the digits that the fact's cells with a choice cannot do without.
func (f *Fact) needs(b *board) engine.Digits {
	v := f.look(b)
	if v.hasNeeds {
		return v.needs
	}
	free, sets := f.Combinations(&b.marks)
	v.hasNeeds, v.needs = true, b.digitsIn(free)
	for _, set := range sets {
		v.needs &= set
	}
	if len(sets) > 0 {
		return v.needs
	}
	for d := range v.needs.All() {
		marks := f.grader.scratch(&b.marks)
		for c := range free.All() {
			marks[c] &^= d.Set()
		}
		if f.Narrow(marks) {
			v.needs &^= d.Set()
		}
	}
	return v.needs
}

// required returns the step by which a digit that the fact needs leaves the cells that see all its places, or nil.
func (f *Fact) required(b *board, d engine.Digit) *Step {
	if !f.needs(b).Has(d) {
		return nil
	}
	s := f.grader.lock(b, Locked{Node: engine.Node{Cells: b.places(f.free(&b.marks), d), Digit: d}, Fact: f})
	if s != nil {
		s.Technique, s.again = technique.RequiredDigit, func(b *board) *Step { return f.required(b, d) }
		s.restOn(b, f.Cells, f.grader.Digits)
	}
	return s
}

// requiredDigit looks at the clues, and at sums with up to so many open cells.
func requiredDigit(sumCells int) finder {
	return func(g *Grader, b *board) *Step {
		for _, f := range g.smallSums(b, sumCells) {
			if f.Cells.And(b.open).Count() < 2 {
				continue
			}
			for d := range f.needs(b).All() {
				if s := f.required(b, d); s != nil {
					return s
				}
			}
		}
		return nil
	}
}

// combinationClash looks at the clues, and at sums with up to so many open cells, that have up to so many combinations.
func combinationClash(sumCells, most int) finder {
	return func(g *Grader, b *board) *Step {
		facts := g.smallSums(b, sumCells)
		for _, f := range facts {
			if free, sets := f.Combinations(&b.marks); len(sets) > 1 && len(sets) <= most {
				if s := g.clash(b, f, free, sets, facts); s != nil {
					return s
				}
			}
		}
		return nil
	}
}

// clash drops the combinations that would at once leave a cell, a house or another fact with nothing.
func (g *Grader) clash(b *board, f *Fact, free engine.Cells, sets []engine.Digits, others []*Fact) *Step {
	e, s := Clash{Fact: f}, &Step{Technique: technique.CombinationClash}
	var left family
	needed := g.Digits
	for _, set := range sets {
		if end := g.breaks(b, f, free, set, others); end != nil {
			e.Failed = append(e.Failed, Failure{set, end.Evidence.(DeadEnd)})
			s.premises.Merge(&end.premises)
		} else {
			left.add(set)
			e.Left, needed = append(e.Left, set), needed&set
		}
	}
	marks := g.scratch(&b.marks)
	if len(e.Failed) == 0 || !fill(marks, free, left) {
		return nil
	}
	for c := range free.All() {
		s.targets.AddAll(engine.CellsOf(c), g.Digits&^marks[c])
	}
	if !s.targets.Meets(&b.live) {
		for d := range needed.All() {
			s.targets.AddAll(g.seeing(b.places(free, d)), d.Set())
		}
	}
	s.Evidence = e
	if s.restOn(b, f.Cells, g.Digits); !g.allows(b, s) {
		return nil
	}
	return s
}

// breaks returns the dead end that a combination makes, or nil.
func (g *Grader) breaks(b *board, f *Fact, free engine.Cells, set engine.Digits, others []*Fact) *Step {
	after := *b
	for c := range free.All() {
		after.keep(c, set)
	}
	for d := range set.All() {
		after.remove(g.seeing(b.places(free, d)), d)
	}
	if end := g.deadEnd(&after); end != nil {
		return end
	}
	lost := b.live
	subtract(&lost, &after.live)
	changed := lost.Cells()
	for _, other := range others {
		if other != f && !other.Cells.And(changed).Empty() && !other.Narrow(g.scratch(&after.marks)) {
			end := &Step{Evidence: DeadEnd{Fact: other}}
			end.restOn(b, other.Cells, g.Digits)
			return end
		}
	}
	return nil
}
