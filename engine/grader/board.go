package grader

import "github.com/sudokubot/sudokubot/engine"

// board is a position, seen by cell and by digit. It is copied to look ahead.
type board struct {
	peers *[engine.CellCount]engine.Cells
	grid  engine.Grid
	open  engine.Cells
	// marks has a filled cell's digit too, and live only the candidates of open cells.
	marks engine.PencilMarks
	live  engine.Candidates
}

func (b *board) remove(cells engine.Cells, d engine.Digit) {
	for c := range cells.And(b.live.Of(d)).All() {
		b.marks[c] &^= d.Set()
	}
	b.live.DeleteAll(cells, d)
}

func (b *board) keep(c engine.Cell, digits engine.Digits) {
	for d := range (b.marks[c] &^ digits).All() {
		b.live.Delete(engine.Candidate{Cell: c, Digit: d})
	}
	b.marks[c] &= digits
}

func (b *board) place(x engine.Candidate) {
	b.keep(x.Cell, 0)
	b.remove(b.peers[x.Cell], x.Digit)
	b.grid[x.Cell], b.marks[x.Cell], b.open = x.Digit, x.Digit.Set(), b.open.Without(x.Cell)
}

func (b *board) apply(s *Step) {
	if s.Places() {
		b.place(s.Place)
		return
	}
	for d := range engine.AllDigits.All() {
		b.remove(s.targets.Of(d), d)
	}
}

// places returns those of the cells that are open and can hold a digit.
func (b *board) places(cells engine.Cells, d engine.Digit) engine.Cells {
	return cells.And(b.live.Of(d))
}

func (b *board) digitsIn(cells engine.Cells) (digits engine.Digits) {
	for c := range cells.All() {
		digits |= b.marks[c]
	}
	return digits
}

// pencil returns the marks as a player keeps them, with none in a filled cell.
func (b *board) pencil() (marks engine.PencilMarks) {
	for c := range b.open.All() {
		marks[c] = b.marks[c]
	}
	return marks
}

func common(a, b *engine.Candidates) engine.Candidates {
	both := *a
	for d := engine.Digit(1); d <= engine.ClassicSize; d++ {
		both.DeleteAll(a.Of(d).AndNot(b.Of(d)), d)
	}
	return both
}

func subtract(from, some *engine.Candidates) {
	for d := engine.Digit(1); d <= engine.ClassicSize; d++ {
		from.DeleteAll(some.Of(d), d)
	}
}

func isOne(digits engine.Digits) bool { return digits != 0 && digits&(digits-1) == 0 }
