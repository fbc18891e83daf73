package coach_test

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// variantChecker follows a variant's move by trying every way to fill what its steps name. It has the plain checker, and no technique or solution.
type variantChecker struct {
	*variant.Model
	grid  engine.Grid
	marks engine.PencilMarks

	// truths are sets of candidates of which one must be true, and sums what the rule of 45 or of leftovers adds to the clues.
	truths [][]engine.Candidate
	sums   []func(*engine.Grid) bool
}

func (k *variantChecker) place(x engine.Candidate) {
	k.grid[x.Cell], k.marks[x.Cell] = x.Digit, 0
	for c := range k.Peers[x.Cell].All() {
		k.marks[c] &^= x.Digit.Set()
	}
}

func checkVariantMoment(solve *coach.Solve, m *coach.Moment) error {
	p := &solve.Puzzle
	model, err := variant.Compile(p.Rules)
	if err != nil || m.Work != solve.Log[:m.Events].Fold(p) {
		return errors.Join(err, errors.New("the player never had this board"))
	}
	k := variantChecker{Model: model}
	for c := range k.Cells.All() {
		k.marks[c] = k.Digits
	}
	for c := range k.Cells.All() {
		if m.Work.Over(&p.Givens)[c] == p.Solution[c] {
			k.place(engine.Candidate{Cell: c, Digit: p.Solution[c]})
		}
	}
	if m.Kind == coach.Slip && !m.Unmarked {
		with := k.grid
		with[m.Subject.Cell] = m.Subject.Digit
		broken := k.Clashes(with)
		if (broken != nil) != (m.Clue != nil) || broken != nil && !slices.ContainsFunc(broken, func(c variant.Clash) bool {
			return c.Clue.Kind == m.Clue.Kind && c.Clue.Area() == m.Clue.Area() && m.Clash.AndNot(c.Cells).Empty()
		}) {
			return fmt.Errorf("%v breaks %v, and is said to break %v", m.Subject, broken, m.Clue)
		}
	}
	if m.Move == nil {
		return nil
	}
	for c, shown := range m.Move.Steps[0].Before.Marks {
		if gone := k.marks[c] &^ shown; gone != 0 && (!m.Candidates || m.Work.Marks[c] == 0 || m.Work.Marks[c]&gone != 0) {
			return fmt.Errorf("the player had not ruled anything out of %v", engine.Cell(c))
		}
		k.marks[c] &= shown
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

func (k *variantChecker) follow(step *hint.Step) error {
	if step.Before.Grid != k.grid || step.Before.Marks != k.marks {
		return errors.New("it is shown in a position that has not been reached")
	}
	k.truths, k.sums = nil, nil
	k.name(step.Variant)
	denied := step.Remove
	if x := step.Place; step.Places() {
		denied.AddAll(engine.CellsOf(x.Cell), k.marks[x.Cell]&^x.Digit.Set())
	}
	for x := range denied.All() {
		if k.canFill(k.grid, x) {
			return fmt.Errorf("%v is not ruled out", x)
		}
	}
	for x := range denied.All() {
		k.marks[x.Cell] &^= x.Digit.Set()
	}
	if step.Places() {
		k.place(step.Place)
	}
	return nil
}

// name takes in the cells, houses and clues that a step points at.
func (k *variantChecker) name(step *grader.Step) {
	switch e := step.Evidence.(type) {
	case grader.HiddenSingle:
		k.needs(e.House, step.Place.Digit)
	case grader.Locked:
		k.needs(e.House, e.Digit)
		k.holds(e.Fact)
	case grader.Subset:
		k.fills(e.Cells)
		for d := range e.Digits.All() {
			k.needs(e.Group, d)
		}
	case grader.Fish:
		for h := range e.Base.All() {
			k.needs(variant.Group{Cells: h.Cells().And(k.Cells)}, e.Digit)
		}
	case *grader.Fact:
		k.holds(e)
	case grader.SharedPartner:
		k.fills(e.Partners.Cells)
	case grader.Leftovers:
		k.matches(e)
	case grader.Clash:
		k.holds(e.Fact)
		for _, failed := range e.Failed {
			if k.holds(failed.Fact); failed.Fact == nil && failed.House.Clue == nil {
				k.fills(engine.CellsOf(failed.Cell))
			}
			k.needs(failed.House, failed.Digit)
		}
	case grader.Chain:
		k.links(e)
	case grader.Cases:
		if k.needs(e.House, e.Branches[0].Start.Digit); e.House.Clue == nil {
			k.fills(engine.CellsOf(e.Branches[0].Start.Cell))
		}
		for _, branch := range e.Branches {
			k.links(branch.Chain)
		}
	}
}

func (k *variantChecker) links(chain grader.Chain) {
	causes := slices.Clone(chain.Because)
	for _, l := range chain.Links {
		k.needs(l.House, l.From.Digit)
		k.holds(l.Fact)
		if k.fills(l.Set); l.From.Cells == l.To.Cells {
			k.fills(l.From.Cells)
		}
		causes = append(causes, l.Because...)
	}
	for _, cause := range causes {
		k.holds(cause.Fact)
	}
}

func (k *variantChecker) oneOf(cells engine.Cells, digits engine.Digits) {
	var truth []engine.Candidate
	for c := range cells.All() {
		for d := range (digits & (k.marks[c] | k.grid[c].Set()) & k.Digits).All() {
			truth = append(truth, engine.Candidate{Cell: c, Digit: d})
		}
	}
	k.truths = append(k.truths, truth)
}

func (k *variantChecker) fills(cells engine.Cells) {
	for c := range cells.All() {
		k.oneOf(engine.CellsOf(c), k.Digits)
	}
}

// needs believes only a group that the rules have, and that is large enough to hold every digit.
func (k *variantChecker) needs(house variant.Group, d engine.Digit) {
	if house.Cells.Count() == k.Size && slices.ContainsFunc(k.Groups, func(g variant.Group) bool { return g.Cells == house.Cells }) {
		k.oneOf(house.Cells, d.Set())
	}
}

// holds works a sum of the rule of 45 out afresh, from its houses and clues.
func (k *variantChecker) holds(f *grader.Fact) {
	if f == nil {
		return
	}
	if k.fills(f.Cells); f.Clue != nil {
		return
	}
	var weights [engine.CellCount]int
	total := len(f.Houses) * k.Size * (k.Size + 1) / 2
	for _, h := range f.Houses {
		for c := range h.Cells.All() {
			weights[c]++
		}
	}
	for _, part := range f.Parts {
		total -= part.Total
		for _, term := range part.Terms {
			weights[term.Cell] -= term.Weight
		}
	}
	k.sums = append(k.sums, func(g *engine.Grid) bool {
		sum := 0
		for c, weight := range weights {
			if sum += weight * int(g[c]); weight != 0 && g[c] == engine.Blank {
				return true
			}
		}
		return sum == total
	})
}

func (k *variantChecker) matches(l grader.Leftovers) {
	var lines, regions engine.Cells
	for i := range l.Lines {
		lines, regions = lines.Or(l.Lines[i].Cells), regions.Or(l.Regions[i].Cells)
	}
	k.fills(l.Inside.Or(l.Outside))
	k.sums = append(k.sums, func(g *engine.Grid) bool {
		var surplus [engine.ClassicSize + 1]int
		for c := range lines.AndNot(regions).All() {
			surplus[g[c]]++
		}
		for c := range regions.AndNot(lines).All() {
			surplus[g[c]]--
		}
		return !lines.Or(regions).AndNot(lines.And(regions)).AndNot(g.Filled()).Empty() || surplus == [len(surplus)]int{}
	})
}

// canFill reports whether a grid, with one more digit, can meet every truth and break nothing.
func (k *variantChecker) canFill(g engine.Grid, x engine.Candidate) bool {
	g[x.Cell] = x.Digit
	if k.Clashes(g) != nil || slices.ContainsFunc(k.sums, func(holds func(*engine.Grid) bool) bool { return !holds(&g) }) {
		return false
	}
	var holders [engine.ClassicSize + 1]engine.Cells
	for c := range g.Filled().All() {
		holders[g[c]] = holders[g[c]].With(c)
	}
	var fewest []engine.Candidate
	for _, truth := range k.truths {
		if slices.ContainsFunc(truth, func(y engine.Candidate) bool { return g[y.Cell] == y.Digit }) {
			continue
		}
		left := slices.DeleteFunc(slices.Clone(truth), func(y engine.Candidate) bool {
			return g[y.Cell] != engine.Blank || !k.Peers[y.Cell].And(holders[y.Digit]).Empty()
		})
		if len(left) == 0 {
			return false
		} else if fewest == nil || len(left) < len(fewest) {
			fewest = left
		}
	}
	return fewest == nil || slices.ContainsFunc(fewest, func(y engine.Candidate) bool { return k.canFill(g, y) })
}
