package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Kind says what a user did.
type Kind discordgo.InteractionType

// The kinds of interaction.
const (
	KindCommand      = Kind(discordgo.InteractionApplicationCommand)
	KindButton       = Kind(discordgo.InteractionMessageComponent)
	KindAutocomplete = Kind(discordgo.InteractionApplicationCommandAutocomplete)
	KindForm         = Kind(discordgo.InteractionModalSubmit)
)

// Interaction is something that a user did.
type Interaction struct {
	ID   game.ActID
	Kind Kind
	// Name is the command's name, or the custom ID of the button or form.
	Name string
	// Guild is 0 in a direct message, and in a server where only the user has added the app.
	Guild   game.GuildID
	Channel game.ChannelID
	// Parent is the channel that a thread belongs to, and 0 outside threads.
	Parent game.ChannelID
	User   game.UserID
	// UserName is what the user is called here, and may be any text.
	UserName    string
	Permissions Permissions
	// Locale is the user's, and GuildLocale that of the server, even one that has not added the app.
	Locale, GuildLocale string
	// Focused is the option being typed, in an autocomplete.
	Focused string
	// Subcommand is set for a command that has them.
	Subcommand string
	// FromPrivate says that the button or form belongs to a message that only the user sees.
	FromPrivate bool
	// PrivateOnly says that Discord shows every answer to the user alone: only they have added the app, and they lack Use External Apps.
	PrivateOnly bool
	// Message is the one that the button or form belongs to.
	Message game.MessageID
	// Target is set for a message command.
	Target Target

	id, application, token string
	// server is set even where Guild is not.
	server         game.GuildID
	channelType    discordgo.ChannelType
	appPermissions *Permissions
	values         map[string]string
	resolved       resolved
}

// Channel is a channel that a user picked.
type Channel struct {
	ID   game.ChannelID `json:"-"`
	Type discordgo.ChannelType
	// Allowed is what the bot may do there, or nil if Discord did not say.
	Allowed *Permissions `json:"app_permissions"`
	// Computed says that Allowed came with the channel itself, as it does for a bot user in the server.
	Computed bool `json:"-"`
}

// Role is a role that a user picked.
type Role struct {
	ID          game.RoleID `json:"-"`
	Mentionable bool
	// Managed says that an integration gives it, and nobody else can.
	Managed     bool
	Permissions Permissions
}

// Upload is a file that a user attached.
type Upload struct {
	URL  string
	Size int64
}

type resolved struct {
	Channels    map[string]Channel
	Roles       map[string]Role
	Attachments map[string]Upload
	Messages    map[string]targetMessage
	Users       map[string]user
	Members     map[string]struct{ Nick string }
}

type user struct {
	ID, Username string
	GlobalName   string `json:"global_name"`
	Bot          bool
}

// called returns the name that Discord shows for a user with this nickname in a server, or none.
func (u user) called(nick string) string { return cmp.Or(nick, u.GlobalName, u.Username) }

// Text returns an option's or a form field's value, and whether it was given.
func (i *Interaction) Text(name string) (string, bool) {
	value, given := i.values[name]
	return value, given
}

// ChannelOption returns a channel option, and whether it was given.
func (i *Interaction) ChannelOption(name string) (Channel, bool) {
	id, given := i.values[name]
	channel := i.resolved.Channels[id]
	channel.ID = parseID[game.ChannelID](id)
	if channel.Computed = channel.Allowed != nil; !channel.Computed && channel.ID == i.Channel {
		channel.Allowed = i.appPermissions
	}
	return channel, given
}

// RoleOption returns a role option, and whether it was given.
func (i *Interaction) RoleOption(name string) (Role, bool) {
	id, given := i.values[name]
	role := i.resolved.Roles[id]
	role.ID = parseID[game.RoleID](id)
	return role, given
}

// UserOption returns a user option, and whether it was given.
func (i *Interaction) UserOption(name string) (game.UserID, bool) {
	id, given := i.values[name]
	return parseID[game.UserID](id), given
}

// UserOptionName returns what the user in an option is called here.
func (i *Interaction) UserOptionName(name string) string {
	id := i.values[name]
	return i.resolved.Users[id].called(i.resolved.Members[id].Nick)
}

// UserOptionIsBot reports whether the user in an option is an app's.
func (i *Interaction) UserOptionIsBot(name string) bool { return i.resolved.Users[i.values[name]].Bot }

