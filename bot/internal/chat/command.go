package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
)

// Command is a slash or message command, with the buttons and forms that belong to it.
type Command struct {
	discord.Command
	Audience discord.Audience
	Run      Handler
	// cost is work.Plain if it is left out.
	cost work.Cost
	// suggest completes the options that are marked Autocomplete.
	suggest Handler
	actions []action
	// live is set if it has a message that is edited as things change.
	live *liveMessage
}

// action handles a button or a form.
type action struct {
	name     view.Action
	audience discord.Audience
	// args is how many arguments its custom ID carries. Older messages may lack the last few, which are then 0.
	args, optional int
	// forAll lets an InPlace answer replace a public message.
	forAll bool
	// needs is what the member must be allowed in the server.
	needs discord.Permissions
	// cost is work.Plain if it is left out. One user's taps are answered one at a time.
	cost work.Cost
	run  Handler
}

// Handler returns the reply to a request. A refusal is put into words; any other error is logged and answered with an apology.
type Handler func(context.Context, *Request) (view.Reply, error)

func always(reply view.Reply) Handler {
	return func(context.Context, *Request) (view.Reply, error) { return reply, nil }
}
