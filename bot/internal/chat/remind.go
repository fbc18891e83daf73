package chat

import (
	"context"
	"errors"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

func remindCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name: "remind", Description: w.Say("remind.about"),
			Options: []*option{{
				Type: textOption, Name: "when", Description: w.Say("remind.option.when"),
				Choices: []*choice{
					{Name: w.Say("remind.choice.posted"), Value: game.OnPost},
					{Name: w.Say("remind.choice.streak"), Value: game.OnLapse},
					{Name: w.Say("remind.choice.off"), Value: game.Never},
				},
			}, trackOption(w.Say("chat.option.track"))},
		},
		Audience: discord.Private,
		Run:      remind,
		suggest:  suggestTracks,
		actions:  []action{{name: view.ActionRemind, audience: discord.InPlace, args: 1, run: remindPressed}},
	}
}

func remind(ctx context.Context, r *Request) (view.Reply, error) {
	switch when, track := game.Occasion(r.text("when")), r.text("track"); {
	case when == "" && track == "":
		reminder, err := r.People.Reminder(ctx, r.caller)
		return r.view.Reminder(reminder, r.Guild), err
	case when == game.OnPost, when == game.OnLapse, when == game.Never:
		return r.setReminder(ctx, when, track)
	}
	return nil, view.Slip("remind.say-when")
}

func remindPressed(ctx context.Context, r *Request) (view.Reply, error) {
	if uint64(r.args[0]) >= uint64(len(view.Occasions)) {
		return nil, play.ErrStale
	}
	// A change of occasion stays with the track that they chose.
	track := ""
	if before, err := r.People.Reminder(ctx, r.caller); err != nil {
		return nil, err
	} else if before.Of != nil && before.Guild == r.Guild {
		track = before.Of.TrackName()
	}
	return r.setReminder(ctx, view.Occasions[r.args[0]], track)
}

func (r *Request) setReminder(ctx context.Context, when game.Occasion, track string) (view.Reply, error) {
	if r.Guild == 0 && when != game.Never {
		return nil, view.Slip("remind.in-a-server")
	}
	reminder, err := r.People.Remind(ctx, r.caller, when, track, r.Locale)
	return r.view.Reminder(reminder, r.Guild), err
}

// Remind implements daily.Reminder.
func (p *Poster) Remind(ctx context.Context, n daily.Nudge) (channel game.ChannelID, err error) {
	if channel = n.Channel; channel == 0 {
		channel, err = p.client.OpenDirect(ctx, n.User)
	}
	if err == nil {
		nonce := "r" + strconv.FormatInt(int64(n.User), 36) + "-" + strconv.Itoa(int(n.Prospect.Post.Day))
		err = p.client.PostSpare(ctx, channel, view.NewWriter(p.words.For(n.Locale)).Nudge(n.Occasion, n.Prospect), nonce)
	}
	switch {
	case err == nil:
		return channel, nil
	case discord.Unreachable(err):
		return channel, errors.Join(daily.ErrClosed, err)
	}
	failure := classify(err)
	if failure.Unsent = failure.Unsent || channel == 0; discord.Gone(err) {
		channel = 0
	} else if failure.Pause != "" {
		failure.RetryAfter = refusedRest
	}
	return channel, failure
}
