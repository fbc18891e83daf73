package grader

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// chain finds the shortest chain of up to so many strong links. Of those, it takes one that narrows the narrowest cell.
func chain(within scope, longest int) finder {
	return func(g *Grader, b *board) *Step {
		r := g.link(b, within)
		for links := 1; links <= longest && pace.Yield(g.ctx) == nil; links++ {
			var best choice
			ahead := r.reaches(links - 1)
			for i, e := range r.edges {
				best.weigh(g, b, i, common(&r.reach[0][e.from], &ahead[e.to]), 0)
			}
			if best.score == 0 {
				continue
			}
			first := r.edges[best.index]
			path := slices.Insert(r.path(first.to, best.target), 0, int32(best.index))
			s, ends := &Step{}, []int32{first.from, r.edges[path[len(path)-1]].to}
			c := Chain{Links: g.links(s, b, nil, path)}
			for _, because := range g.conclude(s, b, ends, best.target) {
				c.Because = append(c.Because, slices.DeleteFunc(because, func(x Cause) bool { return slices.Contains(c.Because, x) })...)
			}
			s.Technique, s.Evidence = c.name(b), c
			return s
		}
		return nil
	}
}

// choice is the best target so far, and what proves it.
type choice struct {
	index  int
	target engine.Candidate
	// score is 0 until there is one, and then the lower the better.
	score int
}

func (c *choice) weigh(g *Grader, b *board, index int, targets engine.Candidates, cost int) {
	subtract(&targets, &g.avoid)
	for cell := range targets.Cells().All() {
		if score := cost + b.marks[cell].Count(); c.score == 0 || score < c.score {
			for d := range b.marks[cell].All() {
				if x := (engine.Candidate{Cell: cell, Digit: d}); targets.Has(x) {
					*c = choice{index, x, score}
				}
			}
		}
	}
}

// links spells out a path, which follows from a node if one is given, and makes the step rest on it.
func (g *Grader) links(s *Step, b *board, before *engine.Node, path []int32) (links []Link) {
	r := &g.graph
	for _, i := range path {
		e := &r.edges[i]
		l := Link{From: r.nodes[e.from], To: r.nodes[e.to], Fact: e.fact, Set: e.set}
		switch {
		case e.house != nil:
			l.House = *e.house
			s.restOn(b, l.House.Cells, l.From.Digit.Set())
		case e.fact != nil:
			s.restOn(b, e.fact.Cells, g.Digits)
		default:
			s.restOn(b, e.set, g.Digits)
		}
		if before != nil {
			l.Because = g.explain(nil, s, b, *before, l.From)
		}
		links, before = append(links, l), &r.nodes[e.to]
	}
	return links
}

// conclude gives a step the target that all the ends rule out, and any other that needs no further cause. It returns each end's causes.
func (g *Grader) conclude(s *Step, b *board, ends []int32, target engine.Candidate) [][]Cause {
	r, causes := &g.graph, make([][]Cause, len(ends))
	nodeOf := func(x engine.Candidate) engine.Node {
		return engine.Node{Cells: engine.CellsOf(x.Cell), Digit: x.Digit}
	}
	all := b.live
	for i, n := range ends {
		all, causes[i] = common(&all, &r.reach[0][n]), g.explain(nil, s, b, r.nodes[n], nodeOf(target))
	}
	subtract(&all, &g.avoid)
	for x := range all.All() {
		same := true
		for i, n := range ends {
			same = same && len(g.explain(slices.Clip(causes[i]), &Step{}, b, r.nodes[n], nodeOf(x))) == len(causes[i])
		}
		if same {
			s.targets.Add(x)
		}
	}
	s.Remove = s.targets
	return causes
}

