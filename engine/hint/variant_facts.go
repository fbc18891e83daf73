package hint

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// marksOf returns the step's position as a fact takes it, with each filled cell's digit as its mark.
func marksOf(s *Step) *engine.PencilMarks {
	marks := s.Before.Marks
	for c := range s.Before.Grid.Filled().All() {
		marks[c] = s.Before.Grid[c].Set()
	}
	return &marks
}

// lost returns what a step takes from the cells that it changes, even if it fills one.
func lost(s *Step) engine.Candidates {
	if s.Places() {
		return present(s, engine.CellsOf(s.Place.Cell), engine.AllDigits&^s.Place.Digit.Set())
	}
	return s.Remove
}

// factName gives a sum from the rule of 45 with its name, since it cannot be read off the grid.
func factName(s *Step, f *grader.Fact) phrase.Phrase {
	if f.Clue != nil {
		return f.Clue.Phrase()
	}
	houses, _ := groupNames(f.Houses)
	return say("deduce.sum.name", "Houses", houses, "Equation", equationOf(f, marksOf(s)).String())
}

// whereIs returns the houses or the clue to look at, and their cells.
func whereIs(s *Step, f *grader.Fact) (look []variant.Group, cells engine.Cells) {
	switch {
	case f.Clue == nil:
		look = f.Houses
	case f.Clue.Area().Empty():
		look = regionsOf(s.Variant.Model, f.Cells)
	default:
		look = []variant.Group{{Cells: f.Clue.Area().Or(f.Cells), Clue: f.Clue}}
	}
	_, cells = groupNames(look)
	return look, cells
}

// state says what a fact asks of its cells.
func state(s *Step, f *grader.Fact) phrase.Text {
	switch {
	case f.Clue == nil:
		return stateFortyFive(s, f)
	case f.Clue.Kind == variant.Killer:
		return stateCage(s, f)
	case f.Form == grader.AsSum:
		return phrase.Text{s.Variant.Model.Sentence(f.Clue), say("deduce.sum.here", "Clue", f.Clue, "Equation", equationOf(f, marksOf(s)).String())}
	case f.Clue.Area().Empty():
		return phrase.Text{say("deduce.take-cells", "Cells", allOf(f.Cells)), s.Variant.Model.Sentence(f.Clue)}
	}
	text := phrase.Text{say("deduce.take", "Clue", f.Clue), s.Variant.Model.Sentence(f.Clue)}
	if f.Form != grader.AsSet {
		return text
	}
	// Its sets leave out the digits that are known, and would not look like runs without them.
	var known engine.Digits
	marks := marksOf(s)
	for c := range f.Cells.All() {
		if marks[c].Count() == 1 {
			known |= marks[c]
		}
	}
	if known != 0 {
		text = append(text, say("deduce.has-already", "Digits", allOf(known)))
	}
	return text
}

func ofFact(s *Step, f *grader.Fact) account {
	open := f.Cells.AndNot(s.Before.Grid.Filled())
	a := account{marks: engine.Marks{Pattern: f.Cells}, reason: state(s, f)}
	a.look, a.marks.Area = whereIs(s, f)
	a.clue = append(state(s, f), say("deduce.what-fits", "Cells", allOf(open)))
	if f.Clue == nil {
		houses, _ := groupNames(f.Houses)
		a.clue, a.marks.Pattern = phrase.Text{say("deduce.sum.clue", "Houses", houses, "Cells", allOf(open))}, open
	}
	switch f.Form {
	case grader.AsPair:
		a.reason = append(a.reason, partnerless(s, f)...)
	case grader.AsSum, grader.AsSet:
		a.reason = append(a.reason, whatAddsUp(s, f)...)
	case grader.AsWhole:
		a.reason = append(a.reason, alongClue(s, f)...)
	}
	return a
}

// partnerless says, for each of two cells, which digits have nothing to go with in the other.
func partnerless(s *Step, f *grader.Fact) (text phrase.Text) {
	marks, gone := marksOf(s), lost(s)
	var ever engine.PencilMarks
	for c := range f.Cells.All() {
		ever[c] = s.Variant.Model.Digits
	}
	f.Narrow(&ever)
	var never engine.Digits
	for c := range gone.Cells().All() {
		other, digits := f.Cells.Without(c).First(), digitsAt(&gone, c)
		if marks[other].Count() == 1 && digits.Count() > (marks[c]&^digits).Count() {
			return phrase.Text{say("deduce.pair.only", "Cell", c, "Digits", anyOf(marks[c]&^digits), "Other", other, "Has", marks[other].First())}
		}
		never |= digits &^ ever[c] &^ ever[other]
		if digits &^= never; digits != 0 {
			text = append(text, say("deduce.pair.not", "Cell", c, "Digits", anyOf(digits), "Other", other, "Has", runOf(marks[other]&^never)))
		}
	}
	if never != 0 {
		text = slices.Insert(text, 0, say("deduce.pair.never", "Digits", anyOf(never)))
	}
	return text
}

