package hint

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// causeNames names each clue once, with any digits that it would put in sight of a candidate.
func causeNames(s *Step, causes []grader.Cause) phrase.List {
	var names []phrase.Phrase
	for i, c := range causes {
		if c.Fact == nil && !slices.ContainsFunc(causes[:i], func(x grader.Cause) bool { return x.Fact == nil && x.Clue.Namesake(c.Clue) }) {
			names = append(names, c.Clue.Phrase())
		}
		if c.Fact == nil || slices.ContainsFunc(causes[:i], func(x grader.Cause) bool { return x.Fact == c.Fact }) {
			continue
		}
		var forced []phrase.Phrase
		for _, x := range causes[i:] {
			if x.Fact == c.Fact && x.If.Digit != engine.Blank {
				forced = append(forced, say("deduce.chain.would", "Digit", x.If.Digit, "Cell", x.If.Cell, "Forced", x.Then.Digit, "Other", x.Then.Cell))
			}
		}
		name := factName(s, c.Fact)
		if forced != nil {
			name = say("deduce.chain.through", "Clue", name, "Forced", phrase.And(slices.Values(forced)))
		}
		names = append(names, name)
	}
	return phrase.And(slices.Values(names))
}

// causeCells returns the cells of the facts that a chain passes through.
func causeCells(c grader.Chain) (cells engine.Cells) {
	causes := slices.Clone(c.Because)
	for _, l := range c.Links {
		causes = append(append(causes, l.Because...), grader.Cause{Fact: l.Fact})
	}
	for _, cause := range causes {
		if cause.Fact != nil {
			cells = cells.Or(cause.Fact.Cells)
		}
	}
	return cells
}

// weakHalf says that a link's first node is false, and strongHalf that its second is then true.
func weakHalf(s *Step, l *grader.Link) phrase.Phrase {
	if len(l.Because) > 0 {
		return isFalse(l.From).in("deduce.chain.then-by.", "Clues", causeNames(s, l.Because))
	}
	return isFalse(l.From).in("deduce.chain.then.")
}

func strongHalf(s *Step, l *grader.Link) phrase.Phrase {
	to, d := anyOf(l.To.Cells), l.To.Digit
	switch {
	case l.Fact != nil:
		if _, sets := l.Fact.Combinations(marksOf(s)); len(sets) > 0 && len(sets) <= mostListedSets {
			return say("deduce.chain.so-sets", "Clue", factName(s, l.Fact), "Sets", setList(l.Fact, sets), "Digit", d, "To", to)
		}
		return say("deduce.chain.so-clue", "Clue", factName(s, l.Fact), "Digit", d, "To", to)
	case l.Set.Count() == 1:
		return say("deduce.chain.so-cell", "Digit", d)
	case l.Set.Count() > 1:
		return say("deduce.chain.so-set", "Set", letterOf(s, l.Set), "Digit", d, "To", to)
	}
	return say("deduce.chain.so-house", "House", groupName(l.House), "Digit", d, "To", to)
}

func ofChain(s *Step, c grader.Chain) account {
	first, last := ends(s)
	a := account{clue: linksClue(s), marks: drawChain(s), look: regionsOf(s.Variant.Model, first.Cells.Or(last.Cells))}
	a.marks.Area = causeCells(c)
	lines := []phrase.Text{{isFalse(first).in("deduce.chain.suppose."), strongHalf(s, &c.Links[0])}}
	for i := 1; i < len(c.Links); i++ {
		lines = append(lines, phrase.Text{weakHalf(s, &c.Links[i]), strongHalf(s, &c.Links[i])})
	}
	verdict := phrase.Text{either(first, last).in("step.either-way.")}
	if first == last {
		verdict = phrase.Text{isTrue(first).in("step.against-start.")}
	}
	if len(c.Because) > 0 {
		verdict = append(verdict, say("deduce.chain.ends-by", "Clues", causeNames(s, c.Because)))
	}
	a.reason = append(introduceSets(s), joinLines(append(lines, verdict)...)...)
	return a
}

func ofCases(s *Step, e grader.Cases) account {
	var starts engine.Candidates
	a := account{marks: drawChain(s), look: []variant.Group{e.House}}
	a.marks.Links, a.marks.Area = nil, e.House.Cells
	var lines []phrase.Text
	for _, branch := range e.Branches {
		starts.Add(branch.Start)
		line, before := phrase.Text{isTrue(nodeOf(branch.Start)).in("proof.suppose.")}, nodeOf(branch.Start)
		for i := range branch.Links {
			l := &branch.Links[i]
			line = append(line, weakHalf(s, l), strongHalf(s, l))
			a.marks.Links = append(a.marks.Links, engine.Link{From: before, To: l.From}, engine.Link{From: l.From, To: l.To, Strong: true})
			before = l.To
		}
		if len(branch.Because) > 0 {
			line = append(line, say("deduce.cases.removes-by", "Removals", removals(&s.Remove), "Clues", causeNames(s, branch.Because)))
		} else {
			line = append(line, say("deduce.cases.removes", "Removals", removals(&s.Remove)))
		}
		lines, a.marks.Area = append(lines, line), a.marks.Area.Or(causeCells(branch.Chain))
	}
	opening := say("proof.opening.cell", "Cell", starts.Cells().First(), "Digits", anyOf(starts.Digits()))
	if e.House.Clue != nil {
		opening = say("proof.opening.region", "House", groupName(e.House), "Digit", starts.Digits().First(), "Cells", anyOf(starts.Cells()))
	} else {
		a.look = regionsOf(s.Variant.Model, starts.Cells())
	}
	a.marks.Pattern = starts.Cells()
	a.marks.Proof.Merge(&starts)
	a.clue = phrase.Text{opening, say("deduce.cases.clue")}
	a.reason = append(introduceSets(s), joinLines(slices.Concat([]phrase.Text{{opening}}, lines, []phrase.Text{{say("deduce.cases.verdict")}})...)...)
	return a
}
