package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// gamesOnPage leaves a row for turning the page, and one for new games.
const gamesOnPage = 6

// Games lists a page of a player's open games, and offers the ways to start one.
func (w Writer) Games(open []play.Listed, page int, inServer bool) Message {
	m := w.card(phrase.Of("chat.games.start-title"), neutralColour, phrase.Of("chat.games.start"))
	if pages := slices.Collect(slices.Chunk(open, gamesOnPage)); len(pages) > 0 {
		page = max(0, min(page, len(pages)-1))
		var lines []any
		var buttons []discordgo.Button
		for i, g := range pages[page] {
			numbered := func(name any) string {
				return w.Say("chat.fact.numbered", "Number", page*gamesOnPage+i+1, "Item", name)
			}
			lines = append(lines, strong(numbered(tell.Game(&g.Game))),
				w.facts(tell.Whereabouts(&g), phrase.Of("chat.games.used", "When", timestamp(g.Used, relative))))
			buttons = append(buttons, Seat{Game: g.ID}.button(numbered(kindName(&g.Game)), blue, ActionResume))
		}
		m = w.card(phrase.Of("chat.games.title"), neutralColour, w.lines(lines...))
		m.setFooter(phrase.Of("chat.games.start-another"))
		m.Rows = slices.Collect(slices.Chunk(buttons, 2))
		m.addNewerOlder(page, len(pages), ActionListGames)
	}
	row := []discordgo.Button{w.button("chat.games.empty-grid", grey, ActionNewDraft)}
	if inServer {
		row = []discordgo.Button{w.button("chat.games.todays-daily", green, ActionPlayDaily, 0), row[0]}
	}
	m.addParagraph(w.Say("course.fitting-offer", "Button", strong(phrase.Of("course.fitting"))))
	m.Rows = append(m.Rows, append(row, w.fittingButton(green)))
	return m
}

func kindName(g *game.Game) phrase.Phrase {
	if g.Day != 0 {
		return phrase.Of("chat.games.daily")
	}
	return phrase.Of([...]phrase.Code{
		game.Posted: "chat.games.race", game.Pasted: "title.pasted", game.Practice: "chat.games.practice", game.Draft: "chat.games.draft",
		game.Together: "together.title", game.Duelled: "duel.title",
	}[g.Kind])
}
