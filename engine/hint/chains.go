package hint

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/prose"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// linksPerPassage is how many links one picture shows without becoming a tangle.
const linksPerPassage = 8

// chainTeller words a proof link by link. A chain within it is told where it is needed, as a side proof.
type chainTeller struct {
	step   *logic.Step
	pencil *engine.PencilMarks
	// label is a side proof's number, such as "2.1", and empty for the main proof.
	label    string
	passages []passage
	// told names the inner steps that have been explained.
	told       map[*logic.Step]string
	sideProofs int
}

// tellChain tells a proof, and ends with the verdict.
func tellChain(step *logic.Step, pencil *engine.PencilMarks, label, verdict string) []passage {
	t := chainTeller{step: step, pencil: pencil, label: label, told: map[*logic.Step]string{}}
	for i := range step.Proof {
		t.tellBranch(i)
	}
	if cases := opening(step); cases != "" {
		t.passages[0].lines = slices.Insert(t.passages[0].lines, 0, cases)
	}
	t.conclude(verdict)
	return t.passages
}

func (t *chainTeller) tellBranch(number int) {
	branch, start := threaded(t.step.Proof[number]), "Suppose "
	if len(t.step.Proof) > 1 {
		start = fmt.Sprintf("Case %d of %d: suppose ", number+1, len(t.step.Proof))
	}
	recap := "Still supposing that " + claim(branch[0]) + "."
	if t.label != "" {
		recap = "Side proof " + t.label + ", still supposing that " + claim(branch[0]) + "."
	}
	// Passages of equal length leave no last link alone on its page.
	parts := (len(branch) + linksPerPassage - 1) / linksPerPassage
	size := (len(branch) + parts - 1) / parts
	current := t.begin("", branch)
	current.lines = []string{start + claim(branch[0]) + "."}
	for i := 1; i < len(branch); i++ {
		if l := branch[i]; l.Reason == logic.ByStep && t.told[l.Step] == "" {
			end := i + 1
			for end < len(branch) && branch[end].Step == l.Step {
				end++
			}
			t.tellInner(branch, branch[i:end], recap)
			current, i = nil, end-1
			continue
		}
		if current == nil || len(current.lines) >= size {
			current = t.begin(recap, branch)
		}
		current.lines = append(current.lines, t.link(branch, i, len(current.lines) > 0))
		addLink(&current.marks, branch, i)
	}
}

// threaded reorders a branch to follow one line of thought to its end before it takes up the
// next. The first link stays first and the last one last.
func threaded(branch logic.Branch) (ordered logic.Branch) {
	movedTo := make(map[int]int, len(branch))
	var add func(i int) int
	add = func(i int) int {
		if _, added := movedTo[i]; !added {
			l := branch[i]
			l.Parents = slices.Sorted(slices.Values(l.Parents))
			for p, parent := range l.Parents {
				l.Parents[p] = add(parent)
			}
			movedTo[i], ordered = len(ordered), append(ordered, l)
			// What one step rules out is told together.
			for j := 0; l.Step != nil && j < len(branch)-1; j++ {
				if branch[j].Step == l.Step {
					add(j)
				}
			}
		}
		return movedTo[i]
	}
	add(0)
	for i := range branch {
		if !slices.ContainsFunc(branch[i:], func(l logic.Link) bool { return slices.Contains(l.Parents, i) }) {
			add(i)
		}
	}
	return ordered
}

// begin starts a passage, which stays valid until the next is added.
func (t *chainTeller) begin(recap string, branch logic.Branch) *passage {
	p := passage{recap: recap, pencil: t.pencil, marks: engine.Marks{Pattern: engine.CellsOf(branch[0].Cell)}}
	addClaim(&p.marks, branch[0])
	t.passages = append(t.passages, p)
	return &t.passages[len(t.passages)-1]
}

// tellInner gives the links that rest on one whole step their own passages, drawn among the candidates left by then.
func (t *chainTeller) tellInner(branch logic.Branch, links []logic.Link, recap string) {
	l := links[0]
	var gone, going engine.Candidates
	for _, result := range links {
		going.Add(result.Candidate)
	}
	left := *t.pencil
	for _, parent := range l.Parents {
		x := branch[parent].Candidate
		gone.Add(x)
		left[x.Cell] &^= x.Digit.Set()
	}
	given := "Now"
	if len(l.Parents) > 0 {
		given = "We have ruled out " + removals(&gone) + ". Now"
	}
	verdict := "That rules out " + removals(&going) + "."
	if l.Step.Places() {
		verdict = effect(l.Step) + " " + verdict
	}
	if l.Step.Argument == 0 {
		t.told[l.Step] = "the " + l.Step.Technique.String() + " seen earlier"
		marks := patternMarks(l.Step)
		marks.Denied, marks.Focus = gone, going.Cells()
		marks.Denied.Merge(&going)
		lines := []string{fmt.Sprintf("%s a pattern appears: %v.", given, l.Step.Technique), reason(l.Step), verdict}
		t.passages = append(t.passages, passage{recap, lines, &left, marks})
		return
	}
	t.sideProofs++
	label := strconv.Itoa(t.sideProofs)
	if t.label != "" {
		label = t.label + "." + label
	}
	t.told[l.Step] = "side proof " + label
	inner := tellChain(l.Step, &left, label, fmt.Sprintf("%s End of side proof %s.", verdict, label))
	inner[0].recap = recap
	inner[0].lines = slices.Insert(inner[0].lines, 0, fmt.Sprintf("%s comes a chain within the chain: side proof %s.", given, label))
	t.passages = append(t.passages, inner...)
}

