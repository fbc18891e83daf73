package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

// examplePuzzle turns on an X-Wing, so its rating shows a peak among easy steps.
const examplePuzzle = "....2.1...6..........76.32.2....95..347.........13....7....38.......5.61......9.4"

func helpCommand() command {
	return command{
		Command:  discord.Command{Name: "help", Description: "How to play, and what the ratings mean"},
		audience: discord.Private,
		run:      always(view.Help(0)),
	}
}

func turnHelpPage(_ context.Context, req *request) (view.Reply, error) {
	return view.Help(int(req.args[0])), nil
}

func (b *bot) rateExample(ctx context.Context, req *request) (view.Reply, error) {
	return b.rateText(ctx, req, examplePuzzle)
}
