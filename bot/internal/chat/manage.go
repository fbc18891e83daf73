package chat

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

func manageCommand(w view.Writer) Command {
	subcommand := func(name, description string, options ...*option) *option {
		return &option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: description, Options: options}
	}
	forManagers := func(name view.Action, args int, run Handler) action {
		return action{name: name, audience: discord.InPlace, args: args, needs: discord.ManageServer, run: run}
	}
	track := trackOption(w.Say("chat.option.track"))
	return Command{
		Command: discord.Command{
			Name:        "manage",
			Description: w.Say("chat.command.manage.about"),
			ServerOnly:  true,
			Needs:       discord.ManageServer,
			Options: []*option{
				subcommand("status", w.Say("chat.command.manage.status"), track),
				subcommand("pause", w.Say("chat.command.manage.pause"), track),
				subcommand("resume", w.Say("chat.command.manage.resume"), track),
				subcommand("void", w.Say("chat.command.manage.void"),
					&option{Type: discordgo.ApplicationCommandOptionUser, Name: "user", Description: w.Say("chat.command.manage.user"), Required: true},
					numberOption("daily", w.Say("chat.command.manage.daily")), track,
					&option{Type: textOption, Name: "race", Description: w.Say("chat.command.manage.race"), Autocomplete: true}),
				subcommand("queue", w.Say("chat.command.manage.queue"), append(entryOptions(w), track,
					&option{Type: discordgo.ApplicationCommandOptionUser, Name: "setter", Description: w.Say("chat.command.manage.setter")})...),
				subcommand("remove", w.Say("chat.command.manage.remove"), track),
				subcommand("export", w.Say("season.option.export"), seasonOption(w.Say("season.option.export-season"))),
			},
		},
		Audience: discord.Private,
		Run:      manage,
		suggest:  suggestToManager,
		actions: []action{
			forManagers(view.ActionRemoveTrack, 2, removeTrack),
			forManagers(view.ActionQueue, 2, turnQueuePage),
			forManagers(view.ActionDequeue, 3, dequeue),
		},
	}
}

func manage(ctx context.Context, r *Request) (view.Reply, error) {
	do := r.Servers.Resume
	switch r.Subcommand {
	case "status":
		return status(ctx, r)
	case "void":
		return void(ctx, r)
	case "export":
		return export(ctx, r)
	case "queue":
		return queue(ctx, r)
	case "remove":
		track, err := r.Servers.Running(ctx, r.caller, r.text("track"))
		return r.view.ConfirmRemove(track), err
	case "pause":
		do = r.Servers.Pause
	}
	return r.showStatus(do(ctx, r.caller, r.text("track")))
}

func (r *Request) showStatus(track play.Track, err error) (view.Reply, error) {
	if err != nil {
		return nil, err
	}
	return r.view.Status(track, r.caller.At), nil
}

func suggestToManager(ctx context.Context, r *Request) (view.Reply, error) {
	if r.Focused == "season" {
		return suggestSeasons(ctx, r)
	}
	if r.Focused == "race" {
		races, err := r.Servers.RacesLike(ctx, r.caller, r.text("race"))
		return r.view.SuggestRaces(races), err
	}
	tracks, err := r.Servers.TracksLike(ctx, r.caller, r.text("track"), r.Subcommand == "void")
	return r.view.SuggestTracks(tracks), err
}

func void(ctx context.Context, r *Request) (reply view.Reply, err error) {
	var struck play.Struck
	user, _ := r.UserOption("user")
	switch race, track, day := r.text("race"), r.text("track"), r.day("daily"); {
	case race == "":
		struck, err = r.Servers.Void(ctx, r.caller, user, track, day)
	case track != "" || day != 0:
		err = view.Slip("chat.slip.race-and-daily")
	default:
		struck, err = r.Servers.VoidRace(ctx, r.caller, user, race)
	}
	return r.view.Voided(view.Player{ID: user, Name: r.UserOptionName("user")}, struck), err
}

func removeTrack(ctx context.Context, r *Request) (view.Reply, error) {
	do := r.Servers.StatusOf
	if confirmed := r.args[1] == 1; confirmed {
		do = r.Servers.Remove
	}
	return r.showStatus(do(ctx, r.caller, game.TrackID(r.args[0])))
}

func queue(ctx context.Context, r *Request) (view.Reply, error) {
	if r.text("puzzle")+r.text("file")+r.text("title")+r.text("setter")+r.text("level") == "" {
		track, err := r.Servers.Running(ctx, r.caller, r.text("track"))
		return r.view.Queue(track, 0), err
	}
	entry, err := r.readEntry(ctx)
	if err != nil {
		return nil, err
	}
	return r.enqueue(ctx, entry)
}

func (r *Request) enqueue(ctx context.Context, entry play.Entry) (view.Message, error) {
	track, err := r.Enqueue(ctx, r.ShowingWait(0, r.view.RatingUnderWay), r.text("track"), entry)
	if err != nil {
		return view.Message{}, err
	}
	return r.view.Enqueued(track, r.caller.At), nil
}

func turnQueuePage(ctx context.Context, r *Request) (view.Reply, error) {
	track, err := r.Servers.StatusOf(ctx, r.caller, game.TrackID(r.args[0]))
	return r.view.Queue(track, int(r.args[1])), err
}

func dequeue(ctx context.Context, r *Request) (view.Reply, error) {
	track, dropped, err := r.Servers.Dequeue(ctx, r.caller, game.TrackID(r.args[0]), game.QueuedID(r.args[2]))
	return r.view.Dequeued(track, int(r.args[1]), dropped), err
}
