package bot

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/store"
)

func (b *bot) hintCommand() command {
	return command{
		Command: discord.Command{
			Name:        "hint",
			Description: "Get the next logical step and its reason, in private",
			Options: []*option{
				{Type: textOption, Name: "puzzle", Description: "Your grid so far. Leave it out for the start of today's daily"},
			},
		},
		audience: discord.Private,
		run:      b.hint,
	}
}

func (b *bot) hint(ctx context.Context, req *request) (view.Reply, error) {
	position, err := b.positionToHint(ctx, req)
	if err != nil {
		return nil, err
	}
	pages, err := b.hintPages(ctx, req, position)
	if err != nil {
		return nil, err
	}
	var id game.PositionID
	if len(pages) > 1 {
		if id, err = b.db.KeepPosition(ctx, position); err != nil {
			return nil, err
		}
		b.recentHints.put(id, pages)
	}
	return view.Hint(pages, 0, id), nil
}

func (b *bot) positionToHint(ctx context.Context, req *request) (game.Position, error) {
	if text, given := req.Text("puzzle"); given {
		return readText(text)
	}
	if req.Guild == 0 {
		return game.Position{}, refuse("Dailies live in servers. Here, paste your grid into the puzzle option of /hint.")
	}
	post, err := b.currentDaily(ctx, req)
	return game.Position{Grid: post.Puzzle.Givens}, err
}

func (b *bot) turnHintPage(ctx context.Context, req *request) (view.Reply, error) {
	id, page := game.PositionID(req.args[0]), int(req.args[1])
	pages, ok := b.recentHints.get(id)
	if !ok {
		position, err := b.db.Position(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			return nil, refuse(staleButton)
		} else if err != nil {
			return nil, err
		}
		if pages, err = b.hintPages(ctx, req, position); err != nil {
			return nil, err
		}
		b.recentHints.put(id, pages)
	}
	return view.Hint(pages, page, id), nil
}

func (b *bot) hintPages(ctx context.Context, req *request, position game.Position) ([]view.HintPage, error) {
	puzzle, err := openPuzzle(position.Grid)
	if err != nil {
		return nil, err
	}
	var steps []logic.Step
	if err := b.hints.Run(ctx, work.Job{User: req.User, Try: func(limited context.Context) bool {
		steps, err = hint.Next(limited, puzzle, position.Marks)
		return err == nil || limited.Err() == nil
	}}); err != nil {
		return nil, err
	}
	if marks, ok := errors.AsType[*hint.MarksError](err); ok {
		return nil, refusal{view.Refused("Check your pencil marks", marks.Error(), position.Grid, marks.Cells)}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, refusal{view.Refused("This one is too hard for now",
			"I ran out of time before finding the next digit.", position.Grid, engine.Cells{})}
	}
	if err != nil {
		return nil, err
	}
	return view.HintPages(position, steps), nil
}
