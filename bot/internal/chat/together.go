package chat

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

// invitationGap is the least time between two edits of an invitation, each of which uploads a picture.
const invitationGap = 10 * time.Second

func togetherCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name: "together", Description: w.Say("together.command.about"), ServerOnly: true,
			Options: []*option{
				{Type: textOption, Name: "level", Description: w.Say("together.command.level"), Choices: levelChoices(w)},
				kindOption(w.Say("variant.option.kind")),
				{Type: textOption, Name: "puzzle", Description: w.Say("together.command.puzzle")},
				fileOption(w),
			},
		},
		Run:     together,
		suggest: suggestKinds,
		cost:    work.Costly,
		live:    &liveMessage{kind: game.LiveParty, gap: invitationGap, write: writeInvitation},
		actions: []action{
			{name: view.ActionJoin, audience: discord.Private, args: 1, run: join},
			sharing.corrected(discord.Public),
			onBoard(view.ActionRefresh, discord.InPlace, work.Tap, 0, redraw),
			onBoard(view.ActionPlayers, discord.InPlace, work.Tap, 0, listPlayers),
			onBoard(view.ActionSeeHint, discord.InPlace, work.Plain, 0, seeHint),
			onBoard(view.ActionLeave, discord.InPlace, work.Tap, 0, leave),
			onBoard(view.ActionRemovePlayer, discord.InPlace, work.Tap, 2, removePlayer),
		},
	}
}

var sharing = use{view.ActionShareRead, func(ctx context.Context, r *Request, read play.Reading) (view.Message, error) {
	return r.invite(ctx, play.Wish{Paste: &read})
}}

func together(ctx context.Context, r *Request) (view.Reply, error) {
	read, given, err := r.readOptions(ctx)
	switch {
	case given && r.wantsFresh():
		return nil, view.Slip("together.slip.level-and-puzzle")
	case err != nil:
		return nil, err
	case given:
		read.ToShare = true
		return sharing.on(ctx, r, read)

	}
	asked, err := r.readFresh()
	if err != nil {
		return r.view.Mistake(err), nil
	}
	return r.invite(ctx, play.Wish{Level: asked.Level, Kind: asked.Kind})
}

func (r *Request) invite(ctx context.Context, wish play.Wish) (view.Message, error) {
	table, err := r.Parties.Start(ctx, r.caller, r.UserName, wish)
	if err != nil {
		return view.Message{}, err
	}
	r.keepLive(game.LiveParty, int64(table.ID))
	return r.view.Invitation(&table.Game), nil
}

func writeInvitation(ctx context.Context, s *play.Services, w view.Writer, id int64) (m view.Message, again time.Time, err error) {
	g, err := s.Parties.Posted(ctx, game.ID(id))
	if errors.Is(err, play.ErrNoParty) {
		return w.InvitationGone(), again, nil
	} else if err != nil {
		return m, again, err
	}
	return w.Invitation(&g), again, nil
}

func join(ctx context.Context, r *Request) (view.Reply, error) {
	return r.open(r.Parties.Join(ctx, r.caller, r.UserName, game.ID(r.args[0])))
}

// withParty is show, but for a shared board that goes on.
func (t tap) withParty(ctx context.Context, show func(*game.Game) (view.Reply, error)) (view.Reply, error) {
	table, err := t.Games.Get(ctx, t.caller, t.Game)
	if err != nil || table.Ended() || table.Party == nil {
		return t.show(table, err)
	}
	return show(&table.Game)
}

func listPlayers(ctx context.Context, t tap) (view.Reply, error) {
	return t.withParty(ctx, func(g *game.Game) (view.Reply, error) { return t.view.Players(g, t.Keypad), nil })
}

func seeHint(ctx context.Context, t tap) (view.Reply, error) {
	h, err := t.Lessons.Shared(ctx, t.awaitingHint(t.Seat), t.Game)
	if errors.Is(err, play.ErrStale) {
		table, err := t.Games.Get(ctx, t.caller, t.Game)
		table.Remarks = append(table.Remarks, play.HintFollowed)
		return t.show(table, err)
	} else if err != nil {
		return nil, err
	}
	return t.view.SharedHint(h, t.Keypad), nil
}

func leave(ctx context.Context, t tap) (view.Reply, error) {
	switch err := t.Parties.Leave(ctx, t.caller, t.Game); {
	case errors.Is(err, play.ErrPartyOver):
		return redraw(ctx, t)
	case err != nil && !errors.Is(err, play.ErrLeft):
		return nil, err
	}
	return t.view.LeftBoard(t.Game), nil
}

func removePlayer(ctx context.Context, t tap) (view.Reply, error) {
	who, how := board.Player(t.more[0]), view.Removal(t.more[1])
	if how == view.AskFirst {
		return t.withParty(ctx, func(g *game.Game) (view.Reply, error) { return t.view.ConfirmRemoval(g, t.Keypad, who), nil })
	}
	table, err := t.Parties.Remove(ctx, t.caller, t.Game, who, how == view.TakeMovesBack)
	if err != nil || table.Ended() {
		return t.show(table, err)
	}
	return t.view.Removed(table, t.Keypad, who, how), nil
}
