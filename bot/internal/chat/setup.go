package chat

import (
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/when"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

const risingWeek = "rising"

func setupCommand(w view.Writer) Command {
	levels := append([]*choice{{Name: w.Say("chat.choice.rising"), Value: risingWeek}}, levelChoices(w)...)
	return Command{
		Command: discord.Command{
			Name:        "setup",
			Description: w.Say("chat.command.setup.about"),
			ServerOnly:  true,
			Needs:       discord.ManageServer,
			Options: []*option{
				{
					Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: w.Say("chat.command.setup.channel"),
					Required: true, ChannelTypes: discord.PostableChannels,
				},
				{Type: textOption, Name: "time", Description: w.Say("chat.command.setup.time")},
				{Type: textOption, Name: "timezone", Description: w.Say("chat.command.setup.timezone"), Autocomplete: true},
				{Type: textOption, Name: "level", Description: w.Say("chat.command.setup.level"), Choices: levels},
				kindOption(w.Say("variant.option.rota")),
				{Type: discordgo.ApplicationCommandOptionRole, Name: "role", Description: w.Say("chat.command.setup.role")},
				{Type: discordgo.ApplicationCommandOptionBoolean, Name: "shuffle", Description: w.Say("chat.command.setup.shuffle")},
				trackOption(w.Say("chat.command.setup.track")),
				{Type: discordgo.ApplicationCommandOptionBoolean, Name: "thread", Description: w.Say("chat.command.setup.thread")},
				{Type: discordgo.ApplicationCommandOptionRole, Name: "champion", Description: w.Say("season.option.champion")},
				languageOption(w),
			},
		},
		Audience: discord.Private,
		Run:      setup,
		suggest: func(ctx context.Context, r *Request) (view.Reply, error) {
			switch r.Focused {
			case "track":
				return suggestTracks(ctx, r)
			case "kind":
				return r.view.SuggestRotas(r.text("kind")), nil
			}
			return view.Suggestions(when.SuggestZones(r.text(r.Focused), view.MaxSuggestions)), nil
		},
		actions: []action{
			{name: view.ActionStopPinging, audience: discord.InPlace, args: 1, optional: 1, needs: discord.ManageServer, run: stopPinging},
			{name: view.ActionSetUpTrack, audience: discord.InPlace, args: packedArgs, needs: discord.ManageServer, run: setUpPacked},
			{name: view.ActionSetUpSpelt, audience: discord.InPlace, args: argRota, optional: argRota - argChampion, needs: discord.ManageServer, run: setUpSpelt},
			{name: view.ActionStopCrowning, audience: discord.InPlace, args: 1, needs: discord.ManageServer, run: stopCrowning},
		},
	}
}

func setup(ctx context.Context, r *Request) (view.Reply, error) {
	channel, _ := r.ChannelOption("channel")
	if refusal, refused := r.refuseChannel(ctx, channel); refused {
		return refusal, nil
	}
	changes, err := readChanges(r)
	if err != nil {
		return r.view.Mistake(err), nil
	}
	track, err := r.Servers.SetUp(ctx, r.caller, changes)
	if which, unclear := errors.AsType[*play.WhichTrack](err); unclear {
		return r.askWhichTrack(which.Tracks, changes, r.cautions(channel)), nil
	} else if err != nil {
		return nil, err
	}
	return r.showChanged(track, r.cautions(channel)), nil
}

func (r *Request) showChanged(track play.Track, cautions view.Cautions) view.Message {
	return r.view.SettingsChanged(track, r.caller.At, r.view.Warnings(cautions, track, r.InviteLink()))
}

// refuseChannel turns down a channel that the bot could not post in. A bot user shows in the gateway's list
// of servers and in the channel's permissions. A proxy may drop either, so Discord is asked if they disagree.
func (r *Request) refuseChannel(ctx context.Context, channel discord.Channel) (view.Message, bool) {
	listed := r.Servers.HasBot(r.caller)
	switch {
	case channel.ID == 0 || !slices.Contains(discord.PostableChannels, channel.Type):
		return r.view.Notice(phrase.Of("chat.slip.channel-kind")), true
	case !listed && !channel.Computed:
		return r.view.NotAMember(r.InviteLink()), true
	case listed != channel.Computed && r.router.Client.ShutOut(ctx, channel.ID):
		return r.view.CannotSee(channel.ID, r.InviteLink()), true
	case channel.Allowed != nil && !channel.Allowed.Has(discord.PostPuzzles):
		return r.view.CannotPost(channel.ID, int64(*channel.Allowed)), true
	}
	return view.Message{}, false
}

// readChanges gives only errors that are written for the player.
func readChanges(r *Request) (c play.Changes, err error) {
	channel, _ := r.ChannelOption("channel")
	role, _ := r.RoleOption("role")
	c.Track, c.Channel, c.Role = r.text("track"), channel.ID, role.ID
	if text, given := r.Text("time"); given {
		c.At = new(game.TimeOfDay)
		if *c.At, err = when.ParseTime(text); err != nil {
			return c, err
		}
	}
	if text, given := r.Text("timezone"); given {
		if c.Zone, err = when.ParseZone(text); err != nil {
			return c, err
		}
	}
	if name, given := r.Text("level"); given {
		c.Level = new(game.Rising)
		if name != risingWeek {
			if *c.Level, err = engine.ParseLevel(name); err != nil || !slices.Contains(generator.Levels(), *c.Level) {
				return c, view.Slip("chat.slip.level")
			}
		}
	}
	if text, given := r.Text("kind"); given {
		c.Rota = new(game.Rota)
		if *c.Rota, err = game.ParseRota(text); err != nil {
			return c, err
		}
	}
	if text, given := r.Text("shuffle"); given {
		c.Shuffle = new(text == "true")
	}
	if text, given := r.Text("thread"); given {
		c.Thread = new(text == "true")
	}
	if c.Role == game.RoleID(r.Guild) { // the role of all members has the server's own ID
		return c, view.Slip("chat.slip.everyone")
	}
	if c.Language, err = readLanguage(r); err != nil {
		return c, err
	}
	c.Champion, err = readChampion(r)
	return c, err
}

func (r *Request) cautions(channel discord.Channel) (cautions view.Cautions) {
	allowed := channel.Allowed
	if allowed == nil {
		return view.Unchecked
	}
	if role, given := r.RoleOption("role"); given && !role.Mentionable && !allowed.Has(discord.MentionEveryone) {
		cautions |= view.SilentPing
	}
	if !allowed.Has(discord.ReadHistory) {
		cautions |= view.CannotReadHistory
	}
	if !allowed.Has(discord.ManageRoles) {
		cautions |= view.CannotGiveRoles
	}
	if !allowed.Has(discord.UseThreads) {
		cautions |= view.CannotThread
	}
	return cautions
}

func stopPinging(ctx context.Context, r *Request) (view.Reply, error) {
	track, err := r.Servers.StopPinging(ctx, r.caller, game.TrackID(r.args[0]))
	if err != nil {
		return nil, err
	}
	return r.view.Settings(track, r.caller.At, nil), nil
}
