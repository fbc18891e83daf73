package logic

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
)

// The checker replays proofs from the exported fields of a Step and the rules
// of Sudoku. It uses neither the finders' code nor the solution.

// checkPath replays the steps from the givens to the solution.
func checkPath(t *testing.T, p engine.Puzzle, steps []Step) {
	t.Helper()
	grid, marks := p.Givens, p.Givens.Candidates()
	for i := range steps {
		step := &steps[i]
		if *step.Before != (Board{grid, marks}) {
			t.Fatalf("%v, step %d does not start where the last one ended", p.Givens, i+1)
		}
		if err := checkStep(step, &p.Solution, marks); err != nil {
			t.Fatalf("%v, step %d (%s): %v", p.Givens, i+1, describe(step), err)
		}
		for _, x := range step.Removals() {
			marks[x.Cell] &^= x.Digit.Set()
		}
		if step.Places() {
			grid[step.Place.Cell], marks[step.Place.Cell] = step.Place.Digit, 0
			for peer := range step.Place.Cell.Peers().All() {
				marks[peer] &^= step.Place.Digit.Set()
			}
		}
	}
	if grid != p.Solution {
		t.Fatalf("%v: the path ends at %v", p.Givens, grid)
	}
}

func checkStep(step *Step, solution *engine.Grid, marks engine.PencilMarks) error {
	removals := step.Removals()
	if step.Places() == (len(removals) > 0) {
		return errors.New("a step either places or removes")
	}
	if step.Places() && solution[step.Place.Cell] != step.Place.Digit {
		return errors.New("the placement contradicts the solution")
	}
	for _, x := range removals {
		if solution[x.Cell] == x.Digit || !marks[x.Cell].Has(x.Digit) {
			return fmt.Errorf("%v is true, or gone already", x)
		}
	}
	if step.Technique >= XCycle && step.Technique != AlignedTriplet {
		return checkProof(step, marks)
	}
	return nil
}

type claim struct {
	engine.Candidate
	holds bool
}

func claimOf(l Link) claim { return claim{l.Candidate, l.True} }

func (c claim) negated() claim { return claim{c.Candidate, !c.holds} }

func checkProof(step *Step, marks engine.PencilMarks) error {
	if len(step.Proof) == 0 {
		return errors.New("no proof")
	}
	var assumptions []claim
	for _, branch := range step.Proof {
		for i := range branch {
			if err := checkLink(branch, i, marks); err != nil {
				return fmt.Errorf("link %d, %+v: %w", i, branch[i], err)
			}
		}
		assumptions = append(assumptions, claimOf(branch[0]))
	}
	if step.Argument == ByCycle {
		return checkCycle(step)
	}
	effect := claim{step.Place, true}
	if removals := step.Removals(); len(removals) == 1 {
		effect = claim{removals[0], false}
	}
	if step.Argument == ByContradiction {
		branch := step.Proof[0]
		clash := claimOf(branch[len(branch)-1]).negated()
		if effect != assumptions[0].negated() || !slices.ContainsFunc(branch, func(l Link) bool { return claimOf(l) == clash }) {
			return errors.New("the contradiction does not give the effect")
		}
		return nil
	}
	for _, branch := range step.Proof {
		if claimOf(branch[len(branch)-1]) != effect {
			return errors.New("a branch does not end in the effect")
		}
	}
	// The assumptions must cover every way in which the effect could fail.
	var want []claim
	switch first := assumptions[0]; step.Argument {
	case ByChain:
		want = []claim{effect.negated()}
	case ByBothWays:
		want = []claim{first, first.negated()}
	case ByCell:
		want = choices(marks, engine.CellsOf(first.Cell), engine.AllDigits)
	case ByRegion:
		want = choices(marks, step.Houses.First().Cells(), first.Digit.Set())
	}
	if !slices.Equal(assumptions, want) {
		return fmt.Errorf("assumes %v, not %v", assumptions, want)
	}
	return nil
}

