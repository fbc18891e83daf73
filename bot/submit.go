package bot

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

func (b *bot) submitCommand() command {
	return command{
		Command: discord.Command{
			Name:        "submit",
			Description: "Send your solution to a posted puzzle or your copy of it, in private",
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
	post, err := b.postAnswered(ctx, req, answer)
	if errors.Is(err, store.ErrNotFound) {
		return view.Refused("I don't know that puzzle",
			"This grid fits no puzzle that I posted here, and no copy that I dealt you. Send all 81 cells row by row, the givens too.",
			answer, answer.Clashes()), nil
	} else if err != nil {
		return nil, err
	}
	g, repeat, err := b.db.Submit(ctx, req.act(), post, answer)
	if err != nil {
		return nil, err
	}
	if answer != g.Target(answer).Solution {
		return view.WrongAnswer(&g, answer), nil
	}
	m, err := b.show(ctx, req, &g, game.Keypad{})
	switch {
	case !g.Solved():
		m = m.Noting("That is right, but you gave up on this puzzle, so it doesn't count.")
	case repeat:
		m = m.Noting("Correct, and already counted: only your first right answer does.")
	}
	return m, err
}

// postAnswered finds the puzzle that a grid answers: by the player's own copy of it, among the posts here, or by their board.
func (b *bot) postAnswered(ctx context.Context, req *request, answer engine.Grid) (game.Post, error) {
	copies, err := b.db.Copies(ctx, req.User)
	if err != nil {
		return game.Post{}, err
	}
	if contest, form, ok := game.Recognise(copies, answer); ok && form == contest.Copy {
		return contest.Post, nil
	}
	post, err := b.db.FindPost(ctx, req.Guild, req.home(), answer)
	if errors.Is(err, store.ErrNotFound) {
		return b.postOpenedElsewhere(ctx, req, answer)
	}
	return post, err
}

// postOpenedElsewhere finds a puzzle by the player's board of it, which /play resumes in any place.
func (b *bot) postOpenedElsewhere(ctx context.Context, req *request, answer engine.Grid) (game.Post, error) {
	contests, err := b.db.Contests(ctx, req.User, req.Guild, req.home(), req.at)
	if err != nil {
		return game.Post{}, err
	}
	contest, _, ok := game.Recognise(contests, answer)
	if !ok {
		return game.Post{}, store.ErrNotFound
	}
	g, err := b.db.Attempt(ctx, req.User, contest.Post)
	if err == nil && !g.Opened() {
		err = store.ErrNotFound
	}
	return contest.Post, err
}