// UploadOption returns an attachment option, and whether it was given.
func (i *Interaction) UploadOption(name string) (Upload, bool) {
	id, given := i.values[name]
	return i.resolved.Attachments[id], given
}

// input is a command's option or a form's component. Both nest.
type input struct {
	Type       discordgo.ApplicationCommandOptionType
	Name       string
	CustomID   string `json:"custom_id"`
	Value      json.RawMessage
	Focused    bool
	Options    []input
	Components []input
	Component  *input
}

func parseInteraction(raw []byte) (*Interaction, error) {
	var event struct {
		ID, Token      string
		Locale         string
		GuildLocale    string `json:"guild_locale"`
		Type           Kind
		ApplicationID  string       `json:"application_id"`
		GuildID        string       `json:"guild_id"`
		ChannelID      string       `json:"channel_id"`
		AppPermissions *Permissions `json:"app_permissions"`
		Channel        struct {
			ID     string
			Type   discordgo.ChannelType
			Parent string `json:"parent_id"`
		}
		Owners struct {
			Server json.RawMessage `json:"0"`
			User   json.RawMessage `json:"1"`
		} `json:"authorizing_integration_owners"`
		Message struct {
			ID    string
			Flags discordgo.MessageFlags
		}
		User   user
		Member struct {
			User        user
			Nick        string
			Permissions Permissions
		}
		Data struct {
			input
			Target   string `json:"target_id"`
			Resolved resolved
		}
	}
	if err := json.Unmarshal(raw, &event); err != nil {
		return nil, err
	}
	i := &Interaction{
		ID:          parseID[game.ActID](event.ID),
		FromPrivate: event.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
		Kind:        event.Type,
		Name:        cmp.Or(event.Data.CustomID, event.Data.Name),
		Guild:       parseID[game.GuildID](event.GuildID),
		Channel:     parseID[game.ChannelID](cmp.Or(event.ChannelID, event.Channel.ID)),
		User:        parseID[game.UserID](cmp.Or(event.Member.User.ID, event.User.ID)),
		UserName:    cmp.Or(event.Member.User, event.User).called(event.Member.Nick),
		Permissions: event.Member.Permissions,
		Locale:      event.Locale,
		GuildLocale: event.GuildLocale,
		Message:     parseID[game.MessageID](event.Message.ID),

		server: parseID[game.GuildID](event.GuildID), channelType: event.Channel.Type,
		id: event.ID, application: event.ApplicationID, token: event.Token,
		appPermissions: event.AppPermissions, values: map[string]string{}, resolved: event.Data.Resolved,
	}
	if i.id == "" || i.token == "" || i.User == 0 {
		return nil, errors.New("it has no ID, token or user")
	}
	if event.Owners.User != nil && event.Owners.Server == nil {
		i.Guild, i.PrivateOnly = 0, i.server != 0 && !i.Permissions.Has(useExternalApps)
	}
	// Any other channel's parent is its category.
	if (&discordgo.Channel{Type: event.Channel.Type}).IsThread() {
		i.Parent = parseID[game.ChannelID](event.Channel.Parent)
	}
	if event.Data.Target != "" {
		m := i.resolved.Messages[event.Data.Target]
		i.Target.Author = parseID[game.UserID](m.Author.ID)
		i.Target.gather(m)
	}
	if options := event.Data.Options; len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		i.Subcommand = options[0].Name
	}
	i.gather(event.Data.input)
	return i, nil
}

func (i *Interaction) gather(inputs ...input) {
	for _, in := range inputs {
		name := cmp.Or(in.CustomID, in.Name)
		if in.Value != nil {
			value := string(in.Value) // a number or a boolean stays as written
			_ = json.Unmarshal(in.Value, &value)
			i.values[name] = value
		}
		if in.Focused {
			i.Focused = name
		}
		if in.Component != nil {
			i.gather(*in.Component)
		}
		i.gather(in.Options...)
		i.gather(in.Components...)
	}
}

// parseID reads a snowflake, and gives 0 for none.
func parseID[ID ~int64](text string) ID {
	id, _ := strconv.ParseInt(text, 10, 64)
	return ID(id)
}

func formatID[ID ~int64](id ID) string { return fmt.Sprint(int64(id)) }
