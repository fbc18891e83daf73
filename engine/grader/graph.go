package grader

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// scope says which links a graph has.
type scope struct {
	// pairs are cells with two candidates, and places a digit's in a house. With oneDigit, no link joins two digits.
	pairs, places, oneDigit bool
	// largestSet bounds the almost locked sets.
	largestSet int
	// With clues, they add their strong and weak links, and so do the sums with up to sumCells open cells.
	clues    bool
	sumCells int
}

// edge is a strong link between two of a graph's nodes.
type edge struct {
	from, to int32
	house    *variant.Group
	fact     *Fact
	set      engine.Cells
}

// graph holds the links of one position.
type graph struct {
	board board
	scope scope
	facts []*Fact
	weak  *exclusions
	nodes []engine.Node
	index map[engine.Node]int32
	edges []edge
	known map[[2]int32]bool
	// onward lists, for each node, the edges whose start it makes false.
	onward [][]int32
	// reach[n] holds, for each node, what is false if it is true, by up to n strong links. depth is how many are up to date.
	reach [][]engine.Candidates
	depth int
}

// link returns the graph of a position, which lasts until the next is asked for.
func (g *Grader) link(b *board, within scope) *graph {
	r := &g.graph
	if r.board == *b && r.scope == within {
		return r
	}
	if r.weak == nil {
		r.weak, r.index, r.known = new(exclusions), map[engine.Node]int32{}, map[[2]int32]bool{}
	}
	clear(r.index)
	clear(r.known)
	r.board, r.scope, r.facts, r.nodes, r.edges, r.depth = *b, within, nil, r.nodes[:0], r.edges[:0], 0
	if within.clues {
		r.facts = g.smallSums(b, within.sumCells)
	}
	g.exclude(r.weak, b, r.facts)
	for x := range b.live.All() {
		r.node(engine.CellsOf(x.Cell), x.Digit)
	}
	for c := range b.open.All() {
		if within.pairs && b.marks[c].Count() == 2 {
			r.linkDigits(edge{set: engine.CellsOf(c)}, engine.CellsOf(c), nil)
		}
	}
	for i := 0; within.places && i < len(g.houses); i++ {
		for d := range g.Digits.All() {
			g.linkPlaces(edge{house: &g.houses[i]}, b.places(g.houses[i].Cells, d), d)
		}
	}
	for i := 0; within.largestSet > 1 && i < len(r.facts); i++ {
		f := r.facts[i]
		free, sets := f.Combinations(&b.marks)
		for d := range f.needs(b).All() {
			g.linkPlaces(edge{fact: f}, b.places(free, d), d)
		}
		if len(sets) > 1 {
			r.linkDigits(edge{fact: f}, free, sets)
		}
	}
	for size := 2; size <= within.largestSet; size++ {
		for _, group := range g.groups {
			r.linkSets(group.Cells.And(b.open), engine.Cells{}, 0, size)
		}
	}
	return r
}

func (r *graph) node(cells engine.Cells, d engine.Digit) int32 {
	n := engine.Node{Cells: cells, Digit: d}
	i, known := r.index[n]
	if !known {
		i, r.nodes = int32(len(r.nodes)), append(r.nodes, n)
		r.index[n] = i
	}
	return i
}

// add keeps the first edge between two nodes, which is the easiest to see.
func (r *graph) add(e edge, a, b int32) {
	if key := [2]int32{min(a, b), max(a, b)}; !r.known[key] {
		back := e
		e.from, e.to, back.from, back.to = a, b, b, a
		r.known[key], r.edges = true, append(r.edges, e, back)
	}
}

// linkDigits joins each two digits of some cells of which every one of the sets has at least one.
func (r *graph) linkDigits(e edge, cells engine.Cells, sets []engine.Digits) {
	digits := r.board.digitsIn(cells)
	for a := range digits.All() {
		digits &^= a.Set()
		for b := range digits.All() {
			lacks := func(some engine.Digits) bool {
				return slices.ContainsFunc(sets, func(set engine.Digits) bool { return set&some == 0 })
			}
			if sets == nil || !lacks(a.Set()|b.Set()) && lacks(a.Set()) && lacks(b.Set()) {
				r.add(e, r.node(r.board.places(cells, a), a), r.node(r.board.places(cells, b), b))
			}
		}
	}
}

