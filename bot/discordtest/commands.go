package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Command is a slash or message command as the bot registered it.
type Command struct {
	ID          ID       `json:"id,omitempty"`
	Type        int      `json:"type,omitempty"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Options     []Option `json:"options,omitempty"`
	// Names are those of a message command. The stand-in does not translate what is typed.
	Names        Localizations `json:"name_localizations,omitempty"`
	Descriptions Localizations `json:"description_localizations,omitempty"`
	// Permissions is what a member needs to run it, in decimal; empty for nothing.
	Permissions      json.Number `json:"default_member_permissions,omitempty"`
	DMPermission     *bool       `json:"dm_permission,omitempty"`
	Contexts         []int       `json:"contexts,omitempty"`
	IntegrationTypes []int       `json:"integration_types,omitempty"`
}

// OptionType is the kind of a command's option.
type OptionType int

// The option types, in Discord's numbering.
const (
	SubcommandOption OptionType = iota + 1
	GroupOption
	StringOption
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	RoleOption
	MentionableOption
	NumberOption
	AttachmentOption
)

// Option is a command's parameter, subcommand or group.
type Option struct {
	Type         OptionType    `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Descriptions Localizations `json:"description_localizations,omitempty"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	ChannelTypes []int         `json:"channel_types,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MinLength    int           `json:"min_length,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
}

func (o Option) nests() bool { return o.Type == SubcommandOption || o.Type == GroupOption }

// Choice is a fixed or suggested value of an option: a string or a float64.
type Choice struct {
	Name  string        `json:"name"`
	Value any           `json:"value"`
	Names Localizations `json:"name_localizations,omitempty"`
}

const (
	slashCommand    = 1
	guildContext    = 0
	botDMContext    = 1
	userInstall     = 1
	maxOptionLength = 6000
)

func (s *Server) listCommands(c *call) (any, *Refusal) {
	return s.wireCommands(0, c.URL.Query().Get("with_localizations") == "true"), nil
}

func (s *Server) putCommands(c *call) (any, *Refusal) {
	if c.id("application") != s.bot.ID {
		return nil, refuse(http.StatusNotFound, codeUnknownApplication, "Unknown Application")
	}
	guild := c.id("guild")
	if c.PathValue("guild") != "" && s.guilds[guild] == nil {
		return nil, refuse(http.StatusNotFound, codeUnknownGuild, "Unknown Guild")
	}
	commands := []Command{}
	if refusal := decode(c.body, &commands); refusal != nil {
		return nil, refusal
	}
	entryPoint, refusal := s.entryPointIn(c)
	if refusal != nil {
		return nil, refusal
	} else if entryPoint != nil {
		commands = slices.DeleteFunc(commands, func(c Command) bool { return c.Type == entryPointCommand })
	}
	var f faults
	f.count("the number of commands", len(commands), 0, 100)
	seen := map[string]bool{}
	for i := range commands {
		command := &commands[i]
		command.Type, command.ID = cmp.Or(command.Type, slashCommand), s.eventID()
		if old := find(s.commands[guild], func(old Command) bool { return old.Name == command.Name }); old != nil {
			command.ID = old.ID
		}
		f.unique("command name", command.Name, seen)
		f.command(*command)
		f.require(!s.mischief.noUserInstall || !slices.Contains(command.IntegrationTypes, userInstall), "the application does not allow user installs")
	}
	onMessages := slices.DeleteFunc(slices.Clone(commands), func(c Command) bool { return c.Type != messageCommand })
	f.count("the number of message commands", len(onMessages), 0, mostMessageCommands)
	if refusal := f.refusal(); refusal != nil {
		return nil, refusal
	}
	s.commands[guild] = commands
	if entryPoint != nil {
		s.entryPoint = entryPoint
	}
	return s.wireCommands(guild, true), nil
}

func (s *Server) wireCommands(guild ID, localized bool) []any {
	type registered struct {
		Command
		Application ID     `json:"application_id"`
		Permissions string `json:"default_member_permissions,omitempty"` // Discord returns a string
	}
	list := []any{}
	for _, c := range s.commands[guild] {
		list = append(list, registered{c, s.bot.ID, c.Permissions.String()})
	}
	if guild == 0 && s.entryPoint != nil {
		list = append(list, s.wireEntryPoint(localized))
	}
	return list
}

