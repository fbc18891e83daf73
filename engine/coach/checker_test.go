package coach_test

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// checker follows a move from a player's board by brute force. It knows no technique, and never looks at the solution.
type checker struct {
	grid  engine.Grid
	marks engine.PencilMarks
}

func sees(a, b engine.Cell) bool {
	return a != b && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3)
}

func clash(a, b engine.Candidate) bool {
	return a.Cell == b.Cell && a.Digit != b.Digit || a.Digit == b.Digit && sees(a.Cell, b.Cell)
}

func (k *checker) place(x engine.Candidate) {
	k.grid[x.Cell], k.marks[x.Cell] = x.Digit, 0
	for c := range k.marks {
		if sees(engine.Cell(c), x.Cell) {
			k.marks[c] &^= x.Digit.Set()
		}
	}
}

// checkMoment confirms that a moment is of a board that the player had, and that its move holds there.
func checkMoment(solve *coach.Solve, m *coach.Moment) error {
	p := &solve.Puzzle
	if m.Work != solve.Log[:m.Events].Fold(&solve.Puzzle) {
		return errors.New("the player never had this board")
	}
	var k checker
	for c := range k.marks {
		k.marks[c] = engine.AllDigits
	}
	for c, d := range m.Work.Over(&p.Givens) {
		if d == p.Solution[c] {
			k.place(engine.Candidate{Cell: engine.Cell(c), Digit: d})
		}
	}
	for c := range m.Clash.All() {
		if !clash(m.Subject, engine.Candidate{Cell: c, Digit: k.grid[c]}) {
			return fmt.Errorf("%v does not clash with %v", m.Subject, c)
		}
	}
	if m.Move == nil {
		return nil
	}
	// The move may rest on what the player has taken out of their own marks, and on nothing else.
	for c, shown := range m.Move.Steps[0].Before.Marks {
		if gone := k.marks[c] &^ shown; gone != 0 && (!m.Candidates || m.Work.Marks[c] == 0 || m.Work.Marks[c]&gone != 0) {
			return fmt.Errorf("the player had not ruled anything out of %v", engine.Cell(c))
		}
		k.marks[c] &= shown
	}
	if page := m.Move.Page(); page.Grid != k.grid {
		return errors.New("the picture is of another grid")
	}
	for _, step := range m.Move.Steps {
		if err := k.follow(step); err != nil {
			return fmt.Errorf("%v: %w", step.Technique, err)
		}
	}
	if x, kind := m.Subject, max(m.Kind, m.Then); kind != coach.Stall && !m.Move.Partial && (k.marks[x.Cell].Has(x.Digit) || (k.grid[x.Cell] == x.Digit) != (kind == coach.Leap)) {
		return fmt.Errorf("the move does not decide %v", x)
	}
	return nil
}

func (k *checker) follow(step *hint.Step) error {
	if step.Before.Grid != k.grid || step.Before.Marks != k.marks {
		return errors.New("it is shown in a position that has not been reached")
	}
	if x := step.Place; step.Places() {
		without := *k
		if without.marks[x.Cell] &^= x.Digit.Set(); without.allows(step, nil) {
			return fmt.Errorf("%v does not follow", x)
		}
		k.place(x)
		return nil
	}
	for x := range step.Remove.All() {
		if k.allows(step, []engine.Candidate{x}) {
			return fmt.Errorf("%v is not ruled out", x)
		}
	}
	for x := range step.Remove.All() {
		k.marks[x.Cell] &^= x.Digit.Set()
	}
	return nil
}

// allows reports whether the cells and houses that a step names can be filled, given some candidates.
func (k *checker) allows(step *hint.Step, given []engine.Candidate) bool {
	if step.Technique == technique.BUG {
		return !k.isGrave(given)
	}
	return canFill(k.truths(step), given, func(chosen []engine.Candidate) bool { return !isDeadly(step, chosen) })
}