// choices claims each of the digits that is a candidate in the cells.
func choices(marks engine.PencilMarks, cells engine.Cells, digits engine.Digits) (all []claim) {
	for c := range cells.All() {
		for d := range (marks[c] & digits).All() {
			all = append(all, claim{engine.Candidate{Cell: c, Digit: d}, true})
		}
	}
	return all
}

// In a closed chain every link holds or none does, so of a true and a false link one candidate is the digit.
func checkCycle(step *Step) error {
	cycle := step.Proof[0]
	for i, l := range cycle[1:] {
		if !slices.Equal(l.Parents, []int{i}) {
			return errors.New("the cycle is not one line")
		}
	}
	if claimOf(cycle[0]) != claimOf(cycle[len(cycle)-1]) {
		return errors.New("the cycle is open")
	}
	for _, x := range step.Removals() {
		for _, holds := range []bool{true, false} {
			if !slices.ContainsFunc(cycle, func(l Link) bool { return l.True == holds && l.Digit == x.Digit && l.Cell.Peers().Has(x.Cell) }) {
				return fmt.Errorf("%v does not see both sides of the cycle", x)
			}
		}
	}
	return nil
}

func checkLink(branch Branch, i int, marks engine.PencilMarks) error {
	l := branch[i]
	if !marks[l.Cell].Has(l.Digit) || (l.Reason == Assumed) != (i == 0) {
		return errors.New("not a candidate, or a stray assumption")
	}
	var parents []claim
	for _, p := range l.Parents {
		if p >= i {
			return errors.New("a parent comes after its link")
		}
		if parents = append(parents, claimOf(branch[p])); !branch[p].True {
			marks[branch[p].Cell] &^= branch[p].Digit.Set()
		}
	}
	var rivals []claim
	switch l.Reason {
	case Assumed:
		return nil
	case ByStep:
		return checkInnerStep(l, marks)
	case InCell:
		rivals = choices(marks, engine.CellsOf(l.Cell), engine.AllDigits)
	case InHouse:
		rivals = choices(marks, l.House.Cells(), l.Digit.Set())
	}
	self := claim{l.Candidate, true}
	if l.True && slices.Equal(rivals, []claim{self}) ||
		!l.True && len(parents) == 1 && parents[0] != self && slices.Contains(rivals, parents[0]) && slices.Contains(rivals, self) {
		return nil
	}
	return errors.New("does not follow from its parents")
}

// checkInnerStep checks a step in the position that only the link's own parents have changed.
func checkInnerStep(l Link, marks engine.PencilMarks) error {
	step := l.Step
	if l.True || !step.Remove.Has(l.Candidate) && (step.Place.Cell != l.Cell || !step.Places() || step.Place.Digit == l.Digit) {
		return errors.New("the inner step does not remove it")
	}
	houses, cover := slices.Collect(step.Houses.All()), slices.Collect(step.Cover.All())
	var holds bool
	switch step.Technique {
	case Pointing, Claiming, XWing:
		outside := choices(marks, step.Houses.Cells().AndNot(step.Cover.Cells()), step.Digits)
		holds = len(outside) == 0 && len(houses) == len(cover) && step.Houses.Cells().Count() == 9*len(houses) &&
			step.Digits == l.Digit.Set() && step.Cover.Cells().AndNot(step.Houses.Cells()).Has(l.Cell)
	case HiddenPair:
		outside := choices(marks, step.Houses.Cells().AndNot(step.Cells), step.Digits)
		holds = len(outside) == 0 && len(houses) == 1 && step.Cells.Count() == step.Digits.Count() &&
			step.Cells.Has(l.Cell) && !step.Digits.Has(l.Digit)
	case NakedPair:
		others := choices(marks, step.Cells, engine.AllDigits&^step.Digits)
		holds = len(others) == 0 && len(houses) == 1 && step.Cells.Count() == step.Digits.Count() &&
			step.Cells.With(l.Cell).AndNot(step.Houses.Cells()).Empty() && !step.Cells.Has(l.Cell) && step.Digits.Has(l.Digit)
	default:
		return checkProof(step, marks)
	}
	if !holds {
		return fmt.Errorf("%v does not hold", step.Technique)
	}
	return nil
}
