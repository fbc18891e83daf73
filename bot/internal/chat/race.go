package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
)

func raceCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{Name: "race", Description: w.Say("chat.command.race.about"), ServerOnly: true, Options: entryOptions(w)},
		Run:     race,
		cost:    work.Costly,
	}
}

func race(ctx context.Context, r *Request) (view.Reply, error) {
	entry, err := r.readEntry(ctx)
	if err != nil {
		return nil, err
	}
	return r.startRace(ctx, entry)
}

func (r *Request) startRace(ctx context.Context, entry play.Entry) (view.Message, error) {
	// No progress is shown, as that would give the channel the grid before its clock starts.
	post, again, err := r.Race(ctx, r.caller, entry)
	if err != nil {
		return view.Message{}, err
	}
	return r.view.Race(post, again), nil
}

// entryOptions are those that readEntry reads.
func entryOptions(w view.Writer) []*option {
	level := &option{Type: textOption, Name: "level", Description: w.Say("guest.level-option")}
	for l := engine.Easy; l <= engine.Diabolical; l++ {
		level.Choices = append(level.Choices, &choice{Name: w.Tell(l.Heading()), Value: l.String()})
	}
	return []*option{
		{Type: textOption, Name: "puzzle", Description: w.Say("chat.option.puzzle")},
		fileOption(w),
		{Type: textOption, Name: "title", Description: w.Say("chat.option.title")},
		level,
	}
}

func (r *Request) readEntry(ctx context.Context) (play.Entry, error) {
	read, given, err := r.readOptions(ctx)
	if !given {
		err = view.Slip("chat.slip.no-puzzle")
	}
	return r.entryOf(read), err
}

// entryOf adds what the options say, if there are any.
func (r *Request) entryOf(read play.Reading) play.Entry {
	entry := play.Entry{Rules: read.Rules, About: read.About, Grid: read.Givens(), Unsure: read.Unsure.AndNot(read.Entries), Title: r.text("title"), SetterName: r.UserName}
	entry.Solution = read.Solution
	entry.Level, _ = engine.ParseLevel(r.text("level")) // Discord sends one of the choices, or none
	if setter, given := r.UserOption("setter"); given {
		entry.Setter, entry.SetterName = setter, r.UserOptionName("setter")
	}
	return entry
}
