package view

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

func (w Writer) shareButton(t play.Table, here game.GuildID) discordgo.Button {
	action := ActionShare
	if post := t.Outcome.Post; post.Guild == here && post.Thread != game.NoThread && post.Message != 0 {
		action = ActionShareInThread
	}
	return Seat{Game: t.ID}.button(w.Say("chat.button.share"), green, action)
}

// ShareText is a few lines about a solve, to paste anywhere. It has no markup, nothing that a user wrote, and no digit of the grid.
func (w Writer) ShareText(t play.Table) string {
	g, o := &t.Game, t.Outcome
	name, result := phrase.Of("chat.share.puzzle"), tell.Headline(t)
	if day := cmp.Or(o.Post.Day, g.Day); day != 0 {
		name = tell.Daily(day)
	} else if o.Post.Race != 0 {
		name = phrase.Of("chat.share.race", "Number", o.Post.Race)
	}
	if o.Result.Status == game.Late {
		result = phrase.Of("chat.share.late", "Result", result)
	}
	text := w.lines(w.facts(name, tell.LevelOf(g.Original)), "⏱️ "+w.Tell(result), "💡 "+w.Tell(tell.HelpOrNone(g.Help)))
	if streak := w.Tell(tell.Streak(t)); streak != "" {
		return w.lines(text, "🔥 "+streak)
	}
	return text
}

// SharedIn says where a card has gone.
func (w Writer) SharedIn(channel game.ChannelID) Message {
	return w.Notice(phrase.Of("chat.share.sent", "Channel", channelLink(channel)))
}

// KeptPrivate notes on a message for the channel that Discord will show it to its player alone.
func (m Message) KeptPrivate() Message {
	return m.Noting(small(m.w.Say("chat.share.kept-private")))
}

// CouldNotShare offers another way when a card did not reach its thread.
func (w Writer) CouldNotShare(id game.ID) Message {
	m, seat := w.Notice(phrase.Of("chat.share.failed")), Seat{Game: id}
	m.Rows = [][]discordgo.Button{{
		seat.button(w.Say("chat.share.try-again"), green, ActionShareInThread), seat.button(w.Say("chat.share.here"), grey, ActionShare),
	}}
	return m
}

// ShareCard tells the channel about a solve. It shows no digit of the grid.
func (w Writer) ShareCard(t play.Table, here game.GuildID, name string) Message {
	png, alt := tell.Card(w.plain, t, here)
	return Message{
		w:        w,
		Content:  w.Say("chat.share.solved", "Player", Player{t.User, name}.name(), "Puzzle", strong(tell.Game(&t.Game))),
		Pictures: []Picture{{Name: "solved.png", Alt: alt, PNG: png}},
	}
}