// truths lists sets of candidates of which one must be true: those of a cell, or of a digit in a house.
func (k *checker) truths(step *hint.Step) (all [][]engine.Candidate) {
	add := func(cells engine.Cells, digits engine.Digits) {
		var truth []engine.Candidate
		for c := range cells.All() {
			if digits.Has(k.grid[c]) {
				return
			}
			for d := range (digits & k.marks[c]).All() {
				truth = append(truth, engine.Candidate{Cell: c, Digit: d})
			}
		}
		all = append(all, truth)
	}
	cells := step.Cells.Or(step.Key).Or(step.Partners)
	for h := range step.Houses.All() {
		for d := range (step.Digits | step.Locked).All() {
			add(h.Cells(), d.Set())
		}
	}
	for _, l := range step.Links {
		if cells = cells.Or(l.Set); l.Set.Empty() {
			add(l.House.Cells(), l.From.Digit.Set())
		}
	}
	for _, branch := range step.Proof {
		for _, inference := range branch {
			cells = cells.With(inference.Cell)
			add(inference.House.Cells(), inference.Digit.Set())
		}
	}
	for c := range cells.All() {
		add(engine.CellsOf(c), engine.AllDigits)
	}
	return all
}

func canFill(truths [][]engine.Candidate, chosen []engine.Candidate, accept func([]engine.Candidate) bool) bool {
	var fewest []engine.Candidate
	for _, truth := range truths {
		if slices.ContainsFunc(truth, func(x engine.Candidate) bool { return slices.Contains(chosen, x) }) {
			continue
		}
		left := slices.DeleteFunc(slices.Clone(truth), func(x engine.Candidate) bool {
			return slices.ContainsFunc(chosen, func(y engine.Candidate) bool { return clash(x, y) })
		})
		if len(left) == 0 {
			return false
		} else if fewest == nil || len(left) < len(fewest) {
			fewest = left
		}
	}
	if fewest == nil {
		return accept(chosen)
	}
	return slices.ContainsFunc(fewest, func(x engine.Candidate) bool { return canFill(truths, append(slices.Clip(chosen), x), accept) })
}

// isDeadly reports whether the step's cells hold two digits that could be swapped, which a puzzle with one solution forbids.
func isDeadly(step *hint.Step, chosen []engine.Candidate) bool {
	for h := range engine.House(engine.HouseCount) {
		if n := h.Cells().And(step.Cells).Count(); n != 0 && n != 2 {
			return false
		}
	}
	return step.Digits.Count() == 2 && !step.Cells.Empty() &&
		!slices.ContainsFunc(chosen, func(x engine.Candidate) bool { return step.Cells.Has(x.Cell) && !step.Digits.Has(x.Digit) })
}

// isGrave reports whether taking out the candidates that clash with the given ones, in cells of three or more, leaves everything twice.
func (k *checker) isGrave(given []engine.Candidate) bool {
	var places [engine.HouseCount][10]int
	for c, digits := range k.marks {
		for d := range digits.All() {
			for _, h := range engine.Cell(c).Houses() {
				places[h][d]++
			}
		}
	}
	marks := k.marks
	for c := range engine.AllCells().All() {
		for d := range k.marks[c].All() {
			houses, x := c.Houses(), engine.Candidate{Cell: c, Digit: d}
			spare := marks[c].Count() > 2 && !slices.ContainsFunc(houses[:], func(h engine.House) bool { return places[h][d] <= 2 })
			if spare && slices.ContainsFunc(given, func(y engine.Candidate) bool { return clash(x, y) }) {
				marks[c] &^= d.Set()
				for _, h := range houses {
					places[h][d]--
				}
			}
		}
	}
	return !slices.ContainsFunc(marks[:], func(d engine.Digits) bool { return d != 0 && d.Count() != 2 }) &&
		!slices.ContainsFunc(places[:], func(of [10]int) bool { return slices.ContainsFunc(of[:], func(n int) bool { return n != 0 && n != 2 }) })
}
