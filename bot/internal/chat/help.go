package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

// examplePuzzle turns on an X-Wing, so its rating shows a peak among easy steps.
const examplePuzzle = "....2.1...6..........76.32.2....95..347.........13....7....38.......5.61......9.4"

func helpCommand(w view.Writer) Command {
	return Command{
		Command:  discord.Command{Name: "help", Description: w.Say("chat.command.help.about")},
		Audience: discord.Private,
		Run:      func(_ context.Context, r *Request) (view.Reply, error) { return r.help(0), nil },
		actions: []action{
			{name: view.ActionHelpPage, audience: discord.InPlace, args: 1, run: func(_ context.Context, r *Request) (view.Reply, error) {
				return r.help(int(r.args[0])), nil
			}},
			{name: view.ActionRateExample, audience: discord.Private, run: func(ctx context.Context, r *Request) (view.Reply, error) {
				return rateText(ctx, r, examplePuzzle)
			}},
		},
	}
}

func (r *Request) help(page int) view.Message {
	return r.view.Help(page).WithLinks(r.router.PrivacyURL, r.router.ReportURL)
}
