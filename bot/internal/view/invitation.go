package view

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Invitation is a shared board's post, as the game stands. It never shows more than the players have written.
func (w Writer) Invitation(g *game.Game) Message {
	b, p := &g.Board, g.Party
	m := w.card(tell.Game(g), gameColour(g), w.lines(tell.About(g.Original.About), w.standingOfParty(g)))
	if m.showGrid("chat.post.to-copy", b.Rules, b.Givens); !b.Rules.Classic() {
		m.addRulesOf(g)
	}
	picture := render.Board{Rules: b.Rules, Givens: b.Givens, Entries: b.Entries}
	switch {
	case g.Solved():
		picture.Entries = b.Final().Solution // it may have been handed in whole
		m.retitle(tell.Facts(tell.Game(g), tell.Finished(g)), rightColour)
	case g.Ended():
		m.retitle(tell.Game(g), neutralColour)
	default:
		m.setFooter(phrase.Of("together.post.small-print", "Most", game.MostPlayers))
		m.Rows = [][]discordgo.Button{{w.button("together.button.join", green, ActionJoin, int64(g.ID))}}
		if len(p.Playing()) == 0 {
			m.addLine(w.Say("together.post.nobody"))
		}
	}
	m.showBoard(picture)
	return m
}

func (w Writer) standingOfParty(g *game.Game) string {
	var lines []any
	switch {
	case g.Solved():
		lines = append(lines, w.facts(phrase.Of("together.solved-in", "Time", strong(g.Time())), tell.HelpUsed(g.Help)))
	case g.Ended():
		lines = append(lines, w.sentences(phrase.Of("together.post.given-up", "Count", g.Board.Empty().Count())))
	default:
		lines = append(lines, phrase.Of("together.post.invites", "Name", strong(tell.Seat(g.Party.Seats[0]))), progressBar(&g.Board), w.facts(tell.ExactRating(g), tell.Progress(g)))
		return w.lines(append(lines, whoPlays(g.Party))...)
	}
	for _, share := range tell.Shares(g) {
		lines = append(lines, share)
	}
	return w.lines(lines...)
}

// progressBar is full only when no cell is empty.
func progressBar(b *game.Board) string {
	const length = 10
	placed := b.Entries.Filled().Count()
	full := length * placed / (placed + b.Empty().Count())
	return strings.Repeat("▰", full) + strings.Repeat("▱", length-full)
}

func whoPlays(p *game.Party) phrase.Phrase {
	var names []any
	for _, s := range p.Playing() {
		names = append(names, tell.Seat(s))
	}
	if names == nil {
		return phrase.Phrase{}
	}
	return phrase.Of("together.playing", "Names", phrase.Commas(slices.Values(names)))
}

// InvitationGone takes the place of a post whose board has been deleted, and names nobody.
func (w Writer) InvitationGone() Message {
	return w.card(phrase.Of("together.title"), neutralColour, phrase.Of("together.refusal.gone"))
}
