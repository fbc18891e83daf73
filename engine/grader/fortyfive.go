package grader

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

const (
	// fewHouses is the size of an area that people add up readily, and mostRegions that of the largest made of regions.
	fewHouses   = 3
	mostRegions = 5
	// longestSum is how many open cells a sum may have and still be worth keeping for later.
	longestSum = 12
)

// area is houses that do not overlap.
type area struct {
	houses []variant.Group
	cells  engine.Cells
}

func (a area) with(h variant.Group) area {
	return area{append(slices.Clip(a.houses), h), a.cells.Or(h.Cells)}
}

// areas lists each house, and then the runs of lines and the regions that touch, from the smallest up.
func (g *Grader) areas(most int) (all []area) {
	for _, h := range g.houses {
		all = append(all, area{}.with(h))
	}
	known := map[engine.Cells]bool{}
	for i := 0; i < len(all) && len(all[i].houses) < most; i++ {
		a, kind := all[i], all[i].houses[0]
		if !isLine(kind) && (!isRegion(kind) || len(a.houses) == mostRegions) {
			continue
		}
		border := around(a.cells)
		for _, h := range g.houses {
			if grown := a.cells.Or(h.Cells); h.Clue.Kind == kind.Clue.Kind && !h.Cells.And(border).Empty() && !known[grown] {
				known[grown], all = true, append(all, a.with(h))
			}
		}
	}
	return all
}

// around returns the other cells that share an edge with some.
func around(cells engine.Cells) (border engine.Cells) {
	const last = engine.ClassicSize - 1
	for c := range cells.All() {
		row, column := c.Row(), c.Column()
		border = border.With(engine.CellAt(max(row-1, 0), column)).With(engine.CellAt(min(row+1, last), column)).
			With(engine.CellAt(row, max(column-1, 0))).With(engine.CellAt(row, min(column+1, last)))
	}
	return border.AndNot(cells)
}

// addend is a clue's sum, and its cells.
type addend struct {
	*variant.Sum
	cells engine.Cells
}

// addends lists the sums that clues give, the largest first.
func (g *Grader) addends() (all []addend) {
	sums := slices.Clone(g.Sums)
	for _, p := range g.Pairs {
		if p.Clue.Kind == variant.XV && !p.Clue.Cells.Empty() {
			sums = append(sums, variant.Sum{Terms: []variant.Term{{Cell: p.A, Weight: 1}, {Cell: p.B, Weight: 1}}, Total: p.Clue.Values[0], Clue: p.Clue})
		}
	}
	for i := range sums {
		a := addend{Sum: &sums[i]}
		for _, t := range a.Terms {
			a.cells = a.cells.With(t.Cell)
		}
		all = append(all, a)
	}
	slices.SortStableFunc(all, func(a, b addend) int { return len(b.Terms) - len(a.Terms) })
	return all
}

// A leaning says whether to take a sum from an area's, by how many open cells that cancels and how many it brings in.
type leaning func(cancelled, added int) bool

// leanings leave the innies, the outies, and whichever are fewer of each clue.
var leanings = [...]leaning{
	func(cancelled, added int) bool { return cancelled > 0 && added == 0 },
	func(cancelled, _ int) bool { return cancelled > 0 },
	func(cancelled, added int) bool { return cancelled > added },
}

// remainder is the weight of each cell once some sums are taken from an area's.
type remainder [engine.CellCount]int16

// addUp works out the rule of 45 for the open cells of a position, over areas of up to so many houses.
func (g *Grader) addUp(b *board, most int) {
	g.sums, g.summed = g.sums[:0:0], b.open
	addends := g.addends()
	if len(addends) == 0 {
		return
	}
	// Two sums say the same if they have the same open cells on each side.
	known := map[[2]engine.Cells]bool{}
	for _, a := range addends {
		known[sides(a.Terms, b.open)] = true
	}
	var parts []*variant.Sum
	var terms []variant.Term
	for _, a := range g.areas(most) {
		for _, leans := range leanings {
			var left remainder
			parts = left.of(a.cells, addends, b.open, leans, parts[:0])
			total := len(a.houses) * g.Size * (g.Size + 1) / 2
			for _, p := range parts {
				total -= p.Total
			}
			terms = terms[:0]
			for c, weight := range &left {
				if weight != 0 {
					terms = append(terms, variant.Term{Cell: engine.Cell(c), Weight: int(weight)})
				}
			}
			key := sides(terms, b.open)
			if open := key[0].Or(key[1]).Count(); len(parts) > 0 && open > 0 && open <= longestSum && !known[key] {
				f := g.newSum(variant.Sum{Terms: slices.Clone(terms), Total: total})
				f.Houses, f.Parts = a.houses, slices.Clone(parts)
				known[key], g.sums = true, append(g.sums, f)
			}
		}
	}
}

// of takes sums from an area's, and appends those that it took.
func (r *remainder) of(cells engine.Cells, addends []addend, open engine.Cells, leans leaning, parts []*variant.Sum) []*variant.Sum {
	for c := range cells.All() {
		r[c] = 1
	}
	for _, a := range addends {
		if a.cells.And(cells).Empty() {
			continue
		}
		cancelled, added, inside := 0, 0, a.cells.AndNot(cells).Empty()
		for _, t := range a.Terms {
			switch weight := int(r[t.Cell]); {
			case !open.Has(t.Cell):
				inside = inside && weight == t.Weight
			case weight == t.Weight:
				cancelled++
			case weight == 0:
				added++
			}
		}
		// A finished cage is taken whole too, as a person would.
		if leans(cancelled, added) || inside && a.cells.And(open).Empty() {
			for _, t := range a.Terms {
				r[t.Cell] -= int16(t.Weight)
			}
			parts = append(parts, a.Sum)
		}
	}
	return parts
}

// sides returns the open cells on each side of a sum, those with the first cell first.
func sides(terms []variant.Term, open engine.Cells) (both [2]engine.Cells) {
	for _, t := range terms {
		if side := min(max(t.Weight, 0), 1); open.Has(t.Cell) {
			both[side] = both[side].With(t.Cell)
		}
	}
	if all := both[0].Or(both[1]); !all.Empty() && !both[0].Has(all.First()) {
		both[0], both[1] = both[1], both[0]
	}
	return both
}

// fortyFive finds a step of the rule of 45 with up to so many houses and open cells. Unless mixed, those are all innies or all outies.
func fortyFive(houses, cells int, mixed bool) finder {
	return func(g *Grader, b *board) *Step {
		switch {
		case houses > fewHouses && (!g.wide || g.summed != b.open):
			g.wide = true
			g.addUp(b, g.Size-1)
		case g.summed.Empty():
			g.addUp(b, fewHouses)
		}
		return g.firstOf(b, g.sums, func(f *Fact, open int) bool {
			return open <= cells && len(f.Houses) <= houses && (mixed || sides(f.Terms, b.open)[1].Empty())
		})
	}
}

// smallSums returns the clues' facts, and the sums of the rule of 45 with up to so many open cells.
func (g *Grader) smallSums(b *board, most int) []*Fact {
	facts := slices.Clip(g.facts)
	for _, f := range g.sums {
		if open := f.Cells.And(b.open).Count(); open > 1 && open <= most {
			facts = append(facts, f)
		}
	}
	return facts
}