// name gives a chain the name of its shape, if it has no link but a classic one or a cell that sees further.
func (c *Chain) name(b *board) technique.ID {
	var pairs, sets, houses, groups int
	var digits engine.Digits
	byFact := func(x Cause) bool { return x.Fact != nil }
	first, last := c.Links[0], c.Links[len(c.Links)-1]
	for _, l := range c.Links {
		switch digits |= l.From.Digit.Set() | l.To.Digit.Set() | b.digitsIn(l.Set); {
		case l.Fact != nil || slices.ContainsFunc(l.Because, byFact) || slices.ContainsFunc(c.Because, byFact) || first.From.Digit != last.To.Digit:
			return technique.AIC
		case l.Set.Count() == 1:
			pairs++
		case l.Set.Count() > 1:
			sets++
		case l.From.Cells.Or(l.To.Cells).Count() > 2:
			groups++
			fallthrough
		default:
			houses++
		}
	}
	switch n := len(c.Links); {
	case houses == 2 && n == 2 && digits.Count() == 1:
		return twoLinks(first.House, last.House, groups)
	case houses == n && digits.Count() == 1:
		return technique.XChain
	case pairs == 3 && n == 3:
		return technique.XYWing
	case pairs == n:
		return technique.XYChain
	case n == 3 && houses == 1 && pairs == 2 && digits.Count() == 2 && c.Links[1].Set.Empty():
		return technique.WWing
	case houses > 0:
		return technique.AIC
	case n == 2 && pairs == 1 && digits.Count() == 3:
		return technique.XYZWing
	case n == 2:
		return technique.ALSXZ
	case n == 3:
		return technique.ALSXYWing
	}
	return technique.ALSChain
}

func twoLinks(a, b variant.Group, groups int) technique.ID {
	switch lines := isLine(a) && isLine(b); {
	case groups > 0:
		return technique.XChain
	case lines && a.Clue.Kind == b.Clue.Kind:
		return technique.Skyscraper
	case lines:
		return technique.Kite
	}
	return technique.TurbotFish
}

// fork is the nodes of a cell's candidates, or of a digit's places in a house.
type fork struct {
	house variant.Group
	nodes []int32
}

func (g *Grader) forks(b *board, most int) (all []fork) {
	add := func(h variant.Group, cells engine.Cells, digits engine.Digits) {
		if n := cells.Count() * digits.Count(); n > 1 && n <= most {
			f := fork{house: h}
			for c := range cells.All() {
				for d := range digits.All() {
					f.nodes = append(f.nodes, g.graph.node(engine.CellsOf(c), d))
				}
			}
			all = append(all, f)
		}
	}
	for c := range b.open.All() {
		add(variant.Group{}, engine.CellsOf(c), b.marks[c])
	}
	for _, h := range g.houses {
		for d := range g.Digits.All() {
			add(h, b.places(h.Cells, d), d.Set())
		}
	}
	return all
}

// cases finds up to so many cases that all rule out the same, each by up to so many strong links.
func cases(within scope, most, longest int) finder {
	return func(g *Grader, b *board) *Step {
		r := g.link(b, within)
		forks := g.forks(b, most)
		for links := 0; links <= longest && pace.Yield(g.ctx) == nil; links++ {
			var best choice
			ahead := r.reaches(links)
			for i, f := range forks {
				all := b.live
				for _, n := range f.nodes {
					all = common(&all, &ahead[n])
				}
				best.weigh(g, b, i, all, len(f.nodes))
			}
			if best.score != 0 {
				return g.branch(b, forks[best.index], best.target)
			}
		}
		return nil
	}
}

func (g *Grader) branch(b *board, f fork, target engine.Candidate) *Step {
	r, e, s := &g.graph, Cases{House: f.house}, &Step{Technique: technique.CommonEffect}
	ends := slices.Clone(f.nodes)
	for i, n := range f.nodes {
		start, path := r.nodes[n], r.path(n, target)
		e.Branches = append(e.Branches, Branch{engine.Candidate{Cell: start.Cells.First(), Digit: start.Digit}, Chain{Links: g.links(s, b, &start, path)}})
		if len(path) > 0 {
			if ends[i], s.Technique = r.edges[path[len(path)-1]].to, technique.CellChains; f.house.Clue != nil {
				s.Technique = technique.RegionChains
			}
		}
	}
	for i, because := range g.conclude(s, b, ends, target) {
		e.Branches[i].Because = because
	}
	if first := e.Branches[0].Start; f.house.Clue != nil {
		s.restOn(b, f.house.Cells, first.Digit.Set())
	} else {
		s.restOn(b, engine.CellsOf(first.Cell), g.Digits)
	}
	s.Evidence = e
	return s
}
