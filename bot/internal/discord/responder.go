package discord

import (
	"context"
	"errors"
	"net/http"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/view"
)

// Audience says where the answer to an interaction appears.
type Audience uint8

// The audiences.
const (
	// Public is a new message for the whole channel.
	Public Audience = iota
	// Private is a new message that only the user sees.
	Private
	// InPlace replaces the message whose button was pressed.
	InPlace
)

// Responder answers one interaction: once by callback, and from then on by editing that answer.
// It is safe for concurrent use.
type Responder struct {
	client      *Client
	interaction *Interaction
	audience    Audience

	mu           sync.Mutex
	acknowledged bool
}

// Respond returns the Responder for an interaction.
func (c *Client) Respond(i *Interaction, audience Audience) *Responder {
	return &Responder{client: c, interaction: i, audience: audience}
}

// Defer tells Discord that the answer will come later, unless it has had one.
func (r *Responder) Defer(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.acknowledged:
		return nil
	case r.audience == InPlace:
		return r.callback(ctx, discordgo.InteractionResponseDeferredMessageUpdate, plain(nil))
	case r.audience == Private:
		return r.callback(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource,
			plain(map[string]any{"flags": discordgo.MessageFlagsEphemeral}))
	default:
		return r.callback(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, plain(nil))
	}
}

// Send gives a reply. A later message replaces an earlier one.
func (r *Responder) Send(ctx context.Context, reply view.Reply) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch reply := reply.(type) {
	case view.Message:
		return r.sendMessage(ctx, reply)
	case view.Form:
		return r.callback(ctx, discordgo.InteractionResponseModal, plain(encodeForm(reply)))
	case view.Suggestions:
		return r.callback(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, plain(encodeSuggestions(reply)))
	default:
		return errors.New("there is no reply to send")
	}
}

func (r *Responder) sendMessage(ctx context.Context, m view.Message) error {
	webhook := "/webhooks/" + r.interaction.application + "/" + r.interaction.token
	switch {
	case !r.acknowledged && (m.Aside || r.audience == Private):
		return r.callback(ctx, discordgo.InteractionResponseChannelMessageWithSource, message(m, discordgo.MessageFlagsEphemeral))
	case !r.acknowledged && r.audience == InPlace:
		return r.callback(ctx, discordgo.InteractionResponseUpdateMessage, message(m, 0))
	case !r.acknowledged:
		return r.callback(ctx, discordgo.InteractionResponseChannelMessageWithSource, message(m, 0))
	case m.Aside && r.audience == InPlace:
		data, files := message(m, discordgo.MessageFlagsEphemeral)()
		_, err := r.client.call(ctx, http.MethodPost, webhook, data, files)
		return err
	default:
		return retry(ctx, func(int) error {
			data, files := encode(m)
			_, err := r.client.call(ctx, http.MethodPatch, webhook+"/messages/@original", data, files)
			return err
		})
	}
}

// content makes a request's data and files afresh for each try.
type content func() (any, []*discordgo.File)

func plain(data any) content { return func() (any, []*discordgo.File) { return data, nil } }

func message(m view.Message, flags discordgo.MessageFlags) content {
	return func() (any, []*discordgo.File) {
		p, files := encode(m)
		p.Flags = flags
		return p, files
	}
}

func (r *Responder) callback(ctx context.Context, kind discordgo.InteractionResponseType, build content) error {
	type response struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}
	path := "/interactions/" + r.interaction.id + "/" + r.interaction.token + "/callback"
	err := retry(ctx, func(try int) error {
		data, files := build()
		_, err := r.client.call(ctx, http.MethodPost, path, response{kind, data}, files)
		if failure, ok := errors.AsType[*Error](err); ok && try > 0 && failure.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
			return nil // the earlier try arrived after all
		}
		return err
	})
	r.acknowledged = r.acknowledged || err == nil
	return err
}
