package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// ActionRemind carries an index into Occasions.
const ActionRemind Action = "remind"

// Occasions are what a reminder may be set for. Buttons carry an index into it.
var Occasions = []game.Occasion{game.Never, game.OnPost, game.OnLapse}

var occasionLabels = []phrase.Code{"remind.stop", "remind.choice.posted", "remind.choice.streak"}

// Reminder says what a player has asked for, and offers the other choices. here is the server that it is shown in, or 0.
func (w Writer) Reminder(r play.Reminder, here game.GuildID) Message {
	m := Message{w: w}
	switch {
	case r.Occasion == game.Never && r.Refused:
		m = m.Noting(phrase.Of("remind.refused"))
	case r.Occasion == game.Never:
		m = m.Noting(phrase.Of("remind.off"))
	case r.Of == nil:
		m = m.Noting(phrase.Of("remind.no-daily"))
	default:
		m = m.Noting(w.reminderTerms(r))
	}
	if here == 0 && r.Occasion == game.Never {
		m = m.Noting(phrase.Of("remind.in-a-server"))
	}
	var row []discordgo.Button
	for _, i := range []int{1, 2, 0} {
		chosen := Occasions[i] == r.Occasion && (r.Occasion == game.Never || r.Guild == here)
		if !chosen && (here != 0 || Occasions[i] == game.Never) {
			row = append(row, w.button(occasionLabels[i], grey, ActionRemind, int64(i)))
		}
	}
	if row != nil {
		m.Rows = [][]discordgo.Button{row}
	}
	return m
}

func (w Writer) reminderTerms(r play.Reminder) string {
	channel := channelLink(r.Of.Channel)
	said := phrase.Text{phrase.Of("remind.on-post", "Channel", channel)}
	if r.Occasion == game.OnLapse {
		said[0] = phrase.Of("remind.on-lapse", "Channel", channel, "Count", int(game.StreakWarning.Hours()))
	}
	if r.Moved {
		said = append(said, phrase.Of("remind.moved"))
	}
	if r.Of.Paused != "" {
		said = append(said, phrase.Of("remind.paused"))
	}
	return w.lines(said, w.trackLine(r.Of.Name), small(w.Say("remind.terms")))
}

// Nudge is a reminder's direct message. It leads to the post, as a daily is played in its server.
func (w Writer) Nudge(occasion game.Occasion, p game.Prospect) Message {
	post := p.Post
	daily, channel := strong(tell.Post(post)), channelLink(post.Channel)
	text := phrase.Of("remind.posted", "Daily", daily, "Channel", channel)
	if occasion == game.OnLapse {
		text = phrase.Of("remind.lapsing", "Count", p.AtStake, "Daily", daily, "Channel", channel, "When", timestamp(p.Closes(), relative))
	}
	address := fmt.Sprintf("https://discord.com/channels/%d/%d", post.Guild, post.Channel)
	if post.Message != 0 {
		address += fmt.Sprintf("/%d", post.Message)
	}
	return Message{w: w, Content: w.Tell(text), Rows: [][]discordgo.Button{{
		{Label: w.Say("remind.go"), Style: discordgo.LinkButton, URL: address},
		w.button("remind.stop", grey, ActionRemind, 0),
	}}}
}
