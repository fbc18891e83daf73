package discord

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Post sends a message to a channel, once: for a few minutes, Discord answers
// the same nonce with the same message.
func (c *Client) Post(ctx context.Context, channel game.ChannelID, m view.Message, nonce string) (game.MessageID, error) {
	if err := c.pace.Wait(ctx); err != nil {
		return 0, err
	}
	p, files := encode(m)
	p.Nonce, p.EnforceNonce = nonce, true
	answer, err := c.call(ctx, http.MethodPost, "/channels/"+formatID(channel)+"/messages", p, files)
	if err != nil {
		return 0, err
	}
	var posted struct{ ID string }
	_ = json.Unmarshal(answer, &posted) // it is posted, whether or not its ID can be read
	return parseID[game.MessageID](posted.ID), nil
}

// FindPost looks among a channel's latest messages for one that the bot posted
// with the title and description of m. It returns 0 if there is none.
func (c *Client) FindPost(ctx context.Context, channel game.ChannelID, bot Identity, m view.Message) (game.MessageID, error) {
	if err := c.pace.Wait(ctx); err != nil {
		return 0, err
	}
	answer, err := c.call(ctx, http.MethodGet, "/channels/"+formatID(channel)+"/messages?limit=100", nil, nil)
	if err != nil {
		return 0, err
	}
	type heading struct{ Title, Description string }
	wanted := heading{m.Embeds[0].Title, m.Embeds[0].Description}
	var messages []struct {
		ID     string
		Author struct{ ID string }
		Embeds []heading
	}
	if err := json.Unmarshal(answer, &messages); err != nil {
		return 0, err
	}
	for _, found := range messages {
		if found.Author.ID == formatID(bot.User) && len(found.Embeds) > 0 && found.Embeds[0] == wanted {
			return parseID[game.MessageID](found.ID), nil
		}
	}
	return 0, nil
}
