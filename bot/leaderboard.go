package bot

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

func (b *bot) leaderboardCommand() command {
	return command{
		Command: discord.Command{
			Name:        "leaderboard",
			Description: "See this server's best solvers, and your own place",
			ServerOnly:  true,
			Options: []*option{{
				Type: textOption, Name: "period", Description: "Today by time, or longer by points. Today if left out",
				Choices: []*choice{
					{Name: "Today", Value: game.Today},
					{Name: "This week", Value: game.Week},
					{Name: "This month", Value: game.Month},
					{Name: "All time", Value: game.AllTime},
				},
			}},
		},
		run: b.leaderboard,
	}
}

func (b *bot) leaderboard(ctx context.Context, req *request) (view.Reply, error) {
	name, _ := req.Text("period")
	switch period := game.Period(name); period {
	case game.Today, "":
		return b.fastestToday(ctx, req)
	case game.Week, game.Month, game.AllTime:
		return b.topScorers(ctx, req, period)
	default:
		return nil, refuse("Pick a period from the list: today, week, month or all.")
	}
}

func (b *bot) fastestToday(ctx context.Context, req *request) (view.Reply, error) {
	post, err := b.currentDaily(ctx, req)
	if err != nil {
		return nil, err
	}
	board, err := b.db.Fastest(ctx, post.ID, req.User, view.LeaderboardLines)
	return view.Leaderboard(game.Today, post.Day, board), err
}

func (b *bot) topScorers(ctx context.Context, req *request, period game.Period) (view.Reply, error) {
	guild, err := b.guild(ctx, req)
	if err != nil {
		return nil, err
	}
	latest, err := b.db.LatestDaily(ctx, req.Guild)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	// After a move to a later time, the schedule's day lags behind the puzzle being played.
	day := max(guild.Schedule.Day(req.at), latest.Day)
	board, err := b.db.TopScorers(ctx, req.Guild, period, day, req.User, view.LeaderboardLines)
	return view.Leaderboard(period, day, board), err
}
