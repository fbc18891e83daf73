package chat

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

// tap is a press of one of a board's buttons.
type tap struct {
	*Request
	view.Seat
	// more holds the arguments that follow the seat.
	more []int64
}

// onBoard is an action whose custom ID begins with a seat.
func onBoard(name view.Action, audience discord.Audience, cost work.Cost, more int, run func(context.Context, tap) (view.Reply, error)) action {
	return action{name: name, audience: audience, cost: cost, args: view.SeatArgs + more, run: func(ctx context.Context, r *Request) (view.Reply, error) {
		seat, ok := view.SeatOf(r.args)
		if !ok {
			return nil, play.ErrStale
		}
		return run(ctx, tap{r, seat, r.args[view.SeatArgs:]})
	}}
}

func boardActions() []action {
	return []action{
		onBoard(view.ActionBoard, discord.InPlace, work.Tap, 0, redraw),
		onBoard(view.ActionPick, discord.InPlace, work.Tap, 1, pickBox),
		onBoard(view.ActionMove, discord.InPlace, work.Tap, 3, move),
		onBoard(view.ActionUndo, discord.InPlace, work.Tap, 2, undo),
		onBoard(view.ActionUndoRevision, discord.InPlace, work.Tap, 1, undoRevision),
		onBoard(view.ActionFillMarks, discord.InPlace, work.Tap, 0, fillMarks),
		onBoard(view.ActionCheck, discord.InPlace, work.Tap, 0, check),
		onBoard(view.ActionType, discord.InPlace, work.Plain, 1, openTypeForm),
		onBoard(view.ActionTyped, discord.InPlace, work.Tap, 0, typed),
		onBoard(view.ActionGiveUp, discord.InPlace, work.Tap, 1, giveUp),
		onBoard(view.ActionPrint, discord.Private, work.Costly, 0, printBoard),
		onBoard(view.ActionShare, discord.Public, work.Plain, 0, share),
		onBoard(view.ActionLaunch, discord.Launching, work.Plain, 0, launch),
	}
}

// show draws a game with the keypad as it was.
func (t tap) show(table play.Table, err error) (view.Reply, error) {
	if err != nil {
		return nil, err
	}
	return t.view.Table(table, t.Keypad, t.Guild), nil
}

func redraw(ctx context.Context, t tap) (view.Reply, error) {
	return t.show(t.Games.Get(ctx, t.caller, t.Game))
}

func pickBox(ctx context.Context, t tap) (view.Reply, error) {
	if uint64(t.more[0]) >= 9 {
		return nil, play.ErrStale
	}
	box := engine.House(t.more[0])
	table, err := t.Games.Get(ctx, t.caller, t.Game)
	t.Keypad = t.AtBox(box).Within(t.AtBox(box).Selection(table.Board.Rules), &table.Board)
	return t.show(table, err)
}

func move(ctx context.Context, t tap) (view.Reply, error) {
	m := board.Move{Kind: board.MoveKind(t.more[0]), Cell: engine.Cell(t.more[1]), Digit: engine.Digit(t.more[2])}
	if !m.Valid() {
		return nil, play.ErrStale
	}
	table, err := t.Games.Move(ctx, t.caller, t.Game, m)
	t.Keypad = t.After(m, &table.Board)
	return t.show(table, err)
}

func undo(ctx context.Context, t tap) (view.Reply, error) {
	return t.show(t.Games.Undo(ctx, t.caller, t.Game, board.ID{Source: uint64(t.more[0]), Number: t.more[1]}))
}

func undoRevision(ctx context.Context, t tap) (view.Reply, error) {
	return t.show(t.Games.Undo(ctx, t.caller, t.Game, board.AtRevision(t.more[0])))
}

func fillMarks(ctx context.Context, t tap) (view.Reply, error) {
	return t.show(t.Games.FillMarks(ctx, t.caller, t.Game))
}

func check(ctx context.Context, t tap) (view.Reply, error) {
	table, err := t.Games.Check(ctx, t.caller, t.Game)
	if err != nil {
		return nil, err
	}
	return t.view.Checked(table, t.Keypad, t.Guild), nil
}

func openTypeForm(ctx context.Context, t tap) (view.Reply, error) {
	table, err := t.Games.Get(ctx, t.caller, t.Game)
	switch {
	case err != nil || table.Ended():
		return t.show(table, err)
	case t.more[0] == 1:
		return t.view.TypeForm(t.Seat, table.Typed), nil
	default:
		return t.view.TypeForm(t.Seat, ""), nil
	}
}

func typed(ctx context.Context, t tap) (view.Reply, error) {
	table, err := t.Games.Type(ctx, t.caller, t.Game, t.text(view.MovesField))
	if bad, ok := errors.AsType[*game.BadMove](err); ok {
		return t.view.BadTyping(t.Seat, bad.Text, bad.Why), nil
	}
	return t.show(table, err)
}

func giveUp(ctx context.Context, t tap) (view.Reply, error) {
	if confirmed := t.more[0] == 1; confirmed {
		return t.show(t.Games.GiveUp(ctx, t.caller, t.Game))
	}
	table, err := t.Games.Get(ctx, t.caller, t.Game)
	if err != nil || table.Ended() {
		return t.show(table, err)
	}
	return t.view.ConfirmGiveUp(&table.Game, t.Keypad), nil
}

func printBoard(ctx context.Context, t tap) (view.Reply, error) {
	table, err := t.Games.Get(ctx, t.caller, t.Game)
	if err != nil {
		return nil, err
	}
	return t.view.Printed(&table.Game)
}

func share(ctx context.Context, t tap) (view.Reply, error) {
	table, err := t.Standings.Share(ctx, t.caller, t.Game)
	if err != nil {
		return nil, err
	}
	t.ifLost = func(ctx context.Context) error { return t.Standings.Unshare(ctx, t.caller, t.Game) }
	return t.view.ShareCard(table, t.Guild, t.UserName), nil
}
