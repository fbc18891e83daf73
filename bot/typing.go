package bot

import (
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
)

func (b *bot) openTypeForm(ctx context.Context, t tap) (view.Reply, error) {
	switch {
	case t.current.Ended():
		return b.redraw(ctx, t)
	case t.more[0] == 1:
		return view.TypeForm(t.Seat, t.current.Typed), nil
	default:
		return view.TypeForm(t.Seat, ""), nil
	}
}

func (b *bot) typed(ctx context.Context, t tap) (view.Reply, error) {
	text, _ := t.Text(view.MovesField)
	edit, problem := readTyping(text)
	if err := b.change(ctx, t, func(g *game.Game) error {
		if problem == nil {
			problem = g.Edit(t.at, edit)
		}
		if g.Typed = ""; problem != nil && !g.Ended() {
			g.Typed = text
		}
		return nil
	}); err != nil {
		return nil, err
	}
	if problem == nil || t.current.Ended() {
		return b.redraw(ctx, t)
	}
	if bad, ok := errors.AsType[*game.BadMove](problem); ok {
		return view.BadTyping(t.Seat, bad.Text, bad.Why), nil
	}
	return view.BadTyping(t.Seat, "", problem.Error()), nil
}

// readTyping reads a whole grid or else moves. Its errors, and the edit's, are written for the player.
func readTyping(text string) (func(*game.Board) error, error) {
	moves, movesErr := game.ParseMoves(text)
	namesCells := strings.ContainsAny(text, "rR=") && len(moves) > 0
	paste, gridErr := notation.Read(text)
	switch {
	case gridErr == nil && !namesCells:
		return func(board *game.Board) error {
			// 27 moves such as "125" have 81 digits too, but nothing in common with the givens.
			if len(moves) > 0 && !game.Fits(board.Givens, paste.Grid) && !paste.Grid.Clashes().Empty() {
				return board.Type(moves)
			}
			return board.Fill(game.Position{Grid: paste.Grid, Marks: paste.Marks})
		}, nil
	case len(moves) > 0:
		return func(board *game.Board) error { return board.Type(moves) }, nil
	case movesErr == nil:
		return nil, game.MoveError("I found no move in that. Write them like r1c2=5")
	case len(text) > engine.CellCount*3/4 && !strings.ContainsAny(text, "rR="):
		return nil, gridErr
	default:
		return nil, movesErr
	}
}
