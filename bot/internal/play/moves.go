package play

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/typing"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

// change stores a change to one of the caller's games. A game that is over, or a board that is full, stays as it is.
func (s *Games) change(ctx context.Context, c Caller, id game.ID, change func(*game.Game) error) (Table, error) {
	var aimMet bool
	g, err := s.db.Change(ctx, c.act(), id, func(g *game.Game) error {
		if err := started(g, c); err != nil {
			return err
		}
		before := g.Aim.MetOn(&g.Board)
		err := change(g)
		aimMet = !before && !g.Ended() && g.Aim.MetOn(&g.Board)
		return err
	})
	if err != nil && !errors.Is(err, game.ErrEnded) && !errors.Is(err, game.ErrFull) {
		return Table{}, ifAbsent(err, ErrNotYours)
	}
	t, err := s.table(ctx, c, g)
	t.remarkIf(aimMet, AimMet)
	return t, err
}

// Edit changes a board. A full, right grid finishes the game.
func (s *Games) Edit(ctx context.Context, c Caller, id game.ID, edit func(*game.Board) error) (Table, error) {
	return s.change(ctx, c, id, func(g *game.Game) error { return g.Edit(c.At, edit) })
}

// Move changes one cell.
func (s *Games) Move(ctx context.Context, c Caller, id game.ID, move board.Move) (Table, error) {
	return s.Edit(ctx, c, id, func(b *game.Board) error { return b.Play(move) })
}

// Type plays written moves, rows or a whole grid: all of them, or else none, with a *game.BadMove.
// Text that is refused stays with the game, to be mended.
func (s *Games) Type(ctx context.Context, c Caller, id game.ID, text string) (Table, error) {
	// A link's search is remembered, so making it here keeps it out of the transaction.
	if _, err := s.texts.Search(ctx, c, text); errors.Is(err, ErrUserBusy) || errors.Is(err, ErrQueueFull) || isLate(err) {
		return Table{}, err
	}
	var problem error
	t, err := s.change(ctx, c, id, func(g *game.Game) error {
		var edit typing.Edit
		if edit, problem = typing.Read(text, &g.Board); problem == nil {
			problem = g.Edit(c.At, edit)
		}
		if g.Typed = ""; problem != nil && !g.Ended() {
			g.Typed = text
		}
		return nil
	})
	if err != nil || problem == nil || t.Ended() || t.Full() {
		return t, err
	}
	if refused, ok := errors.AsType[game.MoveError](problem); ok {
		return t, &game.BadMove{Why: refused.Phrase()}
	}
	return t, problem
}

// Undo takes back the event that it names, unless that has been done.
func (s *Games) Undo(ctx context.Context, c Caller, id game.ID, target board.ID) (Table, error) {
	var stale, earlier bool
	t, err := s.change(ctx, c, id, func(g *game.Game) error {
		latest, _ := g.Undoable()
		undone, err := g.Undo(target, c.At)
		stale, earlier = !undone && err == nil, undone && target != latest && !g.Ended()
		return err
	})
	t.remarkIf(earlier, UndidEarlier)
	t.remarkIf(stale, StaleUndo)
	return t, err
}

// Take applies those of a page's strokes that the game has not had yet. A page numbers cells as engine.Rules.Index does.
func (s *Games) Take(ctx context.Context, c Caller, id game.ID, strokes []board.Stroke) (Table, error) {
	// Each stroke counts, or batches would be a quick way to try full grids.
	pass, err := s.people.Admit(c, work.Keystroke*work.Cost(len(strokes)))
	if err != nil {
		return Table{}, err
	}
	defer pass.Release()
	var stale bool
	t, err := s.change(ctx, c, id, func(g *game.Game) (err error) {
		if !g.Opened() && !g.Ended() {
			return ErrNotYours
		}
		g.Show(c.At)
		stale, err = g.Take(onGrid(g.Board.Rules, strokes), c.At)
		return err
	})
	t.remarkIf(stale, StaleUndo)
	return t, err
}

func onGrid(rules engine.Rules, strokes []board.Stroke) (placed []board.Stroke) {
	for _, s := range strokes {
		s.Moves = slices.Clone(s.Moves)
		for i, m := range s.Moves {
			s.Moves[i].Cell = rules.Cell(int(m.Cell))
		}
		placed = append(placed, s)
	}
	return placed
}

// FillMarks gives each empty cell all its candidates.
func (s *Games) FillMarks(ctx context.Context, c Caller, id game.ID) (Table, error) {
	return s.Edit(ctx, c, id, func(b *game.Board) error {
		b.FillMarks()
		return nil
	})
}

// Check pays for showing the board's mistakes.
func (s *Games) Check(ctx context.Context, c Caller, id game.ID) (Table, error) {
	return s.change(ctx, c, id, func(g *game.Game) error {
		if game.Unchecked(g.Board.Puzzle) && !g.Ended() {
			return ErrUnchecked
		}
		if g.PenaltyUnit() > 0 && g.CheckPrice() == 0 {
			return g.Echo(c.At)
		}
		g.Check()
		return nil
	})
}

// Mistakes pays for a check, and returns the entries that it finds wrong.
func (s *Games) Mistakes(ctx context.Context, c Caller, id game.ID) (wrong engine.Grid, err error) {
	t, err := s.Check(ctx, c, id)
	if err == nil && t.Kind != game.Draft {
		for cell := range t.Board.Mistakes().All() {
			wrong[cell] = t.Board.Entries[cell]
		}
	}
	return wrong, err
}

// GiveUp ends a game with no result. On a shared board that is for the host.
func (s *Games) GiveUp(ctx context.Context, c Caller, id game.ID) (Table, error) {
	return s.change(ctx, c, id, func(g *game.Game) error {
		if !g.IsHost() && !g.Ended() {
			return ErrNotHost
		}
		g.GiveUp(c.At)
		return nil
	})
}
