package game

import (
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

// ErrFull refuses a change to a board whose log is at its limit.
var ErrFull = errors.New("the board's log is full")

// Full reports whether the game goes on, but its board can take no more changes.
func (g *Game) Full() bool { return !g.Ended() && g.Board.Log.Full() }

// Edit changes the board, as the player's latest act. A full, right grid ends the game.
func (g *Game) Edit(now time.Time, change func(*Board) error) error {
	switch {
	case g.Ended():
		return ErrEnded
	case g.Full():
		return ErrFull
	}
	b, had := &g.Board, len(g.Board.Log)
	if err := change(b); err != nil {
		return err
	}
	for i, e := range b.Log[had:] {
		e.ID, e.By, e.At = g.Act.event(), g.Player(), now
		b.Log = b.Log[:had+i].Append(e)
	}
	g.edited(now)
	return nil
}

// Echo logs the latest act as one that changed nothing, so that a second delivery of it, when it might, is known.
func (g *Game) Echo(now time.Time) error {
	return g.Edit(now, func(b *Board) error { return b.Play() })
}

// Undoable returns the player's latest change that has not been undone.
func (g *Game) Undoable() (board.ID, bool) { return g.Board.Log.Undoable(g.Player()) }

// Undo takes back one of the player's changes, whatever has followed it. It reports whether that was still there to undo.
func (g *Game) Undo(target board.ID, now time.Time) (undone bool, err error) {
	err = g.Edit(now, func(b *Board) error {
		if undone = b.Log.CanUndo(g.Player(), target); undone {
			b.Replay(append(slices.Clip(b.Log), board.Event{Kind: board.Undo, Target: b.Log.Index(target)}))
		}
		return nil
	})
	return undone, err
}

// Take logs the strokes of a page that are new, until one ends the game or fills the log.
// stale reports an undo or a redo that named no change of the player's.
func (g *Game) Take(strokes []board.Stroke, now time.Time) (stale bool, err error) {
	if g.Ended() {
		return false, ErrEnded
	}
	b := &g.Board
	log := slices.Clip(b.Log)
	for _, s := range strokes {
		if log.Has(s.ID) || log.Full() || g.Party != nil && log.IsAnothers(s.ID.Source, g.Player()) {
			continue
		}
		s.By, s.Made = g.Player(), g.whileOpen(s.Made, now)
		s.Moves = slices.DeleteFunc(slices.Clone(s.Moves), func(m board.Move) bool { return !b.fits(m) })
		var understood bool
		log, understood = log.Take(s)
		if stale = stale || !understood; g.isSolution(log.Grid(&b.Givens)) {
			break
		}
	}
	if len(log) > len(b.Log) {
		b.extend(log)
		g.edited(now)
	}
	return stale, nil
}

// extend is Replay for a log that goes on from the board's own. Only an undo or a redo makes it start again.
func (b *Board) extend(l board.Log) {
	added := l[len(b.Log):]
	if slices.ContainsFunc(added, func(e board.Event) bool { return e.Kind.HasTarget() }) {
		b.Replay(l)
		return
	}
	for i := range added {
		b.Apply(&b.Puzzle, &added[i])
	}
	b.Log = l
}

// whileOpen keeps a device's time within what the server's clock allows. A stroke with none was made now.
func (g *Game) whileOpen(made, now time.Time) time.Time {
	switch {
	case made.IsZero() || made.After(now):
		return now
	case made.Before(g.OpenedAt):
		return g.OpenedAt
	}
	return made
}

func (g *Game) isSolution(grid engine.Grid) bool {
	return g.Kind != Draft && Finishes(g.Board.Puzzle, grid)
}

func (g *Game) edited(now time.Time) {
	if g.Unseen = false; len(g.Board.Log) > 0 {
		g.Showings, g.Lost = nil, nil
	}
	if g.isSolution(g.Board.Grid()) {
		g.solve(g.Board.Puzzle, now)
	}
}
