package notation

import (
	"io"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
)

// results turns the grids of a batch into its results: one for a game in several grids, and none for a solution.
type results struct {
	yield   func(Paste, error) bool
	stopped bool
	// last is the latest puzzle yielded, or empty after anything else.
	last engine.Grid
	held *heldGame
}

// A heldGame waits for what may still belong to it.
type heldGame struct {
	Paste
	moves []format.Move
	// saved says that it is framed as by a program that writes more after the givens.
	saved bool
	// repeated says that it came twice, which is one game only if its marks follow.
	repeated bool
}

// hasSavedFrame reports whether a grid is drawn as Simple Sudoku and HoDoKu draw it.
// Example: "*-----------*" above it, or "8.5|4..|12." for a row.
func hasSavedFrame(text string) bool {
	const box = len("|4..")
	isBar := func(i int) bool { return text[i] == '|' || text[i] == '!' }
	for i := range len(text) - box {
		if isBar(i) && isBar(i+box) && strings.Trim(text[i+1:i+box], "0123456789.") == "" {
			return true
		}
	}
	return strings.Contains(text, "*-----") || strings.Contains(text, ".-----")
}

// add takes a result that nothing later can change.
func (r *results) add(p *Paste, err error) {
	if r.held != nil && (err != nil || !r.held.Rules.Classic() || !isFull(&r.held.Grid) || isFull(&p.Grid) || !extends(&r.held.Grid, &p.Grid)) {
		r.release()
	}
	r.held = nil
	if r.stopped {
		return
	}
	if err == nil && isFull(&p.Grid) && p.Rules.Classic() && p.Entries.Empty() && r.isSolved(&p.Grid) {
		r.last = engine.Grid{}
		return
	}
	if r.last = p.Grid; !p.Entries.Empty() {
		r.last = p.Givens()
	}
	r.stopped = !r.yield(*p, err)
}

// isSolved reports whether a full grid is the solution of the last puzzle.
// Example: qqwing prints each puzzle and then its solution.
func (r *results) isSolved(solution *engine.Grid) bool {
	return !isFull(&r.last) && extends(solution, &r.last) && r.last.Filled().Count() >= format.FewestGivens && solution.Clashes().Empty()
}

// addGrid takes a grid of several lines, which may go on from the one before, or be gone on from.
func (r *results) addGrid(p Paste, text string) {
	if h := r.held; h != nil && h.moves == nil && !isFull(&p.Grid) {
		game, ok := h.followedBy(p)
		switch same := p.Grid == h.Grid && p.Marks == nil; {
		case ok && !same:
			h.Paste, h.repeated = game, false
			if p.Marks != nil {
				r.release()
			}
			return
		case ok && !h.repeated && h.saved:
			h.repeated = true
			return
		}
	}
	if p.Marks != nil || isFull(&p.Grid) {
		r.add(&p, nil)
		return
	}
	r.release()
	r.held = &heldGame{Paste: p, saved: hasSavedFrame(text)}
}

// addLine takes a puzzle of one line. A solution that is named so may come before its puzzle, as in JSON.
func (r *results) addLine(p Paste, err error, line string) {
	if err != nil || !isFull(&p.Grid) || !p.Rules.Classic() || !strings.Contains(strings.ToLower(line), "solution") {
		r.add(&p, err)
		return
	}
	if r.release(); r.isSolved(&p.Grid) {
		r.last = engine.Grid{}
		return
	}
	r.held = &heldGame{Paste: p}
}

func (r *results) addMoves(moves []format.Move) {
	if h := r.held; h != nil && h.saved && len(h.moves) < MaxBytes {
		h.moves = append(h.moves, moves...)
	}
}

func (r *results) release() {
	h := r.held
	if h == nil {
		return
	}
	r.held = nil
	if h.repeated {
		r.add(&h.Paste, nil)
	}
	r.add(new(h.played(h.moves)), nil)
}

// waitingReader tells when its source has run dry, so that whoever types a grid gets its answer before typing on.
type waitingReader struct {
	source  io.Reader
	waiting func()
	dry     bool
}

func (r *waitingReader) Read(p []byte) (int, error) {
	if r.dry {
		r.waiting()
	}
	n, err := r.source.Read(p)
	r.dry = n < len(p)
	return n, err
}
