package board

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Work is all that has been written on a board.
type Work struct {
	Entries engine.Grid
	// Marks are the centre marks, which may stand for candidates. Corners and Colours are notes that no hint reads.
	Marks, Corners engine.PencilMarks
	Colours        [engine.CellCount]engine.Digits
	// MarksFilled says that the marks began as every candidate, so that one which is missing was ruled out.
	MarksFilled bool
	// Noted holds the cells whose marks the player has begun from nothing since, which rule nothing out.
	Noted [engine.CellCount]bool
}

// Over returns the givens and the entries together.
func (w *Work) Over(givens *engine.Grid) engine.Grid {
	grid := *givens
	for c, d := range &w.Entries {
		grid[c] = max(grid[c], d)
	}
	return grid
}

// HasCandidates reports whether a cell's marks stand for every digit that it may hold.
func (w *Work) HasCandidates(c engine.Cell) bool { return w.MarksFilled && !w.Noted[c] }

// Apply makes the change of an event that is in force.
func (w *Work) Apply(p *engine.Puzzle, e *Event) {
	if e.Kind == FillMarks {
		w.fillMarks(p, e.Yielded())
	}
	for _, m := range e.effects() {
		w.Make(p, m)
	}
	// Once every mark is gone, any that follow are the player's own notes.
	w.MarksFilled = w.MarksFilled && w.Marks != engine.PencilMarks{}
}

// Make passes over a move that its cell cannot take, such as a mark where a digit has been placed from elsewhere.
func (w *Work) Make(p *engine.Puzzle, m Move) {
	switch c, digit := m.Cell, m.Digit.Set(); {
	case m.Kind == Colour:
		w.Colours[c] |= digit
	case m.Kind == Uncolour:
		w.Colours[c] &^= digit
	case m.Kind == note, m.Kind == unnote:
		w.Noted[c] = m.Kind == note
	case m.Kind == trust, m.Kind == distrust:
		w.MarksFilled = m.Kind == trust
	case p.Givens[c] != engine.Blank:
	case m.Kind == Place:
		w.place(p, c, m.Digit)
	case w.Entries[c] != engine.Blank:
	case m.Kind == Mark:
		w.Noted[c] = w.Noted[c] || w.Marks[c] == 0
		w.Marks[c] |= digit
	case m.Kind == MarkCorner:
		w.Corners[c] |= digit
	case m.Kind == UnmarkCentre:
		w.Marks[c] &^= digit
	case m.Kind == UnmarkCorner:
		w.Corners[c] &^= digit
	case m.Kind == Unmark:
		w.unmark(c, digit)
	}
}

func (w *Work) unmark(c engine.Cell, digits engine.Digits) {
	w.Marks[c] &^= digits
	w.Corners[c] &^= digits
}

func (w *Work) place(p *engine.Puzzle, c engine.Cell, d engine.Digit) {
	old := w.Entries[c]
	w.Entries[c] = d
	w.unmark(c, engine.AllDigits)
	if w.MarksFilled && old != engine.Blank && old != d {
		w.giveBack(p, old, c)
	}
	if d != engine.Blank {
		for peer := range variant.Peers(p.Rules, c).All() {
			w.unmark(peer, d.Set())
		}
	}
}

// giveBack returns to the marks around a cell what the digit that has left it had ruled out. Without that, a hint would
// blame the player for marks that the board took. Marks that do not stand for every candidate stay as they are.
func (w *Work) giveBack(p *engine.Puzzle, d engine.Digit, from engine.Cell) {
	grid := w.Over(&p.Givens)
	candidates := variant.Candidates(p.Rules, grid)
	grid[from] = d
	// In a variant a digit rules out others too, as in its cage.
	before := variant.Candidates(p.Rules, grid)
	for c := range p.Rules.Cells().Without(from).All() {
		// A cell whose marks were erased stands for all its candidates, and must not come to stand for these alone.
		if regained := candidates[c] &^ before[c]; w.HasCandidates(c) && (w.Marks[c] != 0 || candidates[c] == regained) {
			w.Marks[c] |= regained
		}
	}
}

func (w *Work) fillMarks(p *engine.Puzzle, spared engine.Cells) {
	marks, noted := variant.Candidates(p.Rules, w.Over(&p.Givens)), [engine.CellCount]bool{}
	for c := range spared.All() {
		marks[c], noted[c] = w.Marks[c], !w.HasCandidates(c)
	}
	w.Marks, w.Noted, w.MarksFilled = marks, noted, true
}

// MovesTo returns the moves that turn one board's work into another's.
func (w Work) MovesTo(p *engine.Puzzle, to *Work) (moves []Move) {
	add := func(kind MoveKind, c engine.Cell, d engine.Digit) {
		moves = append(moves, Move{kind, c, d})
		w.Make(p, Move{kind, c, d})
	}
	mend := func(c engine.Cell, have, want engine.Digits, put, take MoveKind) {
		for d := range (want &^ have).All() {
			add(put, c, d)
		}
		for d := range (have &^ want).All() {
			add(take, c, d)
		}
	}
	for c := range engine.AllCells().All() {
		if w.Entries[c] != to.Entries[c] {
			add(Place, c, to.Entries[c])
		}
	}
	for c := range engine.AllCells().All() {
		mend(c, w.Marks[c], to.Marks[c], Mark, UnmarkCentre)
		mend(c, w.Corners[c], to.Corners[c], MarkCorner, UnmarkCorner)
		mend(c, w.Colours[c], to.Colours[c], Colour, Uncolour)
		if w.Noted[c] != to.Noted[c] {
			add(either(to.Noted[c], note, unnote), c, engine.Blank)
		}
	}
	if w.MarksFilled != to.MarksFilled {
		add(either(to.MarksFilled, trust, distrust), 0, engine.Blank)
	}
	return moves
}

func either(set bool, on, off MoveKind) MoveKind {
	if set {
		return on
	}
	return off
}
