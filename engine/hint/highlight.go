package hint

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Highlight returns what a picture of the step should point at: its pattern and its effect.
func Highlight(step *Step) engine.Marks {
	marks := outline(step)
	addEffect(&marks, step)
	if step.Argument != 0 || step.Variant != nil || !step.Places() {
		return marks
	}
	// A direct placement also strikes the digit from the places that it has just lost.
	switch d := step.Place.Digit; step.Technique {
	case technique.NakedSingle:
		marks.Pattern = witnesses(step)
	case technique.HiddenSingle:
		marks.Removed.AddAll(step.Houses.Cells().AndNot(step.Before.Grid.Filled()).Without(step.Place.Cell), d.Set())
	case technique.DirectPointing:
		marks.Area = marks.Area.Or(step.Within.Cells())
		marks.Removed = present(step, step.Within.Cells().Without(step.Place.Cell), d.Set())
	default:
		marks.Removed = present(step, step.Cells, engine.AllDigits&^step.Digits)
	}
	return marks
}

func addEffect(marks *engine.Marks, step *Step) {
	marks.Removed, marks.Placed, marks.Focus = step.Remove, step.Place, step.Remove.Cells()
	if step.Places() {
		marks.Focus = marks.Focus.With(step.Place.Cell)
	}
}

// outline draws a step's evidence and keeps its effect back.
func outline(step *Step) engine.Marks {
	switch {
	case step.Argument != 0:
		return proofOutline(step)
	case step.Rated():
		return ratedOutline(step)
	}
	return tellingOf(step).draw(step)
}

func ratedOutline(step *Step) engine.Marks {
	marks := engine.Marks{Area: step.Houses.Cells(), Pattern: step.Cells.Or(step.Partners)}
	switch step.Technique {
	case technique.HiddenSingle:
		marks.Pattern, _ = blockers(step)
	case technique.NakedSingle:
		marks = engine.Marks{Area: step.Place.Cell.Peers(), Focus: engine.CellsOf(step.Place.Cell)}
	case technique.XYWing, technique.XYZWing:
		marks.Proof = present(step, step.Cells, engine.AllDigits)
	case technique.BUG:
		marks.Pattern, marks.Proof = step.Key.Or(step.Partners), surplus(step)
	case technique.AlignedPair, technique.AlignedTriplet:
		marks.Area, marks.Pattern = excluders(step), step.Key
		marks.Proof = present(step, marks.Area, engine.AllDigits)
	default:
		marks.Proof = present(step, step.Cells, step.Digits)
	}
	if step.Technique != technique.BUG && (step.Type == 2 || step.Type == 3 && !step.Hidden) {
		waysOut := present(step, step.Key, step.Extra)
		marks.Proof.Merge(&waysOut)
	}
	shared := present(step, step.Partners, step.Locked)
	marks.Proof.Merge(&shared)
	return marks
}

// present returns those of the digits that are candidates in the cells.
func present(step *Step, cells engine.Cells, digits engine.Digits) (found engine.Candidates) {
	for c := range cells.All() {
		found.AddAll(engine.CellsOf(c), step.Before.Marks[c]&digits)
	}
	return found
}

// surplus returns a BUG's extra candidates: those with more than two places in each of their houses.
func surplus(step *Step) engine.Candidates {
	all, extra := present(step, step.Cells, step.Extra), present(step, step.Key, step.Extra)
	for x := range all.All() {
		for _, h := range x.Cell.Houses() {
			if all.Of(x.Digit).And(h.Cells()).Count() <= 2 {
				extra.Delete(x)
			}
		}
	}
	return extra
}

// witnesses returns a placed peer for each digit that a naked single sees.
func witnesses(step *Step) (cells engine.Cells) {
	var seen engine.Digits
	for _, h := range step.Place.Cell.Houses() {
		for c := range h.Cells().And(step.Before.Grid.Filled()).All() {
			if d := step.Before.Grid[c]; !seen.Has(d) {
				cells, seen = cells.With(c), seen|d.Set()
			}
		}
	}
	return cells
}

// mostOutlined is the most links that are drawn all at once.
const mostOutlined = 13

// proofOutline shows where a chain starts and the cells that it passes, and its links if they are few.
func proofOutline(step *Step) engine.Marks {
	marks := engine.Marks{Area: step.Cells, Pattern: step.Key}
	links := 0
	for _, branch := range step.Proof {
		links += len(branch)
	}
	for _, branch := range step.Proof {
		addLink(&marks, branch, 0)
		// The last link is the conclusion, unless it closes a loop.
		for i := 1; links <= mostOutlined && i < len(branch) && (i < len(branch)-1 || step.Argument == logic.ByCycle); i++ {
			addLink(&marks, branch, i)
		}
	}
	return marks
}

// addLink draws a link, with an arrow from each link that it follows from.
func addLink(marks *engine.Marks, branch pattern.Branch, i int) {
	l := branch[i]
	addClaim(marks, l)
	for _, parent := range l.Parents {
		if l.Reason != logic.ByStep {
			addClaim(marks, branch[parent])
			marks.Arrows = append(marks.Arrows, engine.Arrow{From: branch[parent].Candidate, To: l.Candidate, True: l.True})
		}
	}
}

func addClaim(marks *engine.Marks, l pattern.Inference) {
	if l.True {
		marks.Proof.Add(l.Candidate)
	} else {
		marks.Denied.Add(l.Candidate)
	}
}
