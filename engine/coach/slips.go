package coach

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/variant"
)

const (
	// mistap is how soon a wrong digit that was only a slip of the finger is gone again.
	mistap = 5 * time.Second
	// tidying is how long a right mark may be missing while a cell's marks are being rewritten.
	tidying = 20 * time.Second
	// leastLoss is what any slip costs, if only to put right.
	leastLoss = 10 * time.Second
)

// slip is a mistake, from when it is made until it is mended.
type slip struct {
	turn
	own bool
	// gained is how many right digits went in while it stood.
	gained int
}

// slipOn notes a wrong digit, or the removal of a right mark. One that a standing mistake may have forced is counted with that.
func (w *walk) slipOn(x engine.Candidate, own bool) {
	s := w.newSlip(&w.work, x, own)
	if i := slices.IndexFunc(w.standing, func(cause *slip) bool { return w.follows(s, cause) }); i < 0 {
		w.slips, w.standing = append(w.slips, s), append(w.standing, s)
	} else if !s.Unmarked {
		w.standing[i].Followed++
	}
	if !s.Unmarked {
		w.lap() // the time so far belongs to the slip's own turn
	}
}

// slipAmong notes a wrong digit that came in a whole grid, from which there may be a slip already.
func (w *walk) slipAmong(grid *board.Work, x engine.Candidate, own bool, already []*slip) {
	if len(already) > 0 {
		already[0].Followed++
		return
	}
	without := *grid
	without.Entries[x.Cell] = engine.Blank
	s := w.newSlip(&without, x, own)
	s.untimed, s.Among = true, true
	w.slips, w.standing = append(w.slips, s), append(w.standing, s)
}

func (w *walk) newSlip(work *board.Work, x engine.Candidate, own bool) *slip {
	s := &slip{turn: w.turnAt(work, x), own: own, gained: -len(w.reached)}
	s.Kind, s.Variant, s.Fault = Slip, w.model != nil, w.clash(s.grid, x)
	s.Unmarked = x.Digit == w.puzzle.Solution[x.Cell]
	if !s.Unmarked { // it may have been right by the player's marks only because they had lost the true digit
		s.marks[x.Cell] |= w.candidates(&s.grid)[x.Cell] & x.Digit.Set()
	}
	return s
}

// follows reports whether a mistake that stands can have misled the player into another.
func (w *walk) follows(s, cause *slip) bool {
	x, peers := s.Subject, w.peers(s.Subject.Cell)
	if !s.Clash.Empty() || !cause.Unmarked && cause.Subject.Cell == x.Cell {
		return false
	}
	suspects := w.wrongIn(&w.work).With(cause.Subject.Cell)
	for c := range suspects.All() {
		if c == x.Cell || peers.Has(c) || w.shareClue(c, x.Cell) || w.work.Entries[c] == x.Digit {
			return true
		}
	}
	return false
}

// shareClue reports whether one of a variant's clues is drawn on two cells.
func (w *walk) shareClue(a, b engine.Cell) bool {
	return w.model != nil && slices.ContainsFunc(w.model.Clues, func(c *variant.Clue) bool { return c.Area().Has(a) && c.Area().Has(b) })
}

// mend closes the slips that are no longer on the board.
func (w *walk) mend() {
	w.standing = slices.DeleteFunc(w.standing, func(s *slip) bool {
		x := s.Subject
		stands := w.work.Entries[x.Cell] == x.Digit
		if marks := w.work.Marks[x.Cell]; s.Unmarked {
			stands = !stands && !marks.Has(x.Digit) && (marks != 0 || w.work.Entries[x.Cell] != engine.Blank)
		}
		if !stands {
			w.close(s)
			if !s.Unmarked || s.Spent > tidying {
				w.lap() // the time since is the slip's
			}
		}
		return !stands
	})
}

func (w *walk) close(s *slip) {
	s.Spent, s.gained = w.now-s.At, s.gained+len(w.reached)
	s.Brief = !s.Last && s.Followed == 0 && s.gained <= 1 && s.Spent <= mistap && !s.Among
}

// ownSlips returns the player's slips once the game is over, with any that only its final position or its answers show.
func (w *walk) ownSlips() []*slip {
	if len(w.standing) == 0 && !w.solve.Solved {
		w.slipsIn(w.work.Entries)
	}
	for _, s := range w.standing {
		s.Last = !w.solve.Solved
		w.close(s)
	}
	for _, answer := range w.solve.Answers {
		if s := w.slipsIn(answer); s != nil {
			s.Answered = true
		}
	}
	var seen engine.Candidates
	return slices.DeleteFunc(w.slips, func(s *slip) bool {
		repeated := s.Answered && seen.Has(s.Subject)
		seen.Add(s.Subject)
		return !s.own || repeated || s.Unmarked && s.Followed == 0 && !s.Last && s.Spent <= tidying
	})
}

// slipsIn notes the wrong digits of a grid as one slip, and returns that, or nil. It is told by a digit that clashes, if one does.
func (w *walk) slipsIn(grid engine.Grid) *slip {
	var work board.Work
	for c := range w.open().All() {
		work.Entries[c] = grid[c]
	}
	wrong := w.wrongIn(&work)
	if wrong.Empty() {
		return nil
	}
	at, told := w.positionOf(&work), wrong.First()
	isPlain := func(c engine.Cell) bool {
		return !at.marks[c].Has(grid[c]) || w.clash(at.grid, engine.Candidate{Cell: c, Digit: grid[c]}).BreaksClue
	}
	for c := range wrong.All() {
		if !isPlain(told) && isPlain(c) {
			told = c
		}
	}
	w.slipAmong(&work, engine.Candidate{Cell: told, Digit: grid[told]}, true, nil)
	s := w.slips[len(w.slips)-1]
	s.Followed = wrong.Count() - 1
	return s
}
