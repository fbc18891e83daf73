package bot

import (
	"context"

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
	run   handler
}

func (b *bot) commands() []command {
	return []command{
		b.dailyCommand(), b.submitCommand(), b.hintCommand(), b.leaderboardCommand(),
		b.generateCommand(), b.rateCommand(), b.setupCommand(), helpCommand(),
	}
}

func (b *bot) actions() map[view.Action]action {
	return map[view.Action]action{
		view.ActionRateForm:    {audience: discord.Public, run: b.rateForm},
		view.ActionRateExample: {audience: discord.Private, run: b.rateExample},
		view.ActionHintPage:    {audience: discord.InPlace, args: 2, run: b.turnHintPage},
		view.ActionStopPinging: {audience: discord.InPlace, needs: discord.ManageServer, run: b.stopPinging},
	}
}

type (
	option = discordgo.ApplicationCommandOption
	choice = discordgo.ApplicationCommandOptionChoice
)

const textOption = discordgo.ApplicationCommandOptionString
