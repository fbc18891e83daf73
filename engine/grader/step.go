package grader

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A Step is one deduction.
type Step struct {
	Technique technique.ID
	// Level is that of a puzzle which needs nothing harder, and Cost orders steps by how hard they are to see.
	Level engine.Level
	Cost  int
	// Evidence is a *Fact, or a value of one of the types in this file.
	Evidence any
	// Place has a Blank digit in a step that only removes.
	Place  engine.Candidate
	Remove engine.Candidates
	// Grid and Marks are the position before the step, and Model the rules. They are set in a Route.
	Grid  engine.Grid
	Marks engine.PencilMarks
	Model *variant.Model

	// targets holds all that the step rules out, whether or not it is still a candidate.
	targets engine.Candidates
	// premises holds the candidates that would spoil the step if they came back.
	premises engine.Candidates
	// again, if set, looks for what is left of the step when some have come back.
	again func(*board) *Step
}

// Places reports whether the step fills a cell.
func (s *Step) Places() bool { return s.Place.Digit != engine.Blank }

// NakedSingle is a cell with one candidate.
type NakedSingle struct{}

// HiddenSingle is a digit with one place in a house.
type HiddenSingle struct{ House variant.Group }

// Locked is a digit that a house, or else a fact, needs in one of some cells.
type Locked struct {
	engine.Node
	House variant.Group
	Fact  *Fact
	// Cover, if it has a clue, holds those cells and all that lose the digit.
	Cover variant.Group
}

// Subset is as many digits as cells, within a group.
type Subset struct {
	Group  variant.Group
	Cells  engine.Cells
	Digits engine.Digits
	Hidden bool
}

// Fish is a digit whose places in some lines lie in as many others.
type Fish struct {
	Digit       engine.Digit
	Base, Cover engine.Houses
}

// Leftovers are the cells of some lines that as many regions leave, and those that stick out. Both hold the same digits.
type Leftovers struct {
	Lines, Regions  []variant.Group
	Inside, Outside engine.Cells
}

// SharedPartner is a candidate that would leave two cells, which must differ, the same digit.
type SharedPartner struct {
	engine.Candidate
	Partners engine.Node
	Clues    [2]*variant.Clue
}

// Clash is a fact of which some combinations fail at once.
type Clash struct {
	Fact   *Fact
	Failed []Failure
	Left   []engine.Digits
}

// Failure is a combination and what it would break.
type Failure struct {
	Digits engine.Digits
	DeadEnd
}

// DeadEnd is a fact that cannot hold, or else a house with no place for a digit, or else a cell with no candidate.
type DeadEnd struct {
	Fact  *Fact
	House variant.Group
	Digit engine.Digit
	Cell  engine.Cell
}

// Link is a strong link: if From is false, To is true. Both lie in House, in Fact, or else in Set, which has one digit more than cells.
type Link struct {
	From, To engine.Node
	House    variant.Group
	Fact     *Fact
	Set      engine.Cells
	// Because says why the node before makes From false.
	Because []Cause
}

// Cause is why two candidates exclude each other, where sharing a cell, a row, a column or a region is not. It has a clue or a fact.
type Cause struct {
	Clue *variant.Clue
	Fact *Fact
	// If is set where the fact holds only that one of the two candidates. It leads to Then, which the other sees.
	If, Then engine.Candidate
}

// Chain proves that its first node or its last is true. Because says why both rule out what it removes.
type Chain struct {
	Links   []Link
	Because []Cause
}

// Cases are a cell's candidates, or a digit's places in House, which all rule out the same.
type Cases struct {
	House    variant.Group
	Branches []Branch
}

// Branch is one case, and the links that follow from it.
type Branch struct {
	Start engine.Candidate
	Chain
}

// Trial supposes a candidate. The last of its steps has a DeadEnd.
type Trial struct {
	Start engine.Candidate
	Steps []*Step
}

// Search is a digit that only trying everything shows.
type Search struct{}

func (s *Step) fails() bool {
	_, dead := s.Evidence.(DeadEnd)
	return dead
}

// restOn notes that the step needs those digits, where they are gone from the cells, to stay gone.
func (s *Step) restOn(b *board, cells engine.Cells, digits engine.Digits) {
	s.premises.AddAll(cells, digits)
	subtract(&s.premises, &b.live)
	for c := range cells.AndNot(b.open).All() {
		s.premises.Delete(engine.Candidate{Cell: c, Digit: b.grid[c]})
	}
}

func (g *Grader) mayPlace(x engine.Candidate) bool { return !g.avoid.Has(x) && !g.frozen.Has(x.Cell) }

// allows completes a step that has its targets, and reports whether it does something, and nothing that is to be avoided.
func (g *Grader) allows(b *board, s *Step) bool {
	if s.Places() && !g.frozen.Has(s.Place.Cell) {
		return g.mayPlace(s.Place)
	}
	s.Place = engine.Candidate{}
	s.Remove = common(&s.targets, &b.live)
	return s.fails() || !s.Remove.Cells().Empty() && !s.Remove.Meets(&g.avoid)
}
