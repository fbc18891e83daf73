package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/typing"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
)

func submitCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name:        "submit",
			Description: w.Say("chat.command.submit.about"),
			Options: []*option{
				{Type: textOption, Name: "solution", Description: w.Say("chat.command.submit.solution"), Required: true},
			},
		},
		Audience: discord.Private,
		Run:      submit,
		actions:  []action{onBoard(view.ActionForfeit, discord.InPlace, work.Plain, 0, forfeit)},
	}
}

func submit(ctx context.Context, r *Request) (view.Reply, error) {
	position, err := r.Texts.Read(ctx, r.caller, r.text("solution"))
	if rules, grid, small := typing.SmallGrid(r.text("solution")); err != nil && small {
		position = play.Reading{Rules: rules, Position: game.Position{Grid: grid}}
	} else if err != nil {
		return nil, err
	}
	return r.open(r.Games.Submit(ctx, r.caller, position))
}

func forfeit(ctx context.Context, t tap) (view.Reply, error) {
	return t.show(t.Games.Forfeit(ctx, t.caller, t.Game))
}
