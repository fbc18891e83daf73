package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

// OpenDirect returns the channel of a user's direct messages with the bot, in a turn that no post wants. It is safe to repeat.
func (c *Client) OpenDirect(ctx context.Context, user game.UserID) (game.ChannelID, error) {
	answer, err := c.paced(ctx, Try{Spare: true}, func(ctx context.Context) ([]byte, error) {
		return c.call(ctx, http.MethodPost, "/users/@me/channels", map[string]any{"recipient_id": formatID(user)}, nil)
	})
	var channel struct{ ID string }
	if err == nil && (json.Unmarshal(answer, &channel) != nil || channel.ID == "") {
		err = errUnreadable
	}
	return parseID[game.ChannelID](channel.ID), err
}

// PostSpare is Post in a turn that no daily wants. It tries again at once, while Discord still knows the nonce,
// and its error is one that MayHaveArrived if any of its tries may have.
func (c *Client) PostSpare(ctx context.Context, channel game.ChannelID, m view.Message, nonce string) error {
	var doubt error
	err := retry(ctx, func(int) error {
		_, err := c.Post(ctx, channel, m, nonce, Try{Spare: true})
		if err != nil && describe(err).MayHaveArrived() {
			doubt = err
		}
		return err
	})
	if err != nil && doubt != nil {
		return doubt
	}
	return err
}

// Unreachable reports whether Discord says that a user takes no direct messages from the bot.
func Unreachable(err error) bool {
	const codeInvalidRecipient, codeNoMutualServer = 50033, 50278
	failure, ok := errors.AsType[*Error](err)
	return ok && slices.Contains([]int{discordgo.ErrCodeCannotSendMessagesToThisUser, discordgo.ErrCodeUnknownUser, codeInvalidRecipient, codeNoMutualServer}, failure.Code)
}
