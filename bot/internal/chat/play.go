package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

func playCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name:        "play",
			Description: w.Say("chat.command.play.about"),
			Options: []*option{
				{Type: textOption, Name: "puzzle", Description: w.Say("chat.command.play.puzzle")},
				fileOption(w),
				{Type: textOption, Name: "level", Description: w.Say("course.level-option"), Choices: levelChoices(w)},
				kindOption(w.Say("variant.option.kind")),
			},
		},
		Audience: discord.Private,
		Run:      playOrResume,
		suggest:  suggestKinds,
		cost:     work.Costly,
		actions: append(boardActions(),
			action{name: view.ActionPlayDaily, audience: discord.Private, args: 3, optional: 2, run: playDaily},
			action{name: view.ActionPlayPost, audience: discord.Private, args: 1, run: playRace},
			action{name: view.ActionPlayRated, audience: discord.Private, args: 1, cost: work.Costly, run: playRated},
			action{name: view.ActionNewGame, audience: discord.Private, run: listGames},
			action{name: view.ActionListGames, audience: discord.InPlace, args: 1, run: listGames},
			action{name: view.ActionNewDraft, audience: discord.InPlace, run: newDraft},
			onBoard(view.ActionResume, discord.InPlace, work.Plain, 0, resume),
			onBoard(view.ActionPlayDraft, discord.InPlace, work.Costly, 0, playDraft),
			playing.corrected(discord.InPlace),
		),
	}
}

// open draws a game with nothing selected yet.
func (r *Request) open(table play.Table, err error) (view.Reply, error) {
	if err != nil {
		return nil, err
	}
	return r.view.Opened(table, r.Guild), nil
}

var playing = use{view.ActionPlayRead, playReading}

func playReading(ctx context.Context, r *Request, read play.Reading) (view.Message, error) {
	table, err := r.Games.OpenPaste(ctx, r.caller, read)
	if err != nil {
		return view.Message{}, err
	}
	// A contest's board is the player's own, whatever the picture showed.
	read.Pictured = read.Pictured && !table.Competes()
	return r.offerCorrection(r.view.Opened(table, r.Guild), read), nil
}

func playOrResume(ctx context.Context, r *Request) (view.Reply, error) {
	if r.wantsFresh() {
		return playFresh(ctx, r)
	}
	if read, given, err := r.readOptions(ctx); err != nil {
		return nil, err
	} else if given {
		return playing.on(ctx, r, read)
	}
	only, list, err := r.Games.Back(ctx, r.caller)
	switch {
	case err != nil:
		return nil, err
	case only != nil:
		return r.notingStruck(ctx, r.view.Opened(*only, r.Guild))
	default:
		return r.notingStruck(ctx, r.view.Games(list, 0, r.Guild != 0))
	}
}

func listGames(ctx context.Context, r *Request) (view.Reply, error) {
	page := append(r.args, 0)[0]
	list, err := r.Games.List(ctx, r.caller)
	return r.view.Games(list, int(page), r.Guild != 0), err
}

func resume(ctx context.Context, t tap) (view.Reply, error) {
	return t.open(t.Games.Resume(ctx, t.caller, t.Game))
}

func playDaily(ctx context.Context, r *Request) (view.Reply, error) {
	return r.openPost(ctx, r.pressedDaily())
}

func playRace(ctx context.Context, r *Request) (view.Reply, error) {
	return r.openPost(ctx, play.Ref{Race: game.PostID(r.args[0])})
}

func (r *Request) openPost(ctx context.Context, ref play.Ref) (view.Reply, error) {
	table, err := r.Games.OpenPost(ctx, r.caller, ref)
	if err != nil || table.Ended() || table.Board.Entries != (engine.Grid{}) {
		return r.open(table, err)
	}
	return r.withOwnTime(ctx, r.view.Opened(table, r.Guild), table.Original), nil
}

func playRated(ctx context.Context, r *Request) (view.Reply, error) {
	return r.open(r.Games.OpenRated(ctx, r.caller, engine.PuzzleID(r.args[0])))
}

func newDraft(ctx context.Context, r *Request) (view.Reply, error) {
	return r.open(r.Games.NewDraft(ctx, r.caller))
}

func playDraft(ctx context.Context, t tap) (view.Reply, error) {
	return t.open(t.Games.OpenDraft(ctx, t.caller, t.Game))
}
