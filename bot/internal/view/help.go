package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// helpPages each fit a phone's screen. Buttons carry an index into it.
var helpPages = []struct {
	label phrase.Code
	page  func(Writer) Message
}{
	{"chat.help.how-to-play", Writer.howToPlay},
	{"chat.help.ratings", Writer.aboutRatings},
	{"chat.help.scoring", Writer.aboutScoring},
	{"chat.help.tracks", Writer.aboutTracks},
}

// Help returns a page of the help, with buttons for the others.
func (w Writer) Help(number int) Message {
	number = max(0, min(number, len(helpPages)-1))
	m := helpPages[number].page(w)
	var others []discordgo.Button
	for i, other := range helpPages {
		if i != number {
			others = append(others, w.button(other.label, grey, ActionHelpPage, int64(i)))
		}
	}
	m.Rows = [][]discordgo.Button{others, {w.button("chat.help.example", blue, ActionRateExample)}}
	return m
}

func (w Writer) howToPlay() Message {
	m := w.card(phrase.Of("chat.help.how-to-play"), neutralColour,
		phrase.Of("chat.help.rule"),
		phrase.Of("chat.help.playing", "Play", term("chat.button.play"), "Type", term("chat.button.type"), "Hint", term("chat.button.hint")))
	use := func(what phrase.Code, commands ...any) phrase.Phrase {
		for i, command := range commands {
			commands[i] = strong(command)
		}
		return phrase.Of("chat.fact.labelled", "Label", w.commas(commands...), "Value", phrase.Of(what))
	}
	m.addField(w.Say("chat.help.commands"), w.lines(
		use("chat.help.use.daily", "/daily"),
		use("remind.use", "/remind"),
		use("chat.help.use.play", "/play"),
		use("chat.help.use.submit", "/submit"),
		use("chat.help.use.hint", "/hint", "/learn"),
		use("review.help", "/review"),
		use("chat.help.use.leaderboard", "/leaderboard", "/stats"),
		use("chat.help.use.generate", "/generate", "/race"),
		use("together.help", "/together"),
		use("duel.help", "/duel"),
		use("chat.help.use.rate", "/rate"),
		use("chat.help.use.setup", "/setup", "/manage"),
		use("chat.help.use.forget", "/forget")))
	m.addField(w.Say("chat.help.pictures-title"), w.Say("chat.help.pictures", "Apps", term("chat.help.term.apps")))
	m.addField(w.Say("chat.help.ratings"), w.sentences(aboutSE, phrase.Of("chat.help.ratings-in-brief")))
	return m
}

// term is the name of a button, or a word that the sentence around it defines.
func term(name phrase.Code) phrase.Strong { return strong(phrase.Of(name)) }

func (w Writer) aboutRatings() Message {
	var bands []any
	for level := engine.Easy; level <= engine.Diabolical; level++ {
		bands = append(bands, phrase.Of("chat.help.band", "Level", strong(level.Heading()), "Band", Band(level), "Meaning", meaning(level)))
	}
	m := w.card(phrase.Of("chat.help.ratings-title"), neutralColour, w.sentences(aboutSE, phrase.Of("chat.help.hardest-step")), w.lines(bands...))
	m.addField(w.Say("chat.help.missed-title"), w.lines(
		w.labelled("chat.help.term.effort", phrase.Of("chat.help.effort")),
		w.labelled("chat.help.term.spotting", phrase.Of("chat.help.spotting")),
		w.labelled("chat.help.term.shades", phrase.Of("chat.help.shades"))))
	return m
}

func (w Writer) aboutTracks() Message {
	m := w.card(phrase.Of("chat.help.tracks-title"), neutralColour,
		phrase.Of("chat.help.about-tracks", "Count", game.MaxTracks, "Tracks", term("chat.help.term.tracks"), "Track", term("chat.help.term.track")),
		w.sentences(phrase.Of("chat.help.archive", "Command", term("chat.help.term.daily-number"), "Missed", term("chat.button.missed")), lateSolves),
		phrase.Of("chat.help.race", "Command", strong("/race")))
	m.addField(w.Say("chat.help.managers-title"), w.lines(
		w.labelled("chat.help.term.setup-track", phrase.Of("chat.help.use.setup-track")),
		w.labelled("chat.help.term.setup-thread", phrase.Of("chat.help.use.setup-thread")),
		w.labelled("chat.help.term.setup-champion", phrase.Of("chat.help.use.setup-champion")),
		w.labelled("chat.help.term.manage-export", phrase.Of("chat.help.use.manage-export")),
		w.labelled("chat.help.term.manage-queue", phrase.Of("chat.help.use.manage-queue", "Count", game.MaxQueued)),
		w.labelled("chat.help.term.manage-remove", phrase.Of("chat.help.use.manage-remove")),
		w.labelled("chat.help.term.manage-void", phrase.Of("chat.help.use.manage-void"))))
	return m
}

func (w Writer) aboutScoring() Message {
	table := [][]string{{
		w.Say("chat.help.column.level"), w.Say("chat.help.column.points"),
		w.Say("chat.help.column.par"), w.Say("chat.help.column.unit"), w.Say("chat.help.column.floor"),
	}}
	for level := engine.Easy; level <= engine.Diabolical; level++ {
		r := game.RulesFor(level)
		table = append(table, []string{
			w.Tell(level.Heading()), fmt.Sprint(r.Points),
			w.Say("duration.minutes", "Minutes", r.Par.Minutes()), w.Tell(r.Penalty), w.Say("duration.seconds", "Seconds", r.Floor.Seconds()),
		})
	}
	return w.card(phrase.Of("chat.help.scoring"), neutralColour,
		phrase.Of("chat.help.points", "Points", term("chat.help.term.points"), "Par", term("chat.help.term.par")),
		phrase.Of("chat.help.seasons", "Command", term("chat.help.term.leaderboard-season")),
		phrase.Of("chat.help.penalties", "Units", term("chat.help.term.units"), "Count", game.WrongAnswerUnits),
		w.lines(phrase.Of("chat.help.floor", "Floor", term("chat.help.term.floor")), codeBlock(aligned(table))), phrase.Of("variant.help"))
}
