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

// tokenLife is a little less than Discord's 15 minutes.
const tokenLife = 14 * time.Minute

// Edit replaces one of the bot's messages, in a turn that no post wants.
func (c *Client) Edit(ctx context.Context, channel game.ChannelID, id game.MessageID, m view.Message) error {
	_, err := c.paced(ctx, Try{Spare: true}, func(ctx context.Context) ([]byte, error) {
		data, files := encodeEdit(m)
		return c.call(ctx, http.MethodPatch, "/channels/"+formatID(channel)+"/messages/"+formatID(id), data, files)
	})
	return err
}

// encodeEdit pings nobody a second time.
func encodeEdit(m view.Message) (any, []*discordgo.File) {
	m.Ping = 0
	p, files := encode(m)
	if m.OnlyContent {
		return map[string]any{"content": p.Content, "allowed_mentions": p.AllowedMentions}, nil
	}
	return p, files
}

// Gone reports whether Discord says that a message or its channel has been deleted.
func Gone(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && (failure.Code == discordgo.ErrCodeUnknownMessage || failure.Code == discordgo.ErrCodeUnknownChannel)
}

// Answer returns the ID of the message that Send made.
func (r *Responder) Answer(ctx context.Context) (id game.MessageID, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	err = retry(ctx, func(int) error {
		body, err := r.client.call(ctx, http.MethodGet, r.webhook()+original, nil, nil)
		var answer struct{ ID string }
		if err == nil && json.Unmarshal(body, &answer) != nil {
			return errUnreadable
		}
		id = parseID[game.MessageID](answer.ID)
		return err
	})
	return id, err
}

// CanEdit reports whether the interaction's token still serves for Edit.
func (r *Responder) CanEdit() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.dead == nil && time.Since(r.deadline) < tokenLife
}

// Edit replaces the message that Send made. It needs no permission, and is outside the limit that posts share.
func (r *Responder) Edit(ctx context.Context, m view.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	data, files := encodeEdit(m)
	return r.call(ctx, http.MethodPatch, r.webhook()+original, data, files)
}
