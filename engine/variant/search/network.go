package search

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A Solver searches grids under one set of rules. It never changes, so it may be shared.
//
// Its propagators are numbered in the order of a sweep: houses, parts, needs, sums, conditions.
type Solver struct {
	model *variant.Model
	cells []engine.Cell
	peers [engine.CellCount][]engine.Cell
	links [engine.CellCount][]link

	houses    [][]engine.Cell
	crossings []crossing
	overlaps  []overlap
	parts     []part
	sums      []sum

	firstPart, firstNeed, firstSum, firstCondition, propagators int
	// scopes has each propagator's cells.
	scopes [][]engine.Cell
	// watchers has a row of words for each cell and then each part, with a bit for each propagator that its change wakes.
	watchers []uint64
	words    int
}

// A link is one direction of a pair.
type link struct {
	to   engine.Cell
	with *[digitSets]engine.Digits
}

// A part is cells that all differ. The search follows which sets of digits they can still hold.
type part struct {
	set   engine.Cells
	cells []engine.Cell
	menu  *menu
	start options
	// ones has the lowest bit of each cell's lane, and is 0 if they are too many.
	ones lanes
}

// A sum adds up cells and parts.
type sum struct {
	terms []term
	total int
}

// A term's variable is a cell, or CellCount more than a part's index.
type term struct{ variable, weight int }

// New prepares the search, and works out the sums that the rules imply.
func New(m *variant.Model) *Solver {
	s := &Solver{model: m, cells: list(m.Cells)}
	for _, c := range s.cells {
		s.peers[c] = list(m.Peers[c])
	}
	for _, g := range m.Groups {
		if g.Cells.Count() == m.Size {
			s.houses = append(s.houses, list(g.Cells))
		}
	}
	s.addCrossings()
	s.addLinks()
	for _, set := range m.Sets {
		p := &s.parts[s.partOf(set.Cells)]
		var listed options
		for _, digits := range set.Options {
			listed = listed.or(p.menu.holding[digits])
		}
		p.start = p.start.and(listed)
	}
	for _, given := range m.Sums {
		s.addSum(given.Terms, given.Total)
	}
	// The parts of implied sums are too many to be held against the houses.
	s.addOverlaps()
	for _, e := range implied(m) {
		s.addSum(e.terms(), e.total)
	}
	s.wire()
	return s
}

func list(cells engine.Cells) []engine.Cell {
	return slices.AppendSeq(make([]engine.Cell, 0, cells.Count()), cells.All())
}

func (s *Solver) addLinks() {
	tables := map[[10]engine.Digits]*[digitSets]engine.Digits{}
	add := func(from, to engine.Cell, with [10]engine.Digits) {
		for d := engine.Digit(1); s.model.Peers[from].Has(to) && int(d) < len(with); d++ {
			with[d] &^= d.Set()
		}
		if tables[with] == nil {
			table := new([digitSets]engine.Digits)
			for set := engine.Digits(1); set < digitSets; set++ {
				table[set] = table[set&(set-1)] | with[set.First()]
			}
			tables[with] = table
		}
		s.links[from] = append(s.links[from], link{to, tables[with]})
	}
	for _, p := range s.model.Pairs {
		add(p.A, p.B, p.WithA)
		add(p.B, p.A, p.WithB)
	}
}

func (s *Solver) partOf(cells engine.Cells) int {
	for i := range s.parts {
		if s.parts[i].set == cells {
			return i
		}
	}
	m := &menus()[cells.Count()]
	p := part{set: cells, cells: list(cells), menu: m, start: m.meeting[engine.AllDigits]}
	if len(p.cells) <= mostLanes {
		p.ones = (1<<(laneBits*len(p.cells)) - 1) / (1<<laneBits - 1)
	}
	s.parts = append(s.parts, p)
	return len(s.parts) - 1
}

// addSum gathers cells of one weight that all differ into parts, whose sums are narrower than their cells' would be.
func (s *Solver) addSum(terms []variant.Term, total int) {
	next := sum{total: total}
	var done engine.Cells
	for _, t := range terms {
		var alike engine.Cells
		for _, u := range terms {
			if u.Weight == t.Weight && !done.Has(u.Cell) {
				alike = alike.With(u.Cell)
			}
		}
		for done = done.Or(alike); !alike.Empty(); {
			cells := differing(s.model, alike)
			variable := int(cells.First())
			if cells.Count() > 1 {
				variable = engine.CellCount + s.partOf(cells)
			}
			next.terms, alike = append(next.terms, term{variable, t.Weight}), alike.AndNot(cells)
		}
	}
	if len(next.terms) == 1 && next.terms[0].variable >= engine.CellCount && next.terms[0].weight == 1 && uint(total) < 64 {
		p := &s.parts[next.terms[0].variable-engine.CellCount]
		p.start = p.start.and(p.menu.summing[total])
		return
	}
	s.sums = append(s.sums, next)
}

// differing returns many of some cells that all differ, and no more than there are digits.
func differing(m *variant.Model, among engine.Cells) engine.Cells {
	best := engine.CellsOf(among.First())
	for i := range m.Groups {
		if cells := m.Groups[i].Cells.And(among); cells.Count() > best.Count() {
			best = cells
		}
	}
	for c := range among.AndNot(best).All() {
		if best.AndNot(m.Peers[c]).Empty() && best.Count() < m.Size {
			best = best.With(c)
		}
	}
	return best
}

func (s *Solver) wire() {
	s.firstPart = len(s.houses)
	s.firstNeed = s.firstPart + len(s.parts)
	s.firstSum = s.firstNeed + len(s.model.Needs)
	s.firstCondition = s.firstSum + len(s.sums)
	s.propagators = s.firstCondition + len(s.model.Conditions)
	s.words = (s.propagators + 63) / 64
	s.watchers = make([]uint64, s.words*(engine.CellCount+len(s.parts)))
	watch := func(variable, propagator int) { s.watchers[variable*s.words+propagator/64] |= 1 << (propagator % 64) }
	watchCells := func(cells []engine.Cell) {
		for _, c := range cells {
			watch(int(c), len(s.scopes))
		}
		s.scopes = append(s.scopes, cells)
	}
	for _, cells := range s.houses {
		watchCells(cells)
	}
	for i, p := range s.parts {
		watch(engine.CellCount+i, len(s.scopes))
		watchCells(p.cells)
	}
	for _, need := range s.model.Needs {
		watchCells(list(need.Cells))
	}
	for _, sum := range s.sums {
		var cells []engine.Cell
		for _, t := range sum.terms {
			if watch(t.variable, len(s.scopes)); t.variable < engine.CellCount {
				cells = append(cells, engine.Cell(t.variable))
			} else {
				cells = append(cells, s.parts[t.variable-engine.CellCount].cells...)
			}
		}
		s.scopes = append(s.scopes, cells)
	}
	for _, condition := range s.model.Conditions {
		watchCells(list(condition.Cells))
	}
}
