package hint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine/internal/prose"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// chainTeller words a proof link by link. Chains within it are told after it, as numbered side proofs.
type chainTeller struct {
	step   *logic.Step
	prefix string
	lines  []string
	inner  []*logic.Step
}

func (t *chainTeller) tell() []string {
	if opening := t.opening(); opening != "" {
		t.lines = append(t.lines, opening)
	}
	for _, branch := range t.step.Proof {
		for i := range branch {
			t.lines = append(t.lines, t.link(branch, i))
		}
	}
	t.lines = append(t.lines, t.closing()+" "+effect(t.step))
	for i, inner := range t.inner {
		label := t.label(i)
		t.lines = append(t.lines, fmt.Sprintf("Side proof %s, which takes the links before it as given:", label))
		t.lines = append(t.lines, explainLines(inner, label+".")...)
	}
	return t.lines
}

func (t *chainTeller) label(i int) string { return t.prefix + strconv.Itoa(i+1) }

func (t *chainTeller) opening() string {
	first := t.step.Proof[0][0]
	switch t.step.Argument {
	case logic.ByBothWays:
		return fmt.Sprintf("Either %v is %v or it is not. Follow both.", first.Cell, first.Digit)
	case logic.ByCell:
		return fmt.Sprintf("The cell %v is %s. Follow each.", first.Cell, prose.Or(t.step.Before.Marks[first.Cell].All()))
	case logic.ByRegion:
		return fmt.Sprintf("In %v, %v goes in %s. Follow each.", t.step.Houses.First(), first.Digit, prose.Or(t.step.Key.All()))
	}
	return ""
}

func (t *chainTeller) closing() string {
	branch := t.step.Proof[0]
	last := branch[len(branch)-1]
	switch t.step.Argument {
	case logic.ByChain:
		return "That is the opposite of what we supposed."
	case logic.ByContradiction:
		return fmt.Sprintf("Now %v both is and is not %v, so what we supposed is wrong.", last.Cell, last.Digit)
	case logic.ByCycle:
		return "That closes the loop, so either all of these hold or all are reversed. " + cycleReasons(t.step)
	}
	return "Every case ends the same way."
}

// cycleReasons names, for each removal, the two cells of the loop of which one holds its digit.
func cycleReasons(step *logic.Step) string {
	cycle := step.Proof[0]
	var reasons []string
	for x := range step.Remove.All() {
		seen := func(holds bool) logic.Link {
			return cycle[slices.IndexFunc(cycle, func(l logic.Link) bool {
				return l.True == holds && l.Digit == x.Digit && l.Cell.Peers().Has(x.Cell)
			})]
		}
		if reason := fmt.Sprintf("%v or %v is %v", seen(true).Cell, seen(false).Cell, x.Digit); !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	return "Either way, " + prose.Clauses(reasons) + "."
}

func claim(l logic.Link) string {
	if l.True {
		return fmt.Sprintf("%v is %v", l.Cell, l.Digit)
	}
	return fmt.Sprintf("%v is not %v", l.Cell, l.Digit)
}

func (t *chainTeller) link(branch logic.Branch, i int) string {
	l := branch[i]
	if l.Reason == logic.Assumed {
		return "Suppose " + claim(l) + "."
	}
	// A link that follows from the line above needs no reminder of it.
	lead := "Then "
	if !slices.Equal(l.Parents, []int{i - 1}) {
		var premises []string
		for _, parent := range slices.Sorted(slices.Values(l.Parents)) {
			premises = append(premises, claim(branch[parent]))
		}
		lead = "As " + prose.And(slices.Values(premises)) + ", "
	}
	return lead + claim(l) + t.because(l) + "."
}

func (t *chainTeller) because(l logic.Link) string {
	switch {
	case l.Reason == logic.InCell && l.True:
		return ", its last candidate"
	case l.Reason == logic.InCell:
		return ""
	case l.Reason == logic.InHouse && l.True:
		return fmt.Sprintf(", the last place for %v in %v", l.Digit, l.House)
	case l.Reason == logic.InHouse:
		return fmt.Sprintf(" (%v)", l.House)
	case l.Step.Argument == 0:
		return fmt.Sprintf(" (%v). %s", l.Step.Technique, strings.TrimSuffix(reason(l.Step), "."))
	}
	if !slices.Contains(t.inner, l.Step) {
		t.inner = append(t.inner, l.Step)
	}
	return ", by side proof " + t.label(slices.Index(t.inner, l.Step))
}
