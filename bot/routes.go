package bot

import (
	"context"
	"maps"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

// handler returns the reply to a request. A player's mistake is an error made
// by refuse; any other error is logged and answered with an apology.
type handler func(context.Context, *request) (view.Reply, error)

// command is a slash command with its handlers.
type command struct {
	discord.Command
	audience discord.Audience
	run      handler
	// suggest completes the options that are marked Autocomplete.
	suggest handler
}

// action handles a button or a form.
type action struct {
	audience discord.Audience
	// args is how many arguments its custom ID carries.
	args int
	// needs is what the member must be allowed in the server.
	needs discord.Permissions
	// inTurn answers one user's presses one at a time. It is for quick handlers that redraw a board.
	inTurn bool
	run    handler
}

func (b *bot) commands() []command {
	return []command{
		b.dailyCommand(), b.playCommand(), b.submitCommand(), b.hintCommand(), b.learnCommand(),
		b.leaderboardCommand(), b.statsCommand(),
		b.generateCommand(), b.rateCommand(), b.setupCommand(), b.manageCommand(), forgetCommand(), helpCommand(),
	}
}

func (b *bot) actions() map[view.Action]action {
	actions := map[view.Action]action{
		view.ActionRateForm:    {audience: discord.Public, run: b.rateForm},
		view.ActionRateExample: {audience: discord.Private, run: b.rateExample},
		view.ActionHintPage:    {audience: discord.InPlace, args: 2, run: b.turnHintPage},
		view.ActionStopPinging: {audience: discord.InPlace, needs: discord.ManageServer, run: b.stopPinging},
		view.ActionHelpPage:    {audience: discord.InPlace, args: 1, run: turnHelpPage},

		view.ActionPlayDaily: {audience: discord.Private, args: 1, run: b.playDaily},
		view.ActionPlayPost:  {audience: discord.Private, args: 1, run: b.playRace},
		view.ActionPlayGrid:  {audience: discord.Private, args: view.GridArgs, run: b.playRated},
		view.ActionNewGame:   {audience: discord.Private, run: offerNewGame},
		view.ActionNewDraft:  {audience: discord.InPlace, run: b.newDraft},

		view.ActionSolution:     {audience: discord.Private, args: 1, run: b.showSolution},
		view.ActionDailyRanking: {audience: discord.InPlace, args: 2, run: b.dailyRanking},
		view.ActionPostRanking:  {audience: discord.InPlace, args: 2, run: b.raceRanking},
		view.ActionPoints:       {audience: discord.InPlace, args: 3, run: b.turnPointsPage},
		view.ActionForget:       {audience: discord.InPlace, args: 1, run: b.forget},
	}
	maps.Copy(actions, b.boardActions())
	maps.Copy(actions, b.learnActions())
	return actions
}

type (
	option = discordgo.ApplicationCommandOption
	choice = discordgo.ApplicationCommandOptionChoice
)

const textOption = discordgo.ApplicationCommandOptionString
