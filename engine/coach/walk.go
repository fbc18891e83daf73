package coach

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// longestBatch is the most digits in one event that are taken to be in the order in which they were found.
const longestBatch = 12

// turn is something that the player did, with all that they had before them.
type turn struct {
	Moment
	position
	spell
	// removal says that the Subject was ruled out, and not placed.
	removal bool
	// muddled says that a mistake was on the board, from which anything may have seemed to follow.
	muddled bool
	// bulk says that it came in a whole grid, or most of one.
	bulk bool
	// hints holds the techniques of those that were taken since the turn before.
	hints []technique.ID
}

// walk goes through a log, and notes what the player did. It judges nothing.
type walk struct {
	*logic
	solve *Solve
	clock
	work   board.Work
	events int
	// batched and bulk are of the present event.
	batched, bulk bool

	// struck holds the false candidates that were taken from marks which were written by hand.
	struck engine.Candidates
	// met holds the candidates that have had their turn.
	met   engine.Candidates
	hints []Hint
	// helped says that a hint has been taken, and no digit placed since.
	helped bool

	turns           []turn
	slips, standing []*slip
	reached         []time.Duration
}

func walkThrough(l *logic, s *Solve) *walk {
	w := &walk{logic: l, solve: s, clock: clock{last: s.Began}, hints: slices.Clone(s.Hints)}
	r, batched := replay{puzzle: &s.Puzzle}, batches(s.Log)
	for i := 0; i < len(s.Log) && l.ctx.Err() == nil; i++ {
		e := &s.Log[i]
		digits, notes := tally(e)
		w.advance(e.At, notes, w.isEasy)
		r.take(s.Log[:i+1])
		if w.events, w.batched, w.bulk = i, batched[i], digits > longestBatch; e.Kind == board.Play {
			w.play(e, &r.work)
		}
		w.work = r.work
		w.mend()
		// Work from before boards had logs is all dated from the opening.
		w.untimed = w.untimed || w.now == 0 && digits > 0 && (e.Kind == board.Play && w.batched || e.Kind == board.Start && i == len(s.Log)-1)
		w.noteProgress(w.rightIn(&w.work))
	}
	w.finish()
	return w
}

func (w *walk) isEasy() bool { return w.easiestBasic(new(w.positionOf(&w.work))) != nil }

func (w *walk) finish() {
	w.events, w.batched, w.bulk = len(w.solve.Log), false, false
	if w.work.Over(&w.puzzle.Givens) != w.puzzle.Solution && !w.solve.Began.IsZero() {
		w.advance(w.solve.Ended, 0, w.isEasy)
	}
	if w.solve.Solved {
		w.noteProgress(w.open().Count())
	}
}

// play takes an event a move at a time. after is the board that it leaves.
func (w *walk) play(e *board.Event, after *board.Work) {
	own, before, slips := e.By == w.solve.Player, w.work, len(w.slips)
	// A pasted position replaces the marks, which shows no reasoning.
	pasted := w.bulk || slices.ContainsFunc(e.Moves, func(m board.Move) bool { return m.Kind > board.Uncolour && m.Kind != board.Yield })
	for _, m := range e.Moves {
		x := engine.Candidate{Cell: m.Cell, Digit: m.Digit}
		switch {
		case w.puzzle.Givens[m.Cell] != engine.Blank:
		case isDigit(m) && w.work.Entries[m.Cell] == m.Digit:
		case isDigit(m) && m.Digit == w.puzzle.Solution[m.Cell] && w.bulk:
			w.progress(&before, x, own)
		case isDigit(m) && m.Digit == w.puzzle.Solution[m.Cell]:
			w.progress(&w.work, x, own)
		case isDigit(m) && w.bulk:
			w.slipAmong(after, x, own, w.slips[slips:])
		case isDigit(m):
			w.slipOn(x, own)
		case m.Kind == board.Mark:
			w.struck.Delete(x)
		case (m.Kind == board.Unmark || m.Kind == board.UnmarkCentre) && !pasted:
			w.unmark(x, own)
		}
		w.work.Make(&w.puzzle, m)
	}
}

func (w *walk) unmark(x engine.Candidate, own bool) {
	marks := w.work.Marks[x.Cell]
	if !marks.Has(x.Digit) || marks.Count() == 1 || !w.hasCandidates(&w.work, x.Cell) {
		return
	}
	at := w.positionOf(&w.work)
	switch {
	case x.Digit == w.puzzle.Solution[x.Cell]:
		w.slipOn(x, own)
	case at.marks[x.Cell].Has(x.Digit): // anything else is only tidying up after a digit
		w.progress(&w.work, x, own)
		if !w.work.HasCandidates(x.Cell) {
			w.struck.Add(x)
		}
	}
}

// progress notes a right digit or a right removal, which ends a spell. Only the first time is it the player's turn.
func (w *walk) progress(work *board.Work, x engine.Candidate, own bool) {
	if own && !w.met.Has(x) {
		w.turns = append(w.turns, w.turnAt(work, x))
	}
	w.met.Add(x)
	w.lap()
	w.helped = w.helped && x.Digit != w.puzzle.Solution[x.Cell]
}

func (w *walk) turnAt(work *board.Work, x engine.Candidate) turn {
	t := turn{
		Moment:   Moment{Events: w.events, At: w.now, Work: *work, Subject: x, Candidates: w.keepsCandidates(work)},
		position: w.positionOf(work), spell: w.spell, removal: x.Digit != w.puzzle.Solution[x.Cell],
		muddled: len(w.standing) > 0 || !w.wrongIn(work).Empty(), bulk: w.bulk,
	}
	// A hint's time is that of its last page, so only its position tells that it came before a digit.
	w.hints = slices.DeleteFunc(w.hints, func(h Hint) bool {
		taken := h.Entries == work.Entries && (!t.removal || !h.At.After(w.last))
		if taken {
			t.hints, w.helped = append(t.hints, h.Technique), true
		}
		return taken
	})
	t.Hinted, t.untimed = w.helped, t.untimed || w.batched || w.solve.Shared && len(w.turns) == 0
	return t
}

func (w *walk) noteProgress(right int) {
	for len(w.reached) < right {
		w.reached = append(w.reached, w.now)
	}
}

func (w *walk) open() engine.Cells { return w.puzzle.Rules.Cells().AndNot(w.puzzle.Givens.Filled()) }

func (w *walk) rightIn(work *board.Work) int {
	return work.Entries.Filled().AndNot(w.wrongIn(work)).Count()
}

func (w *walk) wrongIn(work *board.Work) (wrong engine.Cells) {
	for c := range work.Entries.Filled().All() {
		if work.Entries[c] != w.puzzle.Solution[c] {
			wrong = wrong.With(c)
		}
	}
	return wrong
}
