package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// KeySteps explains the turning points of a game that is over.
func (s *Lessons) KeySteps(ctx context.Context, c Caller, id game.ID) (Hint, error) {
	g, err := s.db.Game(ctx, c.User, id)
	if err != nil {
		return Hint{}, ifAbsent(err, ErrNotYours)
	} else if !g.Ended() {
		return Hint{}, ErrNotOver
	} else if g.Board.Rules.IsGuest() {
		return Hint{}, ErrGuestUnhinted
	}
	t, err := s.teach(ctx, c, question{kind: keySteps, puzzle: Table{Game: g}.EndedOn()})
	return Hint{Lesson: t.lesson, Game: g, Paid: hint.Move}, err
}

// Example walks through a technique's move in a lesson's position.
func (s *Lessons) Example(ctx context.Context, c Caller, position game.Position, id technique.ID) (hint.Lesson, error) {
	puzzle, err := solver.Solve(position.Grid)
	if err != nil {
		return hint.Lesson{}, err
	}
	q := question{kind: example, puzzle: puzzle, ask: hint.Ask{Practising: id}}
	if position.Marks != nil {
		q.marks = *position.Marks
	}
	t, err := s.teach(ctx, c, q)
	return t.lesson, err
}
