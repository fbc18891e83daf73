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

func rateCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name:        "rate",
			Description: w.Say("chat.command.rate.about"),
			Options: []*option{
				{Type: textOption, Name: "puzzle", Description: w.Say("chat.command.rate.puzzle")},
				fileOption(w),
			},
		},
		Run:  rate,
		cost: work.Costly,
		actions: append(correctionActions(),
			action{name: view.ActionRateForm, cost: work.Costly, run: func(ctx context.Context, r *Request) (view.Reply, error) {
				return rateText(ctx, r, r.text(view.RateField))
			}},
			onBoard(view.ActionRateDraft, discord.Private, work.Costly, 0, func(ctx context.Context, t tap) (view.Reply, error) {
				rated, err := t.Ratings.Draft(ctx, t.ShowingWait(0, t.view.RatingUnderWay), t.Game)
				if err != nil {
					return nil, err
				}
				return t.view.Rated(rated), nil
			}),
			rating.corrected(discord.Public),
		),
	}
}

var rating = use{view.ActionRateRead, rateReading}

func rate(ctx context.Context, r *Request) (view.Reply, error) {
	read, given, err := r.readOptions(ctx)
	if err != nil || !given {
		return r.view.RateForm(), err
	}
	return rating.on(ctx, r, read)
}

func rateText(ctx context.Context, r *Request, text string) (view.Reply, error) {
	read, err := r.Texts.Read(ctx, r.caller, text)
	if err != nil {
		return nil, err
	}
	return rating.on(ctx, r, read)
}

func rateReading(ctx context.Context, r *Request, read play.Reading) (view.Message, error) {
	rated, err := r.Ratings.Paste(ctx, r.ShowingWait(0, r.view.RatingUnderWay), read)
	if err != nil {
		return view.Message{}, err
	}
	m := r.view.Rated(rated)
	if rated.Profile.Exact {
		m = r.withOwnTime(ctx, m, game.Puzzle{Puzzle: engine.Puzzle{Givens: rated.Givens}, Rating: rated.Profile.Rating})
	}
	return r.offerCorrection(m, rated.Reading), nil
}
