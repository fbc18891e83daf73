package chat

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
)

func dailyCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name: "daily", Description: w.Say("chat.command.daily.about"), ServerOnly: true,
			Options: []*option{trackOption(w.Say("chat.option.track")), numberOption("number", w.Say("chat.command.daily.number"))},
		},
		Run:     showDaily,
		suggest: suggestTracks,
		live:    &liveMessage{kind: game.LiveDaily, gap: bulletinGap, write: writeBulletin},
		actions: []action{
			{name: view.ActionSolution, audience: discord.Private, args: 3, optional: 2, run: showSolution},
			{name: view.ActionArchive, audience: discord.Private, args: 2, optional: 1, run: showArchive},
			{name: view.ActionArchivePage, audience: discord.InPlace, args: 2, run: showArchive},
			onBoard(view.ActionShareInThread, discord.Private, work.Plain, 0, shareInThread),
		},
	}
}

// bulletinGap leaves time for an edit to be made within a minute of a change.
const bulletinGap = 57 * time.Second

func writeBulletin(ctx context.Context, s *play.Services, w view.Writer, post int64) (view.Message, time.Time, error) {
	bulletin, again, err := s.Posts.Bulletin(ctx, game.PostID(post))
	return w.Bulletin(bulletin), again, err
}

func showDaily(ctx context.Context, r *Request) (view.Reply, error) {
	daily, err := r.Posts.Daily(ctx, r.caller, r.text("track"), r.day("number"))
	if err != nil {
		return nil, err
	}
	return r.view.Daily(daily, r.caller.At), nil
}

// pressedDaily reads the arguments of a daily's own buttons.
func (r *Request) pressedDaily() play.Ref {
	return play.Ref{Day: game.Day(r.args[0]), Seal: uint32(r.args[1]), Track: game.TrackID(r.args[2]), Message: r.Message, Seen: discord.MadeAt(r.Message)}
}

func showSolution(ctx context.Context, r *Request) (view.Reply, error) {
	post, err := r.Posts.Solution(ctx, r.caller, r.pressedDaily())
	if err != nil {
		return nil, err
	}
	return r.view.Solution(post), nil
}

func showArchive(ctx context.Context, r *Request) (view.Reply, error) {
	archive, err := r.Posts.Missed(ctx, r.caller, game.TrackID(r.args[0]), int(r.args[1]))
	return r.view.Archive(archive), err
}
