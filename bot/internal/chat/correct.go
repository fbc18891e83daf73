package chat

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
)

// use is one of the things that can be done with a reading.
type use struct {
	// name is also that of the button which does it with a corrected reading.
	name view.Action
	run  func(context.Context, *Request, play.Reading) (view.Message, error)
}

// on does it. For a picture, the reply offers to correct the reading, and a refusal opens that at once.
func (u use) on(ctx context.Context, r *Request, read play.Reading) (view.Message, error) {
	m, err := u.run(ctx, r, read)
	if errors.Is(err, play.ErrWouldCost) {
		return r.view.ConfirmHint(r.keep(read)), nil
	}
	if !read.Pictured {
		return m, err
	}
	bad, refused := errors.AsType[*play.BadGrid](err)
	if !refused && !errors.Is(err, play.ErrUnsure) {
		return m, err
	}
	m = r.view.Own().Correcting(r.keep(read).AtFirstDoubt(), bad)
	m.Aside = r.Kind != discord.KindButton || u.name == view.ActionRateRead || u.name == view.ActionShareRead
	return m, nil
}

// corrected is the action that does it with a reading that has been looked over.
func (u use) corrected(audience discord.Audience) action {
	return onReading(u.name, audience, work.Costly, 0, func(ctx context.Context, r *Request, c view.Correction, _ []int64) (view.Reply, error) {
		return u.on(ctx, r, c.Vouched())
	})
}

func (r *Request) keep(read play.Reading) view.Correction {
	return view.Correction{ID: r.Files.Keep(r.caller, read), Reading: read}
}

// offerCorrection adds the doubts and the Correct button to a reply that shows a picture's grid.
func (r *Request) offerCorrection(m view.Message, read play.Reading) view.Message {
	if !read.Pictured {
		return m
	}
	return m.Offering(r.keep(read))
}

// onReading is an action whose custom ID begins with a reading and a selection in it.
func onReading(name view.Action, audience discord.Audience, cost work.Cost, more int,
	run func(context.Context, *Request, view.Correction, []int64) (view.Reply, error),
) action {
	return action{name: name, audience: audience, cost: cost, args: view.CorrectionArgs + more, run: func(ctx context.Context, r *Request) (view.Reply, error) {
		c, ok := view.CorrectionOf(r.args)
		if !ok {
			return nil, play.ErrStale
		}
		var err error
		if c.Reading, err = r.Files.Recall(c.ID); err != nil {
			return nil, err
		}
		return run(ctx, r, c, r.args[view.CorrectionArgs:])
	}}
}

func correctionActions() []action {
	return []action{
		onReading(view.ActionCorrect, discord.InPlace, work.Tap, 0, func(_ context.Context, r *Request, c view.Correction, _ []int64) (view.Reply, error) {
			return r.view.Correcting(c, nil), nil
		}),
		onReading(view.ActionSetCell, discord.InPlace, work.Tap, 2, setCell),
	}
}

// setCell leaves the earlier reading as it was, since the button on a public rating is everyone's.
func setCell(_ context.Context, r *Request, c view.Correction, more []int64) (view.Reply, error) {
	cell, atCell := c.Cell()
	if !atCell || uint64(more[0]) > 9 {
		return nil, play.ErrStale
	}
	return r.view.Correcting(r.keep(c.Corrected(cell, engine.Digit(more[0]), more[1] == 1)).AtFirstDoubt(), nil), nil
}
