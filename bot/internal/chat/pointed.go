package chat

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
)

// These entries of a message's Apps menu do what /race, /together and /manage queue do with its puzzle.

func raceOnMessage(w view.Writer) Command {
	return inServers(messageCommand(w.Say("link.on-message.race"), discord.Public, func(ctx context.Context, r *Request, read play.Reading) (view.Message, error) {
		return r.startRace(ctx, r.entryOf(read))
	}))
}

func togetherOnMessage(w view.Writer) Command {
	return inServers(messageCommand(w.Say("link.on-message.together"), discord.Public, func(ctx context.Context, r *Request, read play.Reading) (view.Message, error) {
		read.ToShare = true
		return sharing.on(ctx, r, read)
	}))
}

func queueOnMessage(w view.Writer) Command {
	c := inServers(messageCommand(w.Say("link.on-message.queue"), discord.Private, func(ctx context.Context, r *Request, read play.Reading) (view.Message, error) {
		m, err := r.enqueue(ctx, r.entryOf(read))
		if errors.Is(err, play.ErrNeedsLevel) {
			return r.view.AskLevel(r.Files.Keep(r.caller, read)), nil
		}
		return m, err
	}))
	c.Needs = discord.ManageServer
	c.actions = []action{{name: view.ActionQueueAt, audience: discord.InPlace, args: 2, needs: discord.ManageServer, cost: work.Costly, run: queueAtLevel}}
	return c
}

func queueAtLevel(ctx context.Context, r *Request) (view.Reply, error) {
	read, err := r.Files.Recall(play.ReadingID(r.args[0]))
	if err != nil || r.args[1] < int64(engine.Easy) || r.args[1] > int64(engine.Diabolical) {
		return nil, play.ErrStale
	}
	entry := r.entryOf(read)
	entry.Level = engine.Level(r.args[1])
	return r.enqueue(ctx, entry)
}

func inServers(c Command) Command {
	c.ServerOnly = true
	return c
}
