package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

// ErrNoHistory says that a channel has new messages which the bot may not read.
var ErrNoHistory = errors.New("the bot lacks Read Message History")

// Post sends a message to a channel, once: for a few minutes, Discord answers
// the same nonce with the same message.
func (c *Client) Post(ctx context.Context, channel game.ChannelID, m view.Message, nonce string, try Try) (game.MessageID, error) {
	p, files := encode(m)
	p.Nonce, p.EnforceNonce = nonce, true
	answer, err := c.paced(ctx, try, func(ctx context.Context) ([]byte, error) {
		return c.call(ctx, http.MethodPost, "/channels/"+formatID(channel)+"/messages", p, files)
	})
	if err != nil {
		return 0, err
	}
	var posted struct{ ID string }
	if json.Unmarshal(answer, &posted) != nil || parseID[game.MessageID](posted.ID) == 0 {
		return 0, errUnreadable // a proxy's page does not show that it arrived
	}
	return parseID[game.MessageID](posted.ID), nil
}

// UploadsLimited reports whether Discord takes no files in the server, though it does take text.
func (e *Error) UploadsLimited() bool {
	const codeUploadsLimited = 400001
	return e.Code == codeUploadsLimited
}

// ShutOut reports whether Discord refuses the bot a channel. A failure to ask is no refusal.
func (c *Client) ShutOut(ctx context.Context, channel game.ChannelID) bool {
	const patience = 3 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	failure, ok := errors.AsType[*Error](c.get(ctx, "/channels/"+formatID(channel), Try{Patience: patience}, &struct{}{}))
	return ok && (failure.Code == discordgo.ErrCodeMissingAccess || failure.Code == discordgo.ErrCodeUnknownChannel)
}

// FindPost looks through a channel's messages, back to since, for one that the bot
// posted with the title and description of one of the versions. It returns 0 only if there is none.
func (c *Client) FindPost(ctx context.Context, channel game.ChannelID, bot Identity, versions []view.Message, since time.Time, try Try) (game.MessageID, error) {
	const pageSize = 100
	type heading struct{ Title, Description string }
	wanted := map[heading]bool{}
	for _, m := range versions {
		wanted[heading{m.Embeds[0].Title, m.Embeds[0].Description}] = true
	}
	path := "/channels/" + formatID(channel)
	for before := ""; ; {
		var page []struct {
			ID     string
			Author struct{ ID string }
			Embeds []heading
		}
		if err := c.get(ctx, path+"/messages?limit="+formatID(int64(pageSize))+before, try, &page); err != nil {
			return 0, err
		}
		if len(page) == 0 && before == "" {
			return 0, c.checkEmpty(ctx, path, since, try)
		}
		for _, found := range page {
			if found.Author.ID == formatID(bot.User) && len(found.Embeds) > 0 && wanted[found.Embeds[0]] {
				return parseID[game.MessageID](found.ID), nil
			}
		}
		if len(page) < pageSize || !madeSince(page[pageSize-1].ID, since) {
			return 0, nil
		}
		before = "&before=" + page[pageSize-1].ID
	}
}

// checkEmpty tells an empty channel from one whose history is hidden, which Discord lists alike.
// It returns nil if no message since that time can be hidden from the bot.
func (c *Client) checkEmpty(ctx context.Context, path string, since time.Time, try Try) error {
	unanswered := func(err error) bool { return err != nil && (describe(err).Passing() || TokenRefused(err)) }
	var channel struct {
		Latest string `json:"last_message_id"`
	}
	if err := c.get(ctx, path, try, &channel); unanswered(err) {
		return err
	} else if !madeSince(channel.Latest, since) {
		return nil
	}
	// It may have been deleted, or have come since the listing. Discord tells either only to those who may read history.
	switch err := c.get(ctx, path+"/messages/"+channel.Latest, try, &struct{}{}); {
	case err == nil, codeOf(err) == discordgo.ErrCodeUnknownMessage:
		return nil
	case unanswered(err):
		return err
	}
	return ErrNoHistory
}

// MadeAt returns the time that a message's ID carries, by Discord's clock.
func MadeAt(id game.MessageID) time.Time {
	made, _ := discordgo.SnowflakeTimestamp(formatID(id)) // it fails only for what is no number
	return made
}

func madeSince(snowflake string, since time.Time) bool {
	return !MadeAt(parseID[game.MessageID](snowflake)).Before(since)
}