// linkSets grows a set, from among some cells, into each almost locked set of a size.
func (r *graph) linkSets(among, set engine.Cells, digits engine.Digits, size int) {
	if set.Count() == size {
		if digits.Count() == size+1 {
			r.linkDigits(edge{set: set}, set, nil)
		}
		return
	}
	for c := range among.All() {
		if among = among.Without(c); (digits | r.board.marks[c]).Count() <= size+1 {
			r.linkSets(among, set.With(c), digits|r.board.marks[c], size)
		}
	}
}

// linkPlaces joins the two sides of each way to part a digit's places where each side is one cell, or lies in another house.
func (g *Grader) linkPlaces(e edge, places engine.Cells, d engine.Digit) {
	r := &g.graph
	if places.Count() == 2 {
		r.add(e, r.node(engine.CellsOf(places.First()), d), r.node(places.Without(places.First()), d))
		return
	}
	for i := 0; places.Count() > 2 && i < len(g.houses); i++ {
		side, rest := places.And(g.houses[i].Cells), places.AndNot(g.houses[i].Cells)
		if side.Count() > 1 && !rest.Empty() && !r.board.places(g.seeing(rest).AndNot(places), d).Empty() {
			r.add(e, r.node(side, d), r.node(rest, d))
		}
	}
}

// reaches returns, for each node, what is false if it is true, by up to so many strong links.
func (r *graph) reaches(links int) []engine.Candidates {
	for ; r.depth <= links; r.depth++ {
		if r.depth == len(r.reach) {
			r.reach = append(r.reach, nil)
		}
		if r.depth == 0 {
			r.reach[0] = r.direct(r.reach[0][:0])
			continue
		}
		if r.depth == 1 {
			r.follow()
		}
		before := r.reach[r.depth-1]
		now := append(r.reach[r.depth][:0], before...)
		for n := range now {
			for _, e := range r.onward[n] {
				now[n].Merge(&before[r.edges[e].to])
			}
		}
		r.reach[r.depth] = now
	}
	return r.reach[links]
}

// direct appends what each node rules out by itself.
func (r *graph) direct(all []engine.Candidates) []engine.Candidates {
	for _, n := range r.nodes {
		out := r.board.live
		if r.scope.oneDigit {
			out = engine.Candidates{}
			out.AddAll(r.board.live.Of(n.Digit), n.Digit.Set())
		}
		for c := range n.Cells.All() {
			out = common(&out, &r.weak[c][n.Digit])
		}
		all = append(all, out)
	}
	return all
}

// follow finds the edges that each node sets off.
func (r *graph) follow() {
	var starting [engine.CellCount][engine.ClassicSize + 1][]int32
	for i, e := range r.edges {
		n := r.nodes[e.from]
		starting[n.Cells.First()][n.Digit] = append(starting[n.Cells.First()][n.Digit], int32(i))
	}
	r.onward = slices.Grow(r.onward[:0], len(r.nodes))[:len(r.nodes)]
	for n := range r.nodes {
		onward, out := r.onward[n][:0], &r.reach[0][n]
		for d := range out.Digits().All() {
			for c := range out.Of(d).All() {
				for _, e := range starting[c][d] {
					if r.nodes[r.edges[e].from].Cells.AndNot(out.Of(d)).Empty() {
						onward = append(onward, e)
					}
				}
			}
		}
		r.onward[n] = onward
	}
}

// path returns the fewest edges by which a node rules out a candidate that it reaches, the easiest where there is a choice.
func (r *graph) path(n int32, target engine.Candidate) (edges []int32) {
	left := slices.IndexFunc(r.reach[:r.depth], func(all []engine.Candidates) bool { return all[n].Has(target) })
	for left--; left >= 0; left-- {
		best := int32(len(r.edges))
		for _, e := range r.onward[n] {
			if e < best && r.reach[left][r.edges[e].to].Has(target) {
				best = e
			}
		}
		edges, n = append(edges, best), r.edges[best].to
	}
	return edges
}
