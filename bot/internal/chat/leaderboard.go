package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
)

func leaderboardCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name:        "leaderboard",
			Description: w.Say("chat.command.leaderboard.about"),
			ServerOnly:  true,
			Options: []*option{{
				Type: textOption, Name: "period", Description: w.Say("chat.command.leaderboard.period"),
				Choices: []*choice{
					{Name: w.Say("chat.choice.today"), Value: game.Today},
					{Name: w.Say("chat.choice.week"), Value: game.Week},
					{Name: w.Say("chat.choice.month"), Value: game.Month},
					{Name: w.Say("chat.choice.all-time"), Value: game.AllTime},
				},
			}, trackOption(w.Say("chat.command.leaderboard.track")), seasonOption(w.Say("season.option.leaderboard"))},
		},
		Run: leaderboard,
		suggest: func(ctx context.Context, r *Request) (view.Reply, error) {
			if r.Focused == "season" {
				return suggestSeasons(ctx, r)
			}
			return suggestTracks(ctx, r)
		},
		actions: []action{
			{name: view.ActionDailyRanking, audience: discord.InPlace, args: 3, optional: 1, run: dailyRanking},
			{name: view.ActionTrackPoints, audience: discord.InPlace, args: 4, run: turnPointsPage},
			{name: view.ActionPostRanking, audience: discord.InPlace, args: 2, run: raceRanking},
			{name: view.ActionPoints, audience: discord.InPlace, args: 3, run: turnPointsPage},
			onBoard(view.ActionRanking, discord.Private, work.Plain, 0, gameRanking),
		},
	}
}

func leaderboard(ctx context.Context, r *Request) (view.Reply, error) {
	period := game.Period(r.text("period"))
	switch season, err := r.season(ctx); {
	case err != nil:
		return nil, err
	case season != 0 && period != "" && period != game.Month:
		return nil, view.Slip("season.with-period")
	case season != 0:
		return r.showPoints(r.Standings.OfSeason(ctx, r.caller, r.text("track"), season))
	}
	switch period {
	case game.Today, "":
		return r.showTimes(r.Standings.Today(ctx, r.caller, r.text("track")))
	case game.Week, game.Month, game.AllTime:
		return r.showPoints(r.Standings.Present(ctx, r.caller, r.text("track"), period))
	default:
		return nil, view.Slip("chat.slip.period")
	}
}

func dailyRanking(ctx context.Context, r *Request) (view.Reply, error) {
	return r.showTimes(r.Standings.OfPost(ctx, r.caller, play.Ref{Track: game.TrackID(r.args[2]), Day: game.Day(r.args[0]), Message: r.Message, Seen: discord.MadeAt(r.Message)}, int(r.args[1])))
}

func raceRanking(ctx context.Context, r *Request) (view.Reply, error) {
	return r.showTimes(r.Standings.OfPost(ctx, r.caller, play.Ref{Race: game.PostID(r.args[0])}, int(r.args[1])))
}

func gameRanking(ctx context.Context, t tap) (view.Reply, error) {
	return t.showTimes(t.Standings.OfGame(ctx, t.caller, t.Game))
}

func turnPointsPage(ctx context.Context, r *Request) (view.Reply, error) {
	if uint64(r.args[0]) >= uint64(len(view.PointsPeriods)) {
		return nil, play.ErrStale
	}
	period, day, page := view.PointsPeriods[r.args[0]], game.Day(r.args[1]), int(r.args[2])
	if track := r.args[3:]; len(track) > 0 {
		return r.showPoints(r.Standings.PageOnTrack(ctx, r.caller, game.TrackID(track[0]), period, day, page))
	}
	return r.showPoints(r.Standings.ByPoints(ctx, r.caller, period, day, page))
}

// asker is who a leaderboard is for. Only the command's is public: a button's answer never is.
func (r *Request) asker() view.Asker {
	return view.Asker{Player: view.Player{ID: r.User, Name: r.UserName}, Alone: r.Kind != discord.KindCommand}
}

func (r *Request) showTimes(times play.Times, err error) (view.Reply, error) {
	return r.view.Times(times, r.asker()), err
}

func (r *Request) showPoints(points play.Points, err error) (view.Reply, error) {
	return r.view.Points(points, r.asker()), err
}
