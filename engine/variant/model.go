package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// The causes of refusing rules.
const (
	// CauseVariant is for a rule that is not in the table.
	CauseVariant engine.Cause = "variant"
	// CauseBadRule is for a clue that makes no sense, such as a cage outside the grid.
	CauseBadRule engine.Cause = "bad-rule"
)

// A Model is some rules, reduced to primitives that each remember their clue. It never changes, so it may be shared.
type Model struct {
	Rules engine.Rules
	Size  int
	// Cells and Digits are all that the grid has.
	Cells  engine.Cells
	Digits engine.Digits
	// Houses has the rows, the columns and the regions, and Clues the constraints in the table's order.
	Houses, Clues []*Clue
	// Peers holds, for each cell, the others that share a Group with it.
	Peers [engine.CellCount]engine.Cells

	// Groups begins with the houses. Two cells a chess move apart are a group too.
	Groups     []Group
	Limits     []Limit
	Pairs      []Pair
	Sums       []Sum
	Sets       []Set
	Needs      []Need
	Conditions []Condition

	regions []engine.Cells
}

// Compile reduces rules. Its error is an *engine.Refusal, for a rule that is unknown, misshapen or impossible.
func Compile(rules engine.Rules) (*Model, error) {
	m := &Model{Rules: rules, Size: rules.Size(), Cells: rules.Cells(), Digits: span(1, rules.Size()), regions: rules.Regions()}
	if err := m.addHouses(); err != nil {
		return nil, err
	}
	for _, constraint := range rules.Constraints() {
		c := &Clue{constraint, ruleOf(constraint.Kind)}
		if c.rule == nil {
			return nil, engine.Refuse(CauseVariant, "rule.unknown")
		}
		if !c.rule.fits(m, c) {
			return nil, Misshapen(c.Kind)
		}
		m.Clues = append(m.Clues, c)
	}
	slices.SortStableFunc(m.Clues, func(a, b *Clue) int { return slices.Index(table, a.rule) - slices.Index(table, b.rule) })
	for _, c := range slices.Concat(m.Houses, m.Clues) {
		c.rule.reduce(m, c)
	}
	if refusal := m.impossible(); refusal != nil {
		return nil, refusal
	}
	return m, nil
}

// Misshapen refuses a clue that lacks a part, or has one too many.
func Misshapen(kind string) *engine.Refusal {
	return engine.Refuse(CauseBadRule, "rule.misshapen", "Rule", Name(kind))
}

// Apart returns the clue by which two cells differ, or nil. A house comes before any other.
func (m *Model) Apart(a, b engine.Cell) *Clue {
	for _, g := range m.Groups {
		if g.Cells.Has(a) && g.Cells.Has(b) {
			return g.Clue
		}
	}
	return nil
}

// Sentences states the rules, each once.
func (m *Model) Sentences() phrase.Text {
	text := phrase.Text{m.houseSentence()}
	for _, c := range m.Clues {
		next := m.Sentence(c)
		if !slices.ContainsFunc(text, func(p phrase.Phrase) bool { return p.Code == next.Code && slices.Equal(p.Args, next.Args) }) {
			text = append(text, next)
		}
	}
	return text
}
