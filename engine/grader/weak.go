package grader

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// ban is what a candidate leaves another cell of a fact.
type ban struct {
	engine.Candidate
	other      engine.Cell
	lost, left engine.Digits
}

// bans lists what each candidate of the fact's cells rules out in the others.
func (f *Fact) bans(b *board) []ban {
	v := f.look(b)
	if v.hasBans {
		return v.bans
	}
	v.hasBans, v.bans = true, v.bans[:0]
	free := f.free(&b.marks)
	for c := range free.All() {
		for d := range b.marks[c].All() {
			marks := f.grader.scratch(&b.marks)
			if marks[c] = d.Set(); free.Count() < 2 || !f.Narrow(marks) {
				continue
			}
			for other := range free.Without(c).All() {
				if lost := b.marks[other] &^ marks[other]; lost != 0 {
					v.bans = append(v.bans, ban{engine.Candidate{Cell: c, Digit: d}, other, lost, marks[other]})
				}
			}
		}
	}
	return v.bans
}

// exclusions holds, for each candidate, those that cannot be true with it.
type exclusions [engine.CellCount][engine.ClassicSize + 1]engine.Candidates

func (e *exclusions) join(x engine.Candidate, cells engine.Cells, d engine.Digit) {
	e[x.Cell][x.Digit].AddAll(cells, d.Set())
	for c := range cells.All() {
		e[c][d].Add(x)
	}
}

// plainly returns what a candidate rules out in its own cell and in those that it sees.
func (g *Grader) plainly(b *board, x engine.Candidate) (out engine.Candidates) {
	out.AddAll(engine.CellsOf(x.Cell), b.marks[x.Cell]&^x.Digit.Set())
	out.AddAll(b.places(g.Peers[x.Cell], x.Digit), x.Digit.Set())
	return out
}

// exclude finds the weak links, with those that some facts add.
func (g *Grader) exclude(e *exclusions, b *board, facts []*Fact) {
	for x := range b.live.All() {
		e[x.Cell][x.Digit] = g.plainly(b, x)
	}
	for _, f := range facts {
		for _, ban := range f.bans(b) {
			for d := range ban.lost.All() {
				e.join(ban.Candidate, engine.CellsOf(ban.other), d)
			}
			if isOne(ban.left) {
				e.join(ban.Candidate, b.places(g.Peers[ban.other].AndNot(f.Cells), ban.left.First()), ban.left.First())
			}
		}
	}
}

// explain adds the causes by which one node makes another false, and makes the step rest on them.
func (g *Grader) explain(causes []Cause, s *Step, b *board, from, to engine.Node) []Cause {
	for a := range from.Cells.All() {
		for c := range to.Cells.All() {
			cause := g.cause(b, causes, engine.Candidate{Cell: a, Digit: from.Digit}, engine.Candidate{Cell: c, Digit: to.Digit})
			if cause == (Cause{}) || slices.Contains(causes, cause) {
				continue
			}
			if causes = append(causes, cause); cause.Fact != nil {
				s.restOn(b, cause.Fact.Cells, g.Digits)
			}
		}
	}
	return causes
}

// cause prefers a fact that is already named, and one that holds both cells.
func (g *Grader) cause(b *board, named []Cause, x, y engine.Candidate) (found Cause) {
	if x.Cell == y.Cell {
		return Cause{}
	}
	if x.Digit == y.Digit && g.Peers[x.Cell].Has(y.Cell) {
		if group := (variant.Group{Clue: g.Apart(x.Cell, y.Cell)}); !isLine(group) && !isRegion(group) {
			found.Clue = group.Clue
		}
		return found
	}
	for _, f := range g.graph.facts {
		if !f.Cells.Has(x.Cell) && !f.Cells.Has(y.Cell) {
			continue
		}
		for _, ban := range f.bans(b) {
			other := x
			if ban.Candidate == x {
				other = y
			} else if ban.Candidate != y {
				continue
			}
			switch direct := (Cause{Fact: f}); {
			case ban.other == other.Cell && ban.lost.Has(other.Digit):
				if found.Fact == nil || found.If.Digit != engine.Blank || slices.Contains(named, direct) {
					found = direct
				}
			case found.Fact == nil && ban.left == other.Digit.Set() && g.Peers[ban.other].Has(other.Cell):
				found = Cause{Fact: f, If: ban.Candidate, Then: engine.Candidate{Cell: ban.other, Digit: other.Digit}}
			}
		}
	}
	return found
}
