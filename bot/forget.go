package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

func forgetCommand() command {
	return command{
		Command:  discord.Command{Name: "forget", Description: "Delete all that I have stored about you, points included"},
		audience: discord.Private,
		run:      always(view.ConfirmForget()),
	}
}

// home is the channel that a post is filed under. Direct messages go under
// the person's own ID, so that /forget finds them from anywhere.
func (r *request) home() game.ChannelID {
	if r.Guild == 0 {
		return game.ChannelID(r.User)
	}
	return r.Channel
}

func (b *bot) forget(ctx context.Context, req *request) (view.Reply, error) {
	if req.args[0] != 1 {
		return view.Message{Content: "Nothing was deleted."}, nil
	}
	return view.Message{Content: "Done. I have deleted all that I had stored about you."}, b.db.Forget(ctx, req.User)
}
