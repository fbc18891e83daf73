package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Command defines a slash command.
type Command struct {
	Name        string
	Description string
	Options     []*discordgo.ApplicationCommandOption
	// ServerOnly hides it in direct messages.
	ServerOnly bool
	// Needs is what a member must have to see it, unless the server's admins say otherwise.
	Needs Permissions
}

// Register replaces the bot's commands.
func (c *Client) Register(ctx context.Context, id Identity, commands []Command) error {
	const inServers, inDirectMessages, installedInServers = 0, 1, 0
	type definition struct {
		Type             discordgo.ApplicationCommandType `json:"type"`
		Name             string                           `json:"name"`
		Description      string                           `json:"description"`
		Options          []option                         `json:"options,omitempty"`
		Needs            int64                            `json:"default_member_permissions,string,omitempty"`
		Contexts         []int                            `json:"contexts"`
		IntegrationTypes []int                            `json:"integration_types"`
	}
	definitions := make([]definition, len(commands))
	for i, command := range commands {
		d := definition{
			Type: discordgo.ChatApplicationCommand, Name: command.Name, Description: command.Description,
			Needs: int64(command.Needs), Contexts: []int{inServers}, IntegrationTypes: []int{installedInServers},
		}
		if !command.ServerOnly {
			d.Contexts = append(d.Contexts, inDirectMessages)
		}
		d.Options = wireOptions(command.Options)
		definitions[i] = d
	}

	err := retry(ctx, func(int) error {
		_, err := c.paced(ctx, Try{}, func(ctx context.Context) ([]byte, error) {
			return c.call(ctx, http.MethodPut, "/applications/"+id.Application+"/commands", definitions, nil)
		})
		return err
	})
	if failure, ok := errors.AsType[*Error](err); !ok {
		return nil
	} else if failure.Status == http.StatusUnauthorized {
		return errTokenRefused
	}
	return fmt.Errorf("cannot register the slash commands (%w): check https://discordstatus.com and start again", err)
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
