package grader

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// checkRoute holds each step against the solution, and its evidence against the position that it is shown in. It returns the last grid.
func checkRoute(t *testing.T, p engine.Puzzle, steps []*Step) engine.Grid {
	t.Helper()
	grid := p.Givens
	for i, s := range steps {
		sound := !s.Places() || p.Solution[s.Place.Cell] == s.Place.Digit
		for x := range s.Remove.All() {
			sound = sound && p.Solution[x.Cell] != x.Digit && s.Marks[x.Cell].Has(x.Digit)
		}
		if !sound || s.Grid != grid || s.Technique == 0 || !follows(s) || !addsUp(s, &p.Solution) {
			t.Fatalf("%s: step %d, %v, does not hold: %+v", p.Statement(), i+1, s.Technique, s.Evidence)
		}
		if s.Places() {
			grid[s.Place.Cell] = s.Place.Digit
		}
	}
	return grid
}

// addsUp checks a sum from the rule of 45 on the solution.
func addsUp(s *Step, solution *engine.Grid) bool {
	f, ok := s.Evidence.(*Fact)
	if !ok {
		return true
	}
	sum := 0
	for _, term := range f.Terms {
		sum += term.Weight * int(solution[term.Cell])
	}
	return sum == f.Total
}

// shown is the position of a step, with each filled cell's digit as its mark.
type shown struct {
	*variant.Model
	marks engine.PencilMarks
}

func (s shown) places(cells engine.Cells, d engine.Digit) (places engine.Cells) {
	for c := range cells.All() {
		if s.marks[c].Has(d) {
			places = places.With(c)
		}
	}
	return places
}

func (s shown) digits(cells engine.Cells) (digits engine.Digits) {
	for c := range cells.All() {
		digits |= s.marks[c]
	}
	return digits
}

// without returns the position in which some nodes are false.
func (s shown) without(nodes ...engine.Node) shown {
	for _, n := range nodes {
		for c := range n.Cells.All() {
			s.marks[c] &^= n.Digit.Set()
		}
	}
	return s
}

func (s shown) with(x engine.Candidate) shown {
	s = s.without(engine.Node{Cells: s.Peers[x.Cell], Digit: x.Digit})
	s.marks[x.Cell] = x.Digit.Set()
	return s
}

func (s shown) breaks(e DeadEnd) bool {
	switch {
	case e.Fact != nil:
		return !e.Fact.Narrow(&s.marks)
	case e.House.Clue != nil:
		return s.places(e.House.Cells, e.Digit).Empty()
	}
	return s.marks[e.Cell] == 0
}

func (s shown) isStrong(l Link) bool {
	rest := s.without(l.From, l.To)
	if !l.Set.Empty() {
		return rest.digits(l.Set).Count() < l.Set.Count()
	}
	return rest.breaks(DeadEnd{Fact: l.Fact, House: l.House, Digit: l.From.Digit})
}

// bans reports whether one candidate makes a fact rule out another, or put its digit in sight of it.
func (s shown) bans(f *Fact, x, y engine.Candidate) bool {
	if s.marks[x.Cell] = x.Digit.Set(); !f.Narrow(&s.marks) || !s.marks[y.Cell].Has(y.Digit) {
		return true
	}
	return slices.ContainsFunc(slices.Collect(s.Peers[y.Cell].All()), func(c engine.Cell) bool { return s.marks[c] == y.Digit.Set() })
}

// excludes reports whether two nodes cannot both be true, for one of the causes or a plain one.
func (s shown) excludes(a, b engine.Node, causes []Cause) bool {
	for first := range a.Cells.All() {
		for second := range b.Cells.All() {
			x, y := engine.Candidate{Cell: first, Digit: a.Digit}, engine.Candidate{Cell: second, Digit: b.Digit}
			if s.with(x).marks[y.Cell].Has(y.Digit) && !slices.ContainsFunc(causes, func(c Cause) bool {
				return c.Fact != nil && (s.bans(c.Fact, x, y) || s.bans(c.Fact, y, x))
			}) {
				return false
			}
		}
	}
	return true
}

// leads reports whether a node, if true, rules out the step's removals by way of some links.
func (s shown) leads(n engine.Node, links []Link, because []Cause, remove *engine.Candidates) bool {
	for _, l := range links {
		if !s.excludes(n, l.From, l.Because) || !s.isStrong(l) {
			return false
		}
		n = l.To
	}
	for x := range remove.All() {
		if !s.excludes(n, engine.Node{Cells: engine.CellsOf(x.Cell), Digit: x.Digit}, because) {
			return false
		}
	}
	return true
}

func follows(step *Step) bool {
	s := shown{step.Model, step.Marks}
	for c := range step.Grid.Filled().All() {
		s.marks[c] = step.Grid[c].Set()
	}
	switch e := step.Evidence.(type) {
	case NakedSingle:
		return s.marks[step.Place.Cell] == step.Place.Digit.Set()
	case HiddenSingle:
		return s.places(e.House.Cells, step.Place.Digit) == engine.CellsOf(step.Place.Cell)
	case Locked:
		return s.without(e.Node).breaks(DeadEnd{Fact: e.Fact, House: e.House, Digit: e.Digit}) && s.leads(e.Node, nil, nil, &step.Remove)
	case Subset:
		return e.Hidden && s.digits(e.Group.Cells.AndNot(e.Cells))&e.Digits == 0 || !e.Hidden && s.digits(e.Cells) == e.Digits
	case Fish:
		return s.places(e.Base.Cells().AndNot(e.Cover.Cells()), e.Digit).Empty()
	case *Fact:
		holds := e.Narrow(&s.marks)
		for x := range step.Remove.All() {
			holds = holds && !s.marks[x.Cell].Has(x.Digit)
		}
		return holds && (!step.Places() || s.marks[step.Place.Cell] == step.Place.Digit.Set())
	case Leftovers:
		lacking := step.Remove.Digits()
		return s.digits(e.Inside)&lacking == 0 || s.digits(e.Outside)&lacking == 0
	case Clash:
		_, sets := e.Fact.Combinations(&s.marks)
		return len(sets) == len(e.Failed)+len(e.Left)
	case Chain:
		first := e.Links[0]
		return s.isStrong(first) && s.leads(first.From, nil, e.Because, &step.Remove) && s.leads(first.To, e.Links[1:], e.Because, &step.Remove)
	case Cases:
		for _, b := range e.Branches {
			if !s.leads(engine.Node{Cells: engine.CellsOf(b.Start.Cell), Digit: b.Start.Digit}, b.Links, b.Because, &step.Remove) {
				return false
			}
		}
		first := e.Branches[0].Start
		return e.House.Clue == nil && s.marks[first.Cell].Count() == len(e.Branches) || s.places(e.House.Cells, first.Digit).Count() == len(e.Branches)
	case Trial:
		return len(e.Steps) <= longestTrial && e.Steps[len(e.Steps)-1].fails() && !slices.ContainsFunc(e.Steps, func(inner *Step) bool { return !follows(inner) })
	case DeadEnd:
		return s.breaks(e)
	}
	return true
}
