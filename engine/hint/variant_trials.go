package hint

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

func ofTrial(s *Step, t grader.Trial) account {
	a := account{
		clue: phrase.Text{say("deduce.trial.opening"), isTrue(nodeOf(t.Start)).in("proof.follow."), say("proof.clue.chain")},
		look: regionsOf(s.Variant.Model, engine.CellsOf(t.Start.Cell)), marks: engine.Marks{Pattern: engine.CellsOf(t.Start.Cell)},
	}
	a.marks.Proof.Add(t.Start)
	var lines []phrase.Text
	for _, p := range trialPassages(s, t) {
		lines = append(lines, p.lines...)
		a.marks.Area = a.marks.Area.Or(pointedAt(&p.marks))
	}
	a.reason = joinLines(lines...)
	return a
}

// stepsPerPassage is how many steps of a trial one picture shows.
const stepsPerPassage = 6

// trialPassages draws what is supposed as candidates, so that no picture shows a false digit as placed.
func trialPassages(s *Step, t grader.Trial) (passages []passage) {
	supposed := isTrue(nodeOf(t.Start))
	steps := fromGrader(t.Steps)
	parts := (len(steps) + stepsPerPassage - 1) / stepsPerPassage
	var placed engine.Candidates
	placed.Add(t.Start)
	for some := range slices.Chunk(steps, (len(steps)+parts-1)/parts) {
		p := passage{recap: supposed.in("proof.recap."), pencil: marksOf(some[0]), marks: engine.Marks{Pattern: engine.CellsOf(t.Start.Cell)}}
		for c := range s.Before.Grid.Filled().All() {
			p.pencil[c] = 0
		}
		if passages == nil {
			p.recap, p.pencil, p.lines = phrase.Phrase{}, &s.Before.Marks, []phrase.Text{{say("deduce.trial.opening"), supposed.in("proof.suppose.")}}
		}
		for _, inner := range some {
			p.lines = append(p.lines, briefly(inner))
			if p.marks.Denied.Merge(&inner.Remove); inner.Places() {
				placed.Add(inner.Place)
			}
			if end, dead := inner.Variant.Evidence.(grader.DeadEnd); dead {
				p.marks.Focus = deadCells(end)
			}
		}
		p.marks.Proof = placed
		passages = append(passages, p)
	}
	return passages
}

// briefly tells a step of a trial in one line.
func briefly(s *Step) phrase.Text {
	x, removed := s.Place, removals(&s.Remove)
	switch e := s.Variant.Evidence.(type) {
	case grader.DeadEnd:
		return phrase.Text{deadEnd(s, e).in("deduce.trial.end.")}
	case grader.NakedSingle:
		return phrase.Text{say("proof.then.last-candidate", "Cell", x.Cell, "Digit", x.Digit)}
	case grader.HiddenSingle:
		return phrase.Text{say("proof.then.last-place", "Cell", x.Cell, "Digit", x.Digit, "House", groupName(e.House))}
	case grader.Subset:
		return phrase.Text{say("deduce.trial.subset", "Cells", allOf(e.Cells), "Digits", allOf(e.Digits), "House", groupName(e.Group), "Removals", removed)}
	case grader.Locked:
		var where phrase.Phrase
		if e.Fact != nil {
			where = factName(s, e.Fact)
		} else {
			where = groupName(e.House)
		}
		return phrase.Text{say("deduce.trial.locked", "House", where, "Digit", e.Digit, "Cells", anyOf(e.Cells), "Removals", removed)}
	case *grader.Fact:
		if s.Places() {
			return phrase.Text{say("deduce.trial.places", "Clue", factName(s, e), "Cell", x.Cell, "Digit", x.Digit)}
		}
		return phrase.Text{say("deduce.trial.removes", "Clue", factName(s, e), "Removals", removed)}
	}
	return append(accountOf(s).reason, effect(s))
}

// tellTrial ends a trial's passages with its effect.
func tellTrial(s *Step, t grader.Trial) []passage {
	passages := trialPassages(s, t)
	last := &passages[len(passages)-1]
	last.lines[len(last.lines)-1] = append(last.lines[len(last.lines)-1], effect(s))
	last.marks.Proof.Delete(t.Start)
	last.marks.Removed = s.Remove
	return passages
}

func ofSearch(s *Step) account {
	cell := engine.CellsOf(s.Place.Cell)
	return account{
		clue:   phrase.Text{say("deduce.search.opening"), say("deduce.search.clue", "Cell", withMarks(s, cell))},
		reason: phrase.Text{say("deduce.search.opening"), say("deduce.search.reason", "Cell", withMarks(s, cell))},
		marks:  engine.Marks{Pattern: cell}, look: regionsOf(s.Variant.Model, cell),
	}
}
