package view

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

var lateSolves = phrase.Of("chat.archive.late-solves")

// Daily shows a daily again. One from the archive is for the asker alone.
func (w Writer) Daily(d play.Daily, now time.Time) Message {
	if d.Struck || d.Over {
		w = w.Own()
	}
	m := w.DailyAgain(d.Post)
	if d.Struck {
		m = m.NotingStruck(d.Post)
	}
	if !d.Over {
		return m.NotingMissed(d.Post.Day, d.Track, now)
	}
	m.setFooter(scaleOf(d.Post.Puzzle), w.sentences(phrase.Of("chat.archive.over"), lateSolves))
	m.Aside = true
	return m
}

func (w Writer) archiveButton(track game.TrackID) discordgo.Button {
	return w.button("chat.button.missed", grey, ActionArchive, int64(track))
}

// withArchive offers the way to a track's past dailies.
func (m Message) withArchive(track game.TrackID) Message {
	m.Rows = append(m.Rows, []discordgo.Button{m.w.archiveButton(track)})
	return m
}

// Archive lists the dailies that a player has missed, each with a button that opens it.
func (w Writer) Archive(a play.Archive) Message {
	title := phrase.Of("chat.archive.title")
	if a.Total == 0 {
		return w.card(title, neutralColour, phrase.Of("chat.archive.none")).Noting(w.trackLine(a.Track.Name))
	}
	var lines []any
	var buttons []discordgo.Button
	for _, missed := range a.Missed {
		post, style := missed.Post, blue
		facts := []any{strong(w.DailyNumber(post)), shortDate(post.Day), tell.LevelOf(post.Puzzle)}
		if missed.Begun {
			facts = append(facts, phrase.Of("chat.archive.begun"))
		}
		if post.Day == a.Live {
			facts, style = append(facts, strong(phrase.Of("chat.archive.live"))), green
		}
		lines, buttons = append(lines, w.facts(facts...)), append(buttons, playDailyButton(w.DailyNumber(post), style, post))
	}
	m := w.card(title, neutralColour, w.lines(lines...))
	m.setFooter(w.sentences(phrase.Of("chat.archive.total", "Count", a.Total), lateSolves))
	m.Rows = slices.Collect(slices.Chunk(buttons, 4))
	m.addNewerOlder(a.Page, a.Pages(), ActionArchivePage, int64(a.Track.ID))
	return m.Noting(w.trackLine(a.Track.Name))
}
