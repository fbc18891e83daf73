package search

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// longestImplied is the most cells that an implied sum may have. Longer ones cost more than they save.
const longestImplied = 6

// An equation says that some cells, less some others, add up to a total.
type equation struct {
	plus, minus engine.Cells
	total       int
}

func (e equation) length() int { return e.plus.Count() + e.minus.Count() }

func (e equation) negated() equation { return equation{e.minus, e.plus, -e.total} }

// less returns false where a cell would count twice.
func (e equation) less(f equation) (equation, bool) {
	if !e.plus.And(f.minus).Or(e.minus.And(f.plus)).Empty() {
		return e, false
	}
	return equation{
		e.plus.AndNot(f.plus).Or(f.minus.AndNot(e.minus)),
		e.minus.AndNot(f.minus).Or(f.plus.AndNot(e.plus)),
		e.total - f.total,
	}, true
}

// upright picks one of an equation and its negation.
func (e equation) upright() equation {
	if e.plus.Empty() || !e.minus.Empty() && e.minus.First() < e.plus.First() {
		return e.negated()
	}
	return e
}

func (e equation) terms() (terms []variant.Term) {
	for c := range e.plus.All() {
		terms = append(terms, variant.Term{Cell: c, Weight: 1})
	}
	for c := range e.minus.All() {
		terms = append(terms, variant.Term{Cell: c, Weight: -1})
	}
	return terms
}

// shortened takes away whichever equations leave fewer cells.
func (e equation) shortened(by []equation) equation {
	for {
		best, length := e, e.length()
		for _, f := range by {
			if e.plus.And(f.plus).Or(e.minus.And(f.minus)).Empty() {
				continue
			}
			if rest, ok := e.less(f); ok && rest.length() < length {
				best, length = rest, rest.length()
			}
		}
		if best == e {
			return e
		}
		e = best
	}
}

// implied returns short equations that follow from the sums and the houses: the rule of 45.
func implied(m *variant.Model) (found []equation) {
	given := givenEquations(m)
	if len(given) == 0 {
		return nil
	}
	var houses []equation
	for _, g := range m.Groups {
		if g.Cells.Count() == m.Size {
			houses = append(houses, equation{plus: g.Cells, total: m.Size * (m.Size + 1) / 2})
		}
	}
	seen := map[equation]bool{{}: true}
	var clues, all []equation
	for _, e := range given {
		seen[e.upright()], clues = true, append(clues, e, e.negated())
	}
	all = slices.Clone(clues)
	for _, e := range houses {
		seen[e], all = true, append(all, e, e.negated())
	}
	keep := func(e equation) {
		if e = e.upright(); !seen[e] && e.length() <= longestImplied {
			seen[e], found = true, append(found, e)
		}
	}
	for _, e := range joined(m, given) {
		if !seen[e] {
			seen[e], found = true, append(found, e)
		}
	}
	for _, area := range areas(m, houses) {
		innies, outies := area, area
		for _, e := range given {
			if e.minus.Empty() && e.plus.AndNot(innies.plus).Empty() {
				innies, _ = innies.less(e)
			}
			if e.minus.Empty() && !e.plus.And(outies.plus).Empty() {
				outies, _ = outies.less(e)
			}
		}
		keep(innies)
		keep(outies)
		short := area.shortened(clues)
		keep(short)
		keep(short.shortened(all))
	}
	return found
}

func givenEquations(m *variant.Model) (given []equation) {
	for _, s := range m.Sums {
		e := equation{total: s.Total}
		for _, t := range s.Terms {
			switch t.Weight {
			case 1:
				e.plus = e.plus.With(t.Cell)
			case -1:
				e.minus = e.minus.With(t.Cell)
			}
		}
		if e.length() == len(s.Terms) {
			given = append(given, e)
		}
	}
	return given
}

// areas returns the runs of rows, the runs of columns, the unions of regions, and any other houses.
func areas(m *variant.Model, houses []equation) (all []equation) {
	join := func(a, b equation) equation { return equation{plus: a.plus.Or(b.plus), total: a.total + b.total} }
	for lines := range slices.Chunk(houses[:2*m.Size], m.Size) {
		for first := range lines {
			var run equation
			for _, line := range lines[first:] {
				run = join(run, line)
				all = append(all, run)
			}
		}
	}
	unions := []equation{{}}
	for _, region := range houses[2*m.Size : len(m.Houses)] {
		for _, union := range unions {
			unions = append(unions, join(union, region))
		}
	}
	return slices.Concat(all, unions[1:], houses[len(m.Houses):])
}
