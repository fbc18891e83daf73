package grader

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Form says how a fact binds its cells.
type Form uint8

// The forms.
const (
	// AsLimit is one cell with some digits.
	AsLimit Form = iota
	// AsPair is two cells in a relation.
	AsPair
	// AsSum has Terms and a Total.
	AsSum
	// AsSet is cells that differ, and hold one of some combinations.
	AsSet
	// AsWhole is all that a clue says, such as a thermometer or a sandwich.
	AsWhole
)

// A Fact is one thing that a few cells must satisfy. Marks that it is given have a filled cell's digit in that cell.
type Fact struct {
	Form  Form
	Cells engine.Cells
	// Clue is nil in a sum from the rule of 45. That is the total of Houses, less the sums of Parts.
	Clue   *variant.Clue
	Houses []variant.Group
	Parts  []*variant.Sum
	Terms  []variant.Term
	Total  int

	grader *Grader
	// narrow takes out what the fact rules out, and reports whether it can hold.
	narrow func(*engine.PencilMarks) bool
	// sets are those of AsSet.
	sets []engine.Digits
	view view
}

// view is what a fact made of the marks that it last saw, since most do not change from step to step.
type view struct {
	seen, kept []engine.Digits
	holds      bool
	lost       engine.Cells
	// The rest is worked out when it is first wanted.
	hasNeeds, hasBans bool
	needs             engine.Digits
	bans              []ban
}

func (f *Fact) look(b *board) *view {
	v, i := &f.view, 0
	same := v.seen != nil
	if !same {
		both := make([]engine.Digits, 2*f.Cells.Count())
		v.seen, v.kept = both[:len(both)/2], both[len(both)/2:]
	}
	for c := range f.Cells.All() {
		same = same && v.seen[i] == b.marks[c]
		v.seen[i] = b.marks[c]
		i++
	}
	if same {
		return v
	}
	marks := f.grader.scratch(&b.marks)
	v.holds, v.lost, v.hasNeeds, v.hasBans, i = f.Narrow(marks), engine.Cells{}, false, false, 0
	for c := range f.Cells.All() {
		if v.kept[i] = marks[c]; marks[c] != b.marks[c] {
			v.lost = v.lost.With(c)
		}
		i++
	}
	return v
}

// Narrow takes from the marks what the fact rules out, and reports whether it can hold.
func (f *Fact) Narrow(marks *engine.PencilMarks) bool {
	if !f.narrow(marks) {
		return false
	}
	for c := range f.Cells.All() {
		if marks[c] == 0 {
			return false
		}
	}
	return true
}

// free returns the cells that have a choice of digit.
func (f *Fact) free(marks *engine.PencilMarks) (cells engine.Cells) {
	for c := range f.Cells.All() {
		if !isOne(marks[c]) {
			cells = cells.With(c)
		}
	}
	return cells
}

// wanted returns the sets that the free cells may hold, if they all differ and nothing else matters.
func (f *Fact) wanted(marks *engine.PencilMarks, free engine.Cells) (sets family, ok bool) {
	switch f.Form {
	case AsSum:
		return f.wantedBySum(marks)
	case AsSet:
		var fixed engine.Digits
		for c := range f.Cells.AndNot(free).All() {
			fixed |= marks[c]
		}
		for _, set := range f.sets {
			if set&fixed == fixed {
				sets.add(set &^ fixed)
			}
		}
		return sets, true
	}
	return sets, false
}

// Combinations returns the cells that have a choice, and the sets that can fill them. It returns no set if digits may repeat there.
func (f *Fact) Combinations(marks *engine.PencilMarks) (engine.Cells, []engine.Digits) {
	free := f.free(marks)
	sets, ok := f.wanted(marks, free)
	if !ok {
		return free, nil
	}
	possible := fillings(marks, free)
	sets.keep(&possible)
	return free, slices.Collect(sets.all())
}

// Ways lists the digits that the cells can have together, or nothing if there are more ways than most.
func (f *Fact) Ways(marks engine.PencilMarks, cells []engine.Cell, most int) (ways [][]engine.Digit) {
	if !f.Narrow(&marks) {
		return nil
	}
	if len(cells) == 0 {
		return [][]engine.Digit{nil}
	}
	for d := range marks[cells[0]].All() {
		tried := marks
		if tried[cells[0]] = d.Set(); !f.Narrow(&tried) {
			continue
		}
		rest := f.Ways(tried, cells[1:], most-len(ways))
		if len(rest) == 0 || len(ways)+len(rest) > most {
			return nil
		}
		for _, way := range rest {
			ways = append(ways, slices.Insert(way, 0, d))
		}
	}
	return ways
}

// technique names the step that the fact makes by itself.
func (f *Fact) technique(open engine.Cells) technique.ID {
	if f.Clue != nil {
		return techniques[f.Clue.Kind]
	}
	if !sides(f.Terms, open)[1].Empty() {
		return technique.InniesAndOuties
	}
	return technique.RuleOf45
}

// step returns what the fact rules out by itself, or its dead end, or nil.
func (f *Fact) step(b *board) *Step {
	v := f.look(b)
	if !v.holds {
		return f.deadEnd(b)
	}
	if v.lost.Empty() {
		return nil
	}
	s, i := &Step{Technique: f.technique(b.open), Evidence: f, again: f.step}, 0
	s.restOn(b, f.Cells, f.grader.Digits)
	for c := range f.Cells.All() {
		if s.targets.AddAll(engine.CellsOf(c), engine.AllDigits&^v.kept[i]); v.lost == engine.CellsOf(c) && isOne(v.kept[i]) {
			s.Place = engine.Candidate{Cell: c, Digit: v.kept[i].First()}
		}
		i++
	}
	return s
}

// deadEnd returns nil if the fact can hold.
func (f *Fact) deadEnd(b *board) *Step {
	if f.look(b).holds {
		return nil
	}
	s := &Step{Evidence: DeadEnd{Fact: f}, again: f.deadEnd}
	s.restOn(b, f.Cells, f.grader.Digits)
	return s
}

// firstOf returns the step of the chosen fact that has the fewest open cells.
func (g *Grader) firstOf(b *board, facts []*Fact, chosen func(f *Fact, open int) bool) *Step {
	var passed []*Fact
	for {
		var best *Fact
		least := engine.CellCount + 1
		for _, f := range facts {
			open := f.Cells.And(b.open).Count()
			if f.isLine() {
				open = min(open, 1) // A line is read at a glance.
			}
			if open >= least || f.Clue == nil && open == 0 || !chosen(f, open) {
				continue
			}
			if v := f.look(b); (!v.holds || !v.lost.Empty()) && !slices.Contains(passed, f) {
				best, least = f, open
			}
		}
		if best == nil {
			return nil
		}
		if s := best.step(b); g.allows(b, s) {
			return s
		}
		passed = append(passed, best)
	}
}
