package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

func forgetCommand() command {
	return command{
		Command:  discord.Command{Name: "forget", Description: "Delete all that I have stored about you, points included"},
		audience: discord.Private,
		run:      always(view.ConfirmForget()),
	}
}

func (b *bot) forget(ctx context.Context, req *request) (view.Reply, error) {
	if req.args[0] != 1 {
		return view.Message{Content: "Nothing was deleted."}, nil
	}
	return view.Message{Content: "Done. I have deleted all that I had stored about you."}, b.db.Forget(ctx, req.User)
}
