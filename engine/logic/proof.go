package logic

import (
	"context"
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/engine"
)

// Argument is the shape of a chain's proof.
type Argument uint8

// The arguments. The last four are in the order in which they win a tie.
const (
	// ByChain has one branch, which ends in the opposite of its assumption.
	ByChain Argument = iota + 1
	// ByCycle has one branch, which ends in its assumption: all its links hold, or none.
	ByCycle
	// ByBothWays has a branch for a candidate being true, and one for it being false. Both end alike.
	ByBothWays
	// ByCell has a branch for each candidate of a cell. All end alike.
	ByCell
	// ByRegion has a branch for each place of a digit in a house. All end alike.
	ByRegion
	// ByContradiction has one branch, whose last link is the opposite of an earlier one.
	ByContradiction
)

// Reason says why a Link follows from its parents.
type Reason uint8

// The reasons.
const (
	// Assumed is the first link of a branch.
	Assumed Reason = iota
	// InCell is true as the cell's last candidate, or false because the cell holds another.
	InCell
	// InHouse is true as the digit's last place in House, or false because it is elsewhere in House.
	InHouse
	// ByStep is false because of Step, which holds once the parents are removed.
	ByStep
)

// Link is one statement of a proof: a candidate is true or false.
type Link struct {
	engine.Candidate
	True   bool
	Reason Reason
	House  engine.House
	Step   *Step
	// Parents are earlier links of the same branch.
	Parents []int
}

// Branch is an assumption and what follows from it, each link after its parents.
type Branch []Link

// prove fills in the evidence of the step that f is. The step has its Before.
func (c *chainer) prove(step *Step, f *finding) {
	derivations := c.derivations(f)
	if f.argument == ByContradiction {
		step.Proof = []Branch{c.branch(step.Before, derivations[0].run, derivations[0].last, derivations[1].last)}
	} else {
		for _, d := range derivations {
			step.Proof = append(step.Proof, c.branch(step.Before, d.run, d.last))
		}
	}
	if f.argument == ByRegion {
		step.Houses = f.cases.house().Set()
	}
	for _, branch := range step.Proof {
		step.Key = step.Key.With(branch[0].Cell)
		for _, l := range branch {
			step.Cells, step.Digits = step.Cells.With(l.Cell), step.Digits|l.Digit.Set()
		}
	}
}

// branch copies out of a run the entries that the last ones rest on.
func (c *chainer) branch(before *Board, r *run, last ...index) Branch {
	links, steps := map[index]Link{}, map[slot]*Step{}
	for pending := last; len(pending) > 0; pending = pending[1:] {
		i := pending[0]
		if _, done := links[i]; done {
			continue
		}
		e := &r.entries[i]
		l := Link{Candidate: e.to.candidate().public(), True: e.to.isOn()}
		parents := c.parentsOf(nil, r, e)
		switch {
		case e.via.isCell():
			l.Reason = InCell
		case e.via < assumed:
			l.Reason, l.House = InHouse, e.via.house()
		case e.via > assumed:
			cause := &r.causes[e.via-firstCause]
			if steps[e.via] == nil {
				steps[e.via] = c.innerStep(before, r, cause)
			}
			l.Reason, l.Step = ByStep, steps[e.via]
			// The rating leaves some parents out at level 5 and adds some to a cycle. A proof takes those that it needs.
			parents = r.erasedAmong(l.Step.premises(), cause.foundAt)
		}
		for _, parent := range parents {
			l.Parents = append(l.Parents, int(parent))
		}
		links[i], pending = l, append(pending, parents...)
	}
	return inOrder(links, r)
}

// inOrder lists the links as the run reached them, and renumbers their parents to match.
func inOrder(links map[index]Link, r *run) Branch {
	order := []index{firstIndex}
	for i := range links {
		order = append(order, i)
	}
	slices.Sort(order)
	order = slices.Compact(order)
	links[firstIndex] = Link{Candidate: r.entries[firstIndex].to.candidate().public(), True: r.entries[firstIndex].to.isOn()}
	branch := make(Branch, len(order))
	for at, i := range order {
		branch[at] = links[i]
		for p, parent := range branch[at].Parents {
			branch[at].Parents[p], _ = slices.BinarySearch(order, index(parent))
		}
	}
	return branch
}

// erasedAmong returns the entries before end that turn one of the candidates off.
func (r *run) erasedAmong(candidates engine.Candidates, end index) (erased []index) {
	for i := firstIndex; i < end; i++ {
		if n := r.entries[i].to; !n.isOn() && candidates.Has(n.candidate().public()) {
			erased = append(erased, i)
		}
	}
	return erased
}

// innerStep finds a cause's step again, this time with its evidence.
func (c *chainer) innerStep(before *Board, r *run, cause *cause) *Step {
	working, supposed := c.slots, *before
	for _, e := range r.entries[firstIndex:cause.foundAt] {
		x := e.to.candidate()
		if working.erase(x); !e.to.isOn() {
			supposed.Marks[x.cell()] &^= x.digit().Set()
		}
	}
	if int(cause.rule) < len(basicRules) {
		var rules search
		rules.suppose(c.actual, &working)
		basicRules[cause.rule](&rules)
		step := rules.all[cause.instance]
		step.Before = &supposed
		return &step
	}
	inner := spareChainers.Get().(*chainer)
	defer spareChainers.Put(inner)
	// The few runs of one step are quick, and a deadline must not leave its proof half made.
	inner.prepare(context.WithoutCancel(c.ctx), c.actual, &working, innerFamilies[c.family.level()][int(cause.rule)-len(basicRules)], true)
	step := inner.step(&cause.finding)
	step.Before = &supposed
	inner.prove(&step, &cause.finding)
	return &step
}

var spareChainers = sync.Pool{New: func() any { return new(chainer) }}

func (s *Step) chainPremises() (absent engine.Candidates) {
	switch first := s.Proof[0][0]; s.Argument {
	case ByCell:
		absent.AddAll(s.Key, engine.AllDigits)
	case ByRegion:
		absent.AddAll(s.Houses.Cells(), first.Digit.Set())
	}
	for _, branch := range s.Proof {
		for _, l := range branch {
			switch {
			case l.Reason == ByStep:
				inner := l.Step.premises()
				absent.Merge(&inner)
			case l.True && l.Reason == InCell:
				absent.AddAll(engine.CellsOf(l.Cell), engine.AllDigits)
			case l.True && l.Reason == InHouse:
				absent.AddAll(l.House.Cells(), l.Digit.Set())
			}
		}
	}
	return absent
}
