package bot

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

func (b *bot) statsCommand() command {
	return command{
		Command: discord.Command{
			Name:        "stats",
			Description: "See solves, times, streaks and what to learn next",
			Options:     []*option{{Type: discordgo.ApplicationCommandOptionUser, Name: "user", Description: "Whose. Default: your own"}},
		},
		run: func(ctx context.Context, req *request) (view.Reply, error) {
			user, _ := req.UserOption("user")
			user = cmp.Or(user, req.User)
			stats, err := b.db.Stats(ctx, user, req.Guild)
			return view.Stats(user, stats), err
		},
	}
}
