// Package variant knows the rules beyond classic Sudoku. Each is checked plainly, and is also reduced to a few
// primitives, on which the solver and the techniques work.
package variant

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// table has every rule, in the order in which they are stated.
var table = []*rule{
	jigsaw,
	diagonal,
	knight,
	king,
	disjoint,
	nonconsecutive,
	extraRegion,
	killer,
	littleKiller,
	sandwich,
	arrow,
	thermo,
	kropki,
	xv,
	whispers,
	renban,
	palindrome,
	between,
	regionSum,
	quadruple,
	oddEven,
	minMax,
	clone,
	pencilMarks,
}

// A rule gives meaning to the constraints of one kind. Its words are rule.name, rule.clue and rule.sentence, each with its kind.
type rule struct {
	kind string
	// fits reports whether a clue has the parts that the others here expect.
	fits func(m *Model, c *Clue) bool
	// reduce adds the clue's primitives to the model.
	reduce func(m *Model, c *Clue)
	// broken returns the filled cells that break the clue. It uses no primitive, so that it can judge them.
	broken func(m *Model, c *Clue, g *engine.Grid) engine.Cells
	// name and sentence are for a rule whose words depend on the clue.
	name     func(c *Clue) phrase.Phrase
	sentence func(m *Model, c *Clue) phrase.Phrase
}

func ruleOf(kind string) *rule {
	if i := slices.IndexFunc(table, func(r *rule) bool { return r.kind == kind }); i >= 0 {
		return table[i]
	}
	return nil
}

// Kinds lists the rules that a puzzle has, in the table's order. Pencil marks are clues as givens are, and no rule.
func Kinds(rules engine.Rules) []string {
	return slices.DeleteFunc(kindsOfClue(rules), func(kind string) bool { return kind == PencilMarks })
}

func kindsOfClue(rules engine.Rules) []string {
	kinds, constraints := []string{}, rules.Constraints()
	// Where all dots are given, not being consecutive is a part of that rule.
	allDots := slices.ContainsFunc(constraints, func(c engine.Constraint) bool { return c.Kind == Kropki && c.Cells.Empty() })
	for _, r := range table {
		if r == nonconsecutive && allDots {
			continue
		}
		if r == jigsaw && isJigsaw(rules) || slices.ContainsFunc(constraints, func(c engine.Constraint) bool { return c.Kind == r.kind }) {
			kinds = append(kinds, r.kind)
		}
	}
	return kinds
}

// Summary lists what sets some rules apart from the classic ones, as "6×6, killer".
func Summary(rules engine.Rules) phrase.List {
	var names []phrase.Phrase
	if rules.Size() != engine.ClassicSize {
		names = append(names, phrase.Of("rule.square", "Size", rules.Size()))
	}
	for _, kind := range kindsOfClue(rules) {
		names = append(names, Name(kind))
	}
	return phrase.Commas(slices.Values(names))
}

// Name names a kind of rule within a sentence, as "little killer".
func Name(kind string) phrase.Phrase { return phrase.Of("rule.name." + phrase.Code(kind)) }
