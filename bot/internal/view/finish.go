package view

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// finished shows a game that is over, with its solution.
func (w Writer) finished(t play.Table, here game.GuildID) Message {
	g, o := &t.Game, t.Outcome
	seat, solved := Seat{Game: g.ID}, t.EndedOn()
	shown, label := phrase.Of("chat.finish.here-it-is"), phrase.Code("chat.finish.solution")
	if game.Unchecked(g.Board.Puzzle) {
		shown, label = phrase.Of("guest.finish.gave-up"), "guest.finish.grid"
	}
	m, row := w.card(phrase.Of("chat.finish.gave-up"), neutralColour, shown), []discordgo.Button{w.reviewButton(g.ID)}
	if !solved.Rules.IsGuest() {
		row = append(row, seat.button(w.Say("chat.button.key-steps"), grey, ActionKeySteps, 0))
	}
	if !g.IsHost() {
		m.retitle(phrase.Of("together.host-gave-up"), neutralColour)
	}
	if g.Solved() {
		m = w.card(tell.Finished(g), rightColour, w.outcomeLines(t, here))
		if o.Result.Status == game.Voided {
			m.retitle(phrase.Of("chat.finish.struck"), neutralColour)
		} else if g.Counted() {
			row = append([]discordgo.Button{w.shareButton(t, here)}, row...)
			m.addField(w.Say("chat.finish.to-paste"), w.ShareText(t))
		}
	}
	if o.Post.ID != 0 && o.Post.Guild == here && here != 0 {
		row = append(row, seat.button(w.Say("chat.button.ranking"), grey, ActionRanking))
	}
	if solved.Rules.IsGuest() {
		m.addParagraph(w.Tell(tell.About(g.Original.About)))
		m.addOriginal(g.Link())
	}
	m.showGrid(label, solved.Rules, solved.Solution)
	m.showBoard(render.Board{Rules: solved.Rules, Givens: solved.Givens, Entries: solved.Solution})
	m.setFooter(w.plain.Tell(tell.Game(g)))
	m.Rows = [][]discordgo.Button{append(row, w.practiseAgain(g)...)}
	return m
}

func (w Writer) outcomeLines(t play.Table, here game.GuildID) string {
	var lines []any
	for _, line := range tell.Outcome(&t.Game, t.Outcome, here) {
		lines = append(lines, strings.TrimSpace(line.Emoji+" "+w.Tell(line.Fact)))
	}
	return w.lines(lines...)
}
