package bot

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
)

func (b *bot) generateCommand() command {
	return command{
		Command: discord.Command{
			Name:        "generate",
			Description: "Post a fresh puzzle",
			Options: []*option{
				{Type: textOption, Name: "level", Description: "How hard it is. Medium if left out", Choices: levelChoices()},
			},
		},
		run: b.generate,
	}
}

func (b *bot) generate(ctx context.Context, req *request) (view.Reply, error) {
	level := engine.Medium
	var err error
	if name, given := req.Text("level"); given {
		if level, err = offeredLevel(name); err != nil {
			return nil, err
		}
	}
	post := game.Post{Guild: req.Guild, Channel: req.Channel}
	if err := b.puzzles.Run(ctx, work.Job{User: req.User, Try: func(limited context.Context) bool {
		post.Puzzle, err = daily.NewPuzzle(limited, level)
		return err == nil || limited.Err() == nil
	}}); err != nil {
		return nil, err
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, refuse("I couldn't find such a puzzle in time. Try again, or pick an easier level.")
	} else if err != nil {
		return nil, err
	}
	post.PostedAt = b.now()
	if post, err = b.db.AddPost(ctx, post); err != nil {
		return nil, err
	}
	return view.Puzzle(post), nil
}

func levelChoices() (choices []*choice) {
	for _, level := range generator.Levels() {
		choices = append(choices, &choice{Name: view.LevelName(level) + " (" + view.LevelBand(level) + ")", Value: level.String()})
	}
	return choices
}

func offeredLevel(name string) (engine.Level, error) {
	level, err := engine.ParseLevel(name)
	if err != nil || !slices.Contains(generator.Levels(), level) {
		return 0, refuse("I don't offer that level. Pick one from the list.")
	}
	return level, nil
}
