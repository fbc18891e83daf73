package discord

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/work"
)

// Command defines a slash command or a message command.
type Command struct {
	Name        string
	Description string
	Options     []*discordgo.ApplicationCommandOption
	// OnMessage puts it in a message's Apps menu, where it has only a name.
	OnMessage bool
	// ServerOnly hides it in direct messages, and in servers that have not added the app.
	ServerOnly bool
	// Needs is what a member must have to see it, unless the server's admins say otherwise.
	Needs Permissions

	names, descriptions localized
}

// Register replaces the bot's commands, and keeps trying until it has, ctx ends or the token is refused.
// It calls tried after each try.
func (c *Client) Register(ctx context.Context, id Identity, commands []Command, log *slog.Logger, tried func()) {
	for failures := 0; ; failures++ {
		err := c.overwrite(ctx, "/applications/"+id.Application+"/commands", commands, log)
		if ctx.Err() != nil || TokenRefused(err) {
			return
		}
		c.registered.Store(err == nil)
		if tried(); err == nil {
			log.Info("registered the slash commands")
			return
		}
		wait := max(c.waits.backoff.After(failures), describe(err).RetryAfter)
		log.Warn("could not register the slash commands", "error", err, "retry_in", wait)
		if !work.Sleep(ctx, wait) {
			return
		}
	}
}

// Registered reports whether Discord has taken the commands since the start.
func (c *Client) Registered() bool { return c.registered.Load() }

func (c *Client) overwrite(ctx context.Context, path string, commands []Command, log *slog.Logger) error {
	// An overwrite that lacks the Entry Point is refused and harms nothing, so a
	// proxy that will not list the commands is no reason to hold it back.
	kept, err := c.entryPoints(ctx, path)
	if err != nil && describe(err).Passing() {
		return err
	}
	put := func(forUsersToo bool) error {
		_, err := c.paced(ctx, Try{}, func(ctx context.Context) ([]byte, error) {
			return c.call(ctx, http.MethodPut, path, append(wireCommands(commands, forUsersToo), kept...), nil)
		})
		return err
	}
	// Discord takes commands for user installs only from an application that allows them.
	if err = put(true); codeOf(err) == discordgo.ErrCodeInvalidFormBody {
		if err = put(false); err == nil {
			log.Info("people cannot add the app to their own accounts; to let them, tick User Install on the portal's Installation page and restart")
		}
	}
	return err
}

// entryPoints returns the command that Discord adds when Activities are enabled, with every field that can be set.
func (c *Client) entryPoints(ctx context.Context, path string) (kept []any, err error) {
	const entryPointType = "4"
	var present []map[string]json.RawMessage
	if err := c.get(ctx, path+"?with_localizations=true", Try{}, &present); err != nil {
		return nil, err
	}
	for _, command := range present {
		if string(command["type"]) == entryPointType {
			delete(command, "application_id")
			delete(command, "version")
			kept = append(kept, command)
		}
	}
	return kept, nil
}

func wireCommands(commands []Command, forUsersToo bool) []any {
	const inServers, inDirectMessages, inOthersMessages = 0, 1, 2
	const installedInServers, installedByUsers = 0, 1
	type definition struct {
		Type             discordgo.ApplicationCommandType `json:"type"`
		Name             string                           `json:"name"`
		Description      string                           `json:"description,omitempty"`
		Names            localized                        `json:"name_localizations,omitempty"`
		Descriptions     localized                        `json:"description_localizations,omitempty"`
		Options          []option                         `json:"options,omitempty"`
		Needs            int64                            `json:"default_member_permissions,string,omitempty"`
		Contexts         []int                            `json:"contexts"`
		IntegrationTypes []int                            `json:"integration_types"`
	}
	definitions := make([]any, len(commands))
	for i, command := range commands {
		d := definition{
			Type: discordgo.ChatApplicationCommand, Name: command.Name, Description: command.Description, Names: command.names, Descriptions: command.descriptions,
			Needs: int64(command.Needs), Contexts: []int{inServers}, IntegrationTypes: []int{installedInServers},
		}
		if !command.ServerOnly {
			d.Contexts = append(d.Contexts, inDirectMessages)
		}
		if !command.ServerOnly && forUsersToo {
			d.Contexts, d.IntegrationTypes = append(d.Contexts, inOthersMessages), append(d.IntegrationTypes, installedByUsers)
		}
		if command.OnMessage {
			d.Type = discordgo.MessageApplicationCommand
		}
		d.Options = wireOptions(command.Options)
		definitions[i] = d
	}
	return definitions
}

type option struct {
	*discordgo.ApplicationCommandOption
	// These shadow fields that discordgo would send as null.
	ChannelTypes []discordgo.ChannelType                     `json:"channel_types,omitempty"`
	Choices      []*discordgo.ApplicationCommandOptionChoice `json:"choices,omitempty"`
	Options      []option                                    `json:"options,omitempty"`
	Autocomplete bool                                        `json:"autocomplete,omitempty"`
}

func wireOptions(options []*discordgo.ApplicationCommandOption) (wire []option) {
	for _, o := range options {
		wire = append(wire, option{o, o.ChannelTypes, o.Choices, wireOptions(o.Options), o.Autocomplete})
	}
	return wire
}
