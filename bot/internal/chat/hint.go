package chat

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
)

// hintPatience keeps a hint that is only a little slow from showing a message first.
const hintPatience = 2 * time.Second

func hintCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name:        "hint",
			Description: w.Say("chat.command.hint.about"),
			Options: []*option{
				{Type: textOption, Name: "puzzle", Description: w.Say("chat.command.hint.puzzle")},
				fileOption(w),
			},
		},
		Audience: discord.Private,
		Run:      hint,
		cost:     work.Costly,
		actions: []action{
			onBoard(view.ActionAskHint, discord.InPlace, work.Plain, 0, hintOnBoard),
			onBoard(view.ActionKeySteps, discord.InPlace, work.Plain, 1, keySteps),
			{name: view.ActionHintPage, audience: discord.InPlace, args: 5, optional: 3, run: turnHintPage},
			{name: view.ActionSpoiler, audience: discord.Public, args: 2, run: postSpoiler},
			hinting.corrected(discord.InPlace),
		},
	}
}

func (r *Request) awaitingHint(from view.Seat) play.Caller {
	return r.ShowingWait(hintPatience, func(w play.Wait) view.Message { return r.view.HintUnderWay(w, from) })
}

var hinting = use{view.ActionHintRead, hintOnReading}

func hint(ctx context.Context, r *Request) (view.Reply, error) {
	if read, given, err := r.readOptions(ctx); err != nil {
		return nil, err
	} else if given {
		return hinting.on(ctx, r, read)
	}
	h, err := r.Lessons.Ask(ctx, r.awaitingHint(view.Seat{}), nil)
	if err != nil {
		return nil, err
	}
	return r.view.Hint(h, r.view.FirstPaidPage(h), game.Keypad{}), nil
}

func hintOnReading(ctx context.Context, r *Request, read play.Reading) (view.Message, error) {
	h, err := r.Lessons.Ask(ctx, r.awaitingHint(view.Seat{}), &read)
	if err != nil {
		return view.Message{}, err
	}
	return r.offerCorrection(r.view.Hint(h, r.view.FirstPaidPage(h), game.Keypad{}), read), nil
}

func postSpoiler(ctx context.Context, r *Request) (view.Reply, error) {
	page := int(r.args[1])
	h, err := r.Lessons.Spoiler(ctx, r.caller, game.HintID(r.args[0]), page, r.view.Own().GradeOfPage(page))
	if err != nil {
		return nil, err
	}
	r.ifLost = func(context.Context) error {
		r.Lessons.Unspoil(r.caller, h.ID, page)
		return nil
	}
	return r.view.Spoiler(h, page), nil
}

func hintOnBoard(ctx context.Context, t tap) (view.Reply, error) {
	h, err := t.Lessons.OnBoard(ctx, t.awaitingHint(t.Seat), t.Game)
	if errors.Is(err, game.ErrEnded) {
		return redraw(ctx, t)
	} else if err != nil {
		return nil, err
	}
	return t.view.Hint(h, t.view.FirstPaidPage(h), t.Keypad), nil
}

func turnHintPage(ctx context.Context, r *Request) (view.Reply, error) {
	id, page, way := game.HintID(r.args[0]), int(r.args[1]), int(r.args[4])
	left, ok := view.SeatOf([]int64{0, r.args[2], r.args[3]})
	if !ok {
		return nil, play.ErrStale
	}
	h, err := r.Lessons.RevealWay(ctx, r.caller, id, way, r.view.GradeOfPage(page))
	if err != nil {
		return nil, err
	}
	return r.view.Hint(h, page, left.Keypad), nil
}

func keySteps(ctx context.Context, t tap) (view.Reply, error) {
	h, err := t.Lessons.KeySteps(ctx, t.awaitingHint(t.Seat), t.Game)
	if err != nil {
		return nil, err
	}
	return t.view.KeySteps(h, int(t.more[0])), nil
}