// conclude adds the verdict: to the last passage, if its picture can show that too.
func (t *chainTeller) conclude(verdict string) {
	step, branch := t.step, t.step.Proof[0]
	last := &t.passages[len(t.passages)-1]
	switch {
	case step.Argument == logic.ByCycle && len(t.passages) > 1:
		last = t.begin("", branch)
		for i := range branch {
			addLink(&last.marks, branch, i)
		}
	case len(step.Proof) > 1 || placementHides(&last.marks, step) || branch[len(branch)-1].Reason == logic.ByStep:
		last = t.begin("", branch)
		last.marks.Area, last.marks.Pattern = step.Houses.Cells(), step.Key
		for _, other := range step.Proof {
			addClaim(&last.marks, other[0])
		}
	}
	if end := branch[len(branch)-1]; step.Argument == logic.ByContradiction {
		last.marks.Proof.Add(end.Candidate)
		last.marks.Denied.Add(end.Candidate)
	}
	last.lines = append(last.lines, closing(step)+" "+verdict)
	if addEffect(&last.marks, step); t.label != "" {
		// What a side proof finds holds only under the assumption around it.
		last.marks.Denied.Merge(&last.marks.Removed)
		last.marks.Removed, last.marks.Placed = engine.Candidates{}, engine.Candidate{}
	}
}

// placementHides reports whether the placed digit would be drawn over links of the picture.
func placementHides(marks *engine.Marks, step *logic.Step) bool {
	return step.Places() && slices.ContainsFunc(marks.Arrows, func(a engine.Arrow) bool {
		return a.To.Cell == step.Place.Cell && a.To != step.Place
	})
}

// opening lists the cases of a proof that has several.
func opening(step *logic.Step) string {
	first := step.Proof[0][0]
	switch step.Argument {
	case logic.ByBothWays:
		return fmt.Sprintf("Either %v is %v or it is not. Follow both cases.", first.Cell, first.Digit)
	case logic.ByCell:
		var digits engine.Digits
		for _, branch := range step.Proof {
			digits |= branch[0].Digit.Set()
		}
		return fmt.Sprintf("The cell %v must be %s. Follow each case.", first.Cell, prose.Or(digits.All()))
	case logic.ByRegion:
		return fmt.Sprintf("In %v, the digit %v must go in %s. Follow each case.", step.Houses.First(), first.Digit, prose.Or(step.Key.All()))
	default:
		return ""
	}
}

func closing(step *logic.Step) string {
	branch := step.Proof[0]
	last := branch[len(branch)-1]
	switch step.Argument {
	case logic.ByChain:
		return fmt.Sprintf("But we supposed that %s, which has now disproved itself.", claim(branch[0]))
	case logic.ByContradiction:
		return fmt.Sprintf("Now %v both is and is not %v, so it was wrong to suppose that %s.", last.Cell, last.Digit, claim(branch[0]))
	case logic.ByCycle:
		return "That closes a loop, which also runs backwards: either all of its links hold, or each is reversed. " + cycleReasons(step)
	default:
		return fmt.Sprintf("One of the %s cases must be true, and they all end the same way.", number(len(step.Proof)))
	}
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
	return "Either way, " + prose.Clauses(reasons) + ". A cell that sees both of such a pair cannot have their digit."
}

func claim(l logic.Link) string {
	if l.True {
		return fmt.Sprintf("%v is %v", l.Cell, l.Digit)
	}
	return fmt.Sprintf("%v is not %v", l.Cell, l.Digit)
}

// link words a link. One that follows from the line above needs no reminder of it.
func (t *chainTeller) link(branch logic.Branch, i int, hasLineAbove bool) string {
	l := branch[i]
	if l.Reason == logic.ByStep {
		return fmt.Sprintf("By %s, %s.", t.told[l.Step], claim(l))
	}
	lead := "Then "
	if !hasLineAbove || !slices.Equal(l.Parents, []int{i - 1}) {
		var premises []string
		for _, parent := range slices.Sorted(slices.Values(l.Parents)) {
			premises = append(premises, claim(branch[parent]))
		}
		lead = "As " + prose.And(slices.Values(premises)) + ", "
	}
	return lead + claim(l) + because(l) + "."
}

func because(l logic.Link) string {
	switch {
	case l.Reason == logic.InCell && l.True:
		return " (its last candidate)"
	case l.Reason == logic.InCell:
		return " (same cell)"
	case l.True:
		return fmt.Sprintf(" (the last place for %v in %v)", l.Digit, l.House)
	default:
		return fmt.Sprintf(" (both in %v)", l.House)
	}
}
