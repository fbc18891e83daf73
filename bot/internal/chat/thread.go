package chat

import (
	"context"
	"errors"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

// openThread gives a daily that has appeared its thread.
func (p *Poster) openThread(ctx context.Context, w view.Writer, d daily.Delivery, try discord.Try) (posted daily.Posted, err error) {
	post := d.Post
	if post.Message == 0 { // only a press has shown that it appeared
		post.Message, err = p.client.FindPost(ctx, post.Channel, p.Identity, p.versions(w, d), post.PostedAt.Add(-clockSlack), try)
		if post.Message == 0 && (err == nil || errors.Is(err, discord.ErrNoHistory)) {
			return posted, &daily.Failure{Err: errors.Join(errors.New("its message cannot be found"), err), Thread: game.ThreadPostGone}
		}
	}
	if err == nil {
		err = startThread(ctx, p.client, w, post, try)
	}
	if err == nil {
		return daily.Posted{Message: post.Message}, nil
	}
	failure := classify(err)
	failure.Thread = threadRefusal(err)
	return posted, failure
}

// startThread falls back on a title with no words in it, if a filter blocks the usual one.
func startThread(ctx context.Context, client *discord.Client, w view.Writer, post game.Post, try discord.Try) error {
	err := client.StartThread(ctx, post.Channel, post.Message, w.ThreadName(post), try)
	if threadRefusal(err) == game.ThreadTitleBlocked {
		return client.StartThread(ctx, post.Channel, post.Message, w.DailyNumber(post), try)
	}
	return err
}

// threadRefusal gives 0 unless Discord itself has refused.
func threadRefusal(err error) game.ThreadRefusal {
	refusal, ok := errors.AsType[*discord.Error](err)
	if !ok || !refusal.Refused() {
		return 0
	}
	switch refusal.Code {
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions:
		return game.ThreadNotAllowed
	case discordgo.ErrCodeMaximumNumberOfActiveThreadsReached, discordgo.ErrCodeMaximumNumberOfActiveAnnouncementThreadsReached:
		return game.ThreadsFull
	case codeTitleBlocked, codeAutoMod, discordgo.ErrCodeStageTopicContainsNotAllowedWordsForPublicStages:
		return game.ThreadTitleBlocked
	case discordgo.ErrCodeCannotExecuteActionOnThisChannelType:
		return game.ThreadWrongChannel
	case discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeUnknownChannel:
		return game.ThreadPostGone
	}
	return game.ThreadRefused
}

// shareInThread puts a card in its daily's thread or, if Discord refuses that, under the daily itself.
func shareInThread(ctx context.Context, t tap) (view.Reply, error) {
	w, err := t.forChannel(ctx)
	if err != nil {
		return nil, err
	}
	table, err := t.Standings.Share(ctx, t.caller, t.Game)
	if err != nil {
		return nil, err
	}
	client, post, card := t.router.Client, table.Outcome.Post, w.ShareCard(table, t.Guild, t.UserName)
	// With one nonce for the game, trying again after a lost answer makes no second card.
	channel, nonce := game.ChannelID(post.Message), "card-"+strconv.FormatInt(int64(t.Game), 36)
	if post.Thread == game.ThreadOwed {
		err = startThread(ctx, client, w, post, discord.Try{})
	}
	if err == nil {
		_, _, err = postOrWrite(ctx, client, channel, card, nonce, discord.Try{})
	}
	if threadRefusal(err) != 0 {
		channel = post.Channel
		_, _, err = postOrWrite(ctx, client, channel, card, nonce, discord.Try{})
	}
	if err != nil {
		t.router.Log.Warn("could not share a card", "channel", channel, "error", err)
		return t.view.CouldNotShare(t.Game), t.Standings.Unshare(context.WithoutCancel(ctx), t.caller, t.Game)
	}
	return t.view.SharedIn(channel), nil
}
