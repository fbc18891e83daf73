package bot

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/store"
)

func (b *bot) submitCommand() command {
	return command{
		Command: discord.Command{
			Name:        "submit",
			Description: "Send your solution to a puzzle posted here, in private",
			Options: []*option{
				{Type: textOption, Name: "solution", Description: "The finished grid: all 81 digits, row by row", Required: true},
			},
		},
		audience: discord.Private,
		run:      b.submit,
	}
}

func (b *bot) submit(ctx context.Context, req *request) (view.Reply, error) {
	text, _ := req.Text("solution")
	position, err := readText(text)
	if err != nil {
		return nil, err
	}
	answer := position.Grid
	post, err := b.db.FindPost(ctx, req.Guild, req.Channel, answer)
	if errors.Is(err, store.ErrNotFound) {
		return view.Refused("I don't know that puzzle",
			"This grid fits no puzzle that I posted here. Send all 81 cells row by row, the givens too. /daily shows today's puzzle.",
			answer, answer.Clashes()), nil
	} else if err != nil {
		return nil, err
	}
	outcome, err := b.db.Submit(ctx, post, req.User, answer, req.at)
	if err != nil {
		return nil, err
	}
	return view.Submitted(post, answer, outcome), nil
}
