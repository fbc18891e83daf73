package view

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// StatusChecked is Status with what Discord now says is amiss, given what the bot is allowed in the track's channel.
func (w Writer) StatusChecked(t play.Track, now time.Time, c Cautions, allowed int64) Message {
	if t.Crown.Refusal != "" { // which says more
		c &^= CannotGiveRoles | NoChampionRole
	}
	if t.ThreadRefusal == game.ThreadNotAllowed {
		c &^= CannotThread
	}
	var warnings []string
	if running := t.Paused == "" || t.Paused == game.PausedByManager; running && c&NoChannel != 0 {
		warnings = append(warnings, w.Say("links.site.no-channel"))
	} else if running && c&CannotPostThere != 0 {
		warnings = append(warnings, w.CannotPost(t.Channel, allowed).Content)
	}
	if c&NoPingRole != 0 {
		warnings = append(warnings, w.Say("links.site.no-role"))
	}
	if c&NoChampionRole != 0 {
		warnings = append(warnings, w.Say("season.role.deleted"))
	}
	return w.status(t, now, append(warnings, w.Warnings(c, t, "")...))
}

// WithLinks adds those of the operator's addresses that are set.
func (m Message) WithLinks(privacy, report string) Message {
	last := &m.Rows[len(m.Rows)-1]
	for i, label := range []phrase.Code{"links.privacy", "links.report"} {
		if address := []string{privacy, report}[i]; address != "" {
			*last = append(*last, discordgo.Button{Label: m.w.Say(label), Style: discordgo.LinkButton, URL: address})
		}
	}
	return m
}
