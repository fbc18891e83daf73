package chat

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

func statsCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name:        "stats",
			Description: w.Say("chat.command.stats.about"),
			Options:     []*option{{Type: discordgo.ApplicationCommandOptionUser, Name: "user", Description: w.Say("chat.command.stats.user")}},
		},
		Run: func(ctx context.Context, r *Request) (view.Reply, error) {
			whose := view.Player{ID: r.User, Name: r.UserName}
			if user, given := r.UserOption("user"); given {
				whose = view.Player{ID: user, Name: r.UserOptionName("user")}
			}
			stats, err := r.Standings.Stats(ctx, r.caller, whose.ID)
			if err != nil {
				return nil, err
			}
			course, err := r.Courses.Course(ctx, r.caller, whose.ID)
			if err != nil || whose.ID != r.User {
				return r.view.Stats(whose, stats, course), err
			}
			return r.notingStruck(ctx, r.view.Stats(whose, stats, course))
		},
	}
}

// notingStruck is for a reply about the caller's games that names no one post.
func (r *Request) notingStruck(ctx context.Context, m view.Message) (view.Reply, error) {
	struck, err := r.Standings.StruckLately(ctx, r.caller)
	return m.NotingStruck(struck...), err
}