// runOf lists some digits, or gives their span if they are several in a row.
func runOf(digits engine.Digits) any {
	if n := digits.Count(); n > 3 && int(highest(digits)-digits.First()) == n-1 {
		return span(int(digits.First()), int(highest(digits)))
	}
	return anyOf(digits)
}

func digitsAt(set *engine.Candidates, c engine.Cell) (digits engine.Digits) {
	for d := range set.Digits().All() {
		if set.Of(d).Has(c) {
			digits |= d.Set()
		}
	}
	return digits
}

// noWay names the candidates that no filling has, as "1 or 2 in r1c1; 3 in r1c2".
func noWay(gone *engine.Candidates) phrase.Text {
	var each []phrase.Phrase
	for cells := gone.Cells(); !cells.Empty(); {
		digits, alike := digitsAt(gone, cells.First()), engine.Cells{}
		for c := range cells.All() {
			if digitsAt(gone, c) == digits {
				alike = alike.With(c)
			}
		}
		each, cells = append(each, say("deduce.digits-in", "Digits", anyOf(digits), "Cells", anyOf(alike))), cells.AndNot(alike)
	}
	if each == nil {
		return nil
	}
	return phrase.Text{say("deduce.no-way", "Candidates", phrase.Clauses(slices.Values(each)))}
}

// needed says why a fact cannot do without a digit, and where that can go.
func needed(s *Step, e grader.Locked) phrase.Text {
	free, sets := e.Fact.Combinations(marksOf(s))
	if len(sets) > 0 && len(sets) <= mostListedSets {
		return phrase.Text{fitting(e.Fact, free, sets), say("deduce.required.always", "Digit", e.Digit, "Cells", anyOf(e.Cells))}
	}
	if ways := listWays(s, e.Fact, free); ways != nil {
		return append(ways, say("deduce.required.always", "Digit", e.Digit, "Cells", anyOf(e.Cells)))
	}
	return phrase.Text{say("deduce.required.no-way", "Digit", e.Digit, "Cells", anyOf(e.Cells))}
}

func ofClash(s *Step, e grader.Clash) account {
	free, sets := e.Fact.Combinations(marksOf(s))
	opening := append(state(s, e.Fact), fitting(e.Fact, free, sets))
	a := account{clue: append(slices.Clip(opening), say("deduce.clash.clue")), marks: engine.Marks{Pattern: free}}
	a.look, a.marks.Area = whereIs(s, e.Fact)
	lines, needed := []phrase.Text{opening}, engine.AllDigits
	for _, failed := range e.Failed {
		lines = append(lines, phrase.Text{deadEnd(s, failed.DeadEnd).in("deduce.clash.with.", "Set", setText(e.Fact, failed.Digits))})
		a.marks.Area = a.marks.Area.Or(deadCells(failed.DeadEnd))
	}
	for _, set := range e.Left {
		needed &= set
	}
	verdict := phrase.Text{say("deduce.clash.left", "Sets", setList(e.Fact, e.Left))}
	if !s.Remove.Cells().AndNot(free).Empty() {
		verdict = append(verdict, say("deduce.clash.needs", "Digits", allOf(needed&s.Remove.Digits()), "Cells", allOf(free)))
	}
	a.reason = joinLines(append(lines, verdict)...)
	return a
}

func deadEnd(s *Step, e grader.DeadEnd) statement {
	switch {
	case e.Fact != nil:
		return statement{"clue", []any{"Clue", factName(s, e.Fact)}}
	case e.House.Clue != nil:
		return statement{"house", []any{"House", groupName(e.House), "Digit", e.Digit}}
	}
	return statement{"cell", []any{"Cell", e.Cell}}
}

func deadCells(e grader.DeadEnd) engine.Cells {
	switch {
	case e.Fact != nil:
		return e.Fact.Cells
	case e.House.Clue != nil:
		return e.House.Cells
	}
	return engine.CellsOf(e.Cell)
}