// namePattern is compiled on first use, because every command of the binary would wait for it.
var namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`) })

// heading checks a name and a description, and returns their length.
func (f *faults) heading(name, description string, translations Localizations) int {
	f.require(namePattern().MatchString(name) && name == strings.ToLower(name), "%q is not a valid name", name)
	return len([]rune(name)) + f.localized("the description of "+name, description, translations, 100)
}

func (f *faults) command(c Command) {
	if c.Type == messageCommand {
		f.localized("a message command's name", c.Name, c.Names, 32)
		f.require(c.Description == "" && len(c.Options) == 0, "the message command %s takes no description or options", c.Name)
	} else {
		f.require(c.Type == slashCommand, "the stand-in takes slash and message commands, not type %d", c.Type)
		f.count("the length of /"+c.Name, f.heading(c.Name, c.Description, c.Descriptions)+f.options(c.Options, 0), 0, 8000)
	}
	for _, context := range c.Contexts {
		f.count("a context", context, 0, 2)
	}
	for _, integration := range c.IntegrationTypes {
		f.count("an integration type", integration, 0, 1)
	}
}

// options checks the children of a command (parent 0), group or subcommand, and returns their length.
func (f *faults) options(options []Option, parent OptionType) int {
	f.count("the number of options", len(options), 0, 25)
	seen, length := map[string]bool{}, 0
	for i, o := range options {
		f.unique("option name", o.Name, seen)
		f.count("the type of "+o.Name, int(o.Type), int(SubcommandOption), int(AttachmentOption))
		f.require(o.nests() == options[0].nests(), "%s mixes subcommands with other options", o.Name)
		f.require(parent == 0 || parent == GroupOption && o.Type == SubcommandOption || parent == SubcommandOption && !o.nests(),
			"%s cannot be nested there", o.Name)
		f.require(!o.Required || !o.nests(), "the subcommand %s cannot be required", o.Name)
		f.require(!o.Required || i == 0 || options[i-1].Required, "the required option %s follows an optional one", o.Name)
		f.require(!o.Autocomplete || len(o.Choices) == 0, "%s has both choices and autocomplete", o.Name)
		f.require(!o.Autocomplete && len(o.Choices) == 0 || slices.Contains([]OptionType{StringOption, IntegerOption, NumberOption}, o.Type),
			"the type of %s takes no choices", o.Name)
		f.require(len(o.ChannelTypes) == 0 || o.Type == ChannelOption, "%s is no channel, but has channel_types", o.Name)
		f.count("the max_length of "+o.Name, o.MaxLength, 0, maxOptionLength)
		f.count("the min_length of "+o.Name, o.MinLength, 0, cmp.Or(o.MaxLength, maxOptionLength))
		length += f.heading(o.Name, o.Description, o.Descriptions) + f.choices(o.Choices, o.Type) + f.options(o.Options, o.Type)
	}
	return length
}

func (f *faults) choices(choices []Choice, kind OptionType) int {
	f.count("the number of choices", len(choices), 0, maxChoices)
	length := 0
	for _, c := range choices {
		_, isText := c.Value.(string)
		_, isNumber := c.Value.(float64)
		f.require(kind == StringOption && isText || kind != StringOption && isNumber, "the choice %q has a value of the wrong type", c.Name)
		length += f.localized("a choice's name", c.Name, c.Names, 100) + f.length("a choice's value", fmt.Sprint(c.Value), 0, 100)
	}
	return length
}

// offeredTo tells whether Discord's client would list the command for this player.
func (c Command) offeredTo(p Player) bool {
	if p.installations()["0"] == nil && p.User.hasApp && !slices.Contains(c.IntegrationTypes, userInstall) {
		return false
	}
	if p.Channel.Guild == nil {
		if c.Contexts != nil {
			return slices.Contains(c.Contexts, botDMContext)
		}
		return c.DMPermission == nil || *c.DMPermission
	}
	needed := Permissions(parseID(c.Permissions.String()))
	if c.Permissions == "0" {
		needed = Administrator
	}
	return (c.Contexts == nil || slices.Contains(c.Contexts, guildContext)) && p.permissions().has(needed)
}
