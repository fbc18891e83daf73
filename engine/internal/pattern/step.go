package pattern

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Step is one deduction: its evidence and its effect.
//
// The evidence by technique, where a step from the rater's ladder keeps that which logic.Step describes:
//
//	basics      as in a logic.Step
//	fish        Digits lies on Cells, in the lines Houses, crossed by Cover; Key holds the fins
//	colouring   Cells hold Digits and are joined by Links; Key holds those of one colour
//	XYZ-Wing    Key is the pivot, Cells adds the wings, Extra is the digit removed
//	uniqueness  Cells could swap Digits; Key holds the cells with the Extra digits; type 3 adds
//	            Partners in Houses; in the others, Locked keeps to Cells within Houses
//	Sue de Coq  Key holds Digits where a line, Houses, crosses a box, Cover; Cells is the
//	            set in the line, with the digits Locked, and Partners that in the box, with Extra
//	blossom     Key and Digits are the stem, in Houses if that is a digit's places. Links has a set
//	            for each of its candidates in turn, but for any that is the digit removed, Extra
//	chains      Links; Extra holds other digits that could stand at both ends of a chain of sets
type Step struct {
	Technique technique.ID
	// Rating is set in a basic step and in one from the ladder. Rung is the rater's name for the latter.
	Rating engine.Rating
	Rung   logic.Name
	// Type is that of a Unique Rectangle, a Unique Loop or the rater's BUG. Hidden tells a type 3's hidden set from its naked one.
	Type   uint8
	Hidden bool

	Digits, Extra, Locked engine.Digits
	Houses, Cover, Within engine.Houses
	Cells, Key, Partners  engine.Cells
	Links                 []Link
	// Chain says that Links are in order, each one's To weakly linked to the next one's From.
	// In a Ring, that holds from the last to the first too.
	Chain, Ring bool
	// Argument and Proof are those of a forcing chain.
	Argument logic.Argument
	Proof    []Branch
	// Variant is set in a step of a variant, and holds its evidence.
	Variant *grader.Step

	// Place has a Blank digit in a step that only removes.
	Place  engine.Candidate
	Remove engine.Candidates
	// Before is the position as the reader has it.
	Before *logic.Board
	// Cost is how hard the step is to see.
	Cost int

	// targets holds all that the step rules out, whether or not it is still a candidate.
	targets engine.Candidates
	// premises holds the candidates that would spoil the step if they came back.
	premises engine.Candidates
}

// Link is a strong link: at least one of its nodes is true.
type Link struct {
	From, To engine.Node
	// Set is the cell or the almost locked set that holds both digits. If it is empty, the
	// nodes are all the places for their digit in House.
	Set   engine.Cells
	House engine.House
}

// Phrase returns the most specific name of the step, such as "Unique Loop type 2".
func (s *Step) Phrase() phrase.Phrase {
	switch {
	case s.Rung != "":
		return s.Rung.Phrase()
	case s.Technique == technique.UniqueLoop:
		return phrase.Of("technique.variety.typed", "Technique", s.Technique, "Type", s.Type)
	}
	return s.Technique.Phrase()
}

// Rated reports whether the step has a value on the rater's ladder.
func (s *Step) Rated() bool { return s.Rating != 0 }

// Places reports whether the step fills a cell.
func (s *Step) Places() bool { return s.Place.Digit != engine.Blank }

// restOn notes that the step needs the link to stay strong.
func (s *Step) restOn(l *Link) {
	if l.Set.Empty() {
		s.premises.AddAll(l.House.Cells(), l.From.Digit.Set())
	} else {
		s.premises.AddAll(l.Set, engine.AllDigits)
	}
}
