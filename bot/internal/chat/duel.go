package chat

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
)

func duelCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name:        "duel",
			Description: w.Say("duel.command.about"),
			ServerOnly:  true,
			Options: []*option{
				{Type: discordgo.ApplicationCommandOptionUser, Name: "opponent", Description: w.Say("duel.command.opponent")},
				{Type: textOption, Name: "level", Description: w.Say("duel.command.level"), Choices: levelChoices(w)},
				kindOption(w.Say("variant.option.kind")),
			},
		},
		Run:     challenge,
		suggest: suggestKinds,
		cost:    work.Costly,
		actions: []action{
			{name: view.ActionAcceptDuel, audience: discord.InPlace, forAll: true, args: 1, cost: work.Costly, run: acceptDuel},
			{name: view.ActionDeclineDuel, audience: discord.InPlace, forAll: true, args: 1, run: declineDuel},
			{name: view.ActionPlayDuel, audience: discord.Private, args: 1, run: playDuel},
			{name: view.ActionRematch, audience: discord.Public, args: 1, cost: work.Costly, run: rematch},
		},
		live: &liveMessage{kind: game.LiveDuel, gap: 5 * time.Second, write: writeDuel},
	}
}

func challenge(ctx context.Context, r *Request) (view.Reply, error) {
	order, err := r.readFresh()
	if err != nil {
		return r.view.Mistake(err), nil
	}
	asked := play.Challenge{Name: r.UserName, Level: order.Level, Kind: order.Kind, OpponentName: r.UserOptionName("opponent"), Bot: r.UserOptionIsBot("opponent")}
	asked.Opponent, _ = r.UserOption("opponent")
	return r.postDuel(r.Duels.Challenge(ctx, r.caller, asked))
}

// postDuel makes the reply a duel's post.
func (r *Request) postDuel(d game.Duel, err error) (view.Reply, error) {
	if err != nil {
		return nil, err
	}
	r.keepLive(game.LiveDuel, int64(d.ID))
	return r.view.Duel(&d, r.caller.At), nil
}

func writeDuel(ctx context.Context, s *play.Services, w view.Writer, id int64) (m view.Message, again time.Time, err error) {
	d, now, err := s.Duels.Get(ctx, game.DuelID(id))
	if err != nil {
		return m, again, err
	} else if now.Before(d.StartsAt) {
		again = d.StartsAt
	}
	return w.Duel(&d, now), again, nil
}

func acceptDuel(ctx context.Context, r *Request) (view.Reply, error) {
	return r.postDuel(r.Duels.Accept(ctx, r.caller, r.UserName, game.DuelID(r.args[0])))
}

func declineDuel(ctx context.Context, r *Request) (view.Reply, error) {
	return r.postDuel(r.Duels.Decline(ctx, r.caller, game.DuelID(r.args[0])))
}

// playDuel sits out the countdown, so that an eager player has the board as the clock starts.
func playDuel(ctx context.Context, r *Request) (view.Reply, error) {
	table, err := r.Duels.Open(ctx, r.caller, game.DuelID(r.args[0]))
	if early, ok := errors.AsType[*play.NotStarted](err); ok && work.Sleep(ctx, min(early.At.Sub(r.router.Now()), game.Countdown)) {
		r.caller.At = r.router.Now()
		table, err = r.Duels.Open(ctx, r.caller, game.DuelID(r.args[0]))
	}
	return r.open(table, err)
}

func rematch(ctx context.Context, r *Request) (view.Reply, error) {
	next, toPost, err := r.Duels.RematchInReply(ctx, r.caller, r.UserName, game.DuelID(r.args[0]))
	if err != nil || !toPost {
		return r.view.RematchAside(&next), err
	}
	r.ifLost = func(ctx context.Context) error {
		_, err := r.Duels.Decline(ctx, r.caller, next.ID) // or it would stand, unseen, in the way of another
		return err
	}
	return r.postDuel(next, nil)
}

// Herald posts the duels' notices as a bot.
func (r *Router) Herald(bot discord.Identity) play.Herald {
	return func(ctx context.Context, d *game.Duel, tried bool) (game.MessageID, error) {
		return r.announce(ctx, bot, d, tried)
	}
}

func (r *Router) announce(ctx context.Context, bot discord.Identity, d *game.Duel, tried bool) (game.MessageID, error) {
	w, err := r.writerIn(ctx, d.Guild)
	if err != nil {
		return 0, err
	}
	m := w.Duel(d, r.Now())
	if d.Notice == game.ResultOwed {
		record, err := r.Play.Duels.Record(ctx, d)
		if err != nil {
			return 0, err
		}
		m = w.DuelResult(d, record)
	}
	if tried { // where the bot may not look, only the nonce stands against a repeat
		found, err := r.Client.FindPost(ctx, d.Channel, bot, []view.Message{m}, d.PostedAt.Add(-clockSlack), discord.Try{})
		if refusal, ok := errors.AsType[*discord.Error](err); ok && refusal.Passing() {
			return 0, classify(err)
		} else if found != 0 {
			return found, nil
		}
	}
	id, err := r.Client.Post(ctx, d.Channel, m, fmt.Sprintf("duel%d-%d", d.Notice, d.ID), discord.Try{Patience: FirstPatience})
	if err != nil {
		return 0, classify(err)
	}
	return id, nil
}
