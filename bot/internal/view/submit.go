package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// wrongAnswer tells a player what they could see for themselves about their answer, and shows it as it was read.
func (w Writer) wrongAnswer(wrong *play.WrongAnswer) Message {
	g, answer := &wrong.Game, wrong.Answer
	target := g.Target(answer)
	verdict := game.Judge(target, answer)
	title := phrase.Of("chat.wrong-answer.unfinished")
	var lines []any
	if !verdict.Changed.Empty() {
		title = phrase.Of("chat.wrong-answer.title")
		lines = append(lines, phrase.Of("chat.wrong-answer.changed", "Cells", tell.Cells(verdict.Changed)))
	}
	if !verdict.Clashes.Empty() {
		title = phrase.Of("chat.wrong-answer.title")
		clashes := phrase.Of("chat.wrong-answer.clashes", "Cells", tell.Cells(verdict.Clashes))
		if !target.Rules.Classic() {
			clashes = tell.Clashes(target.Rules, answer)
		}
		lines = append(lines, clashes)
	}
	if verdict.Blanks > 0 {
		lines = append(lines, phrase.Of("chat.wrong-answer.blanks", "Count", verdict.Blanks))
	} else {
		lines = append(lines, phrase.Of("chat.wrong-answer.mend"))
	}
	switch unit := g.PenaltyUnit(); {
	case unit == 0:
	case answer == target.Givens:
		lines = append(lines, phrase.Of("chat.wrong-answer.only-givens"))
	case wrong.Slip:
		lines = append(lines, phrase.Of("chat.wrong-answer.slip"))
	case wrong.BeforeCopy:
		lines = append(lines, copyStartsClean)
	case wrong.Repeat:
		lines = append(lines, phrase.Of("chat.wrong-answer.repeat"))
	default:
		lines = append(lines, phrase.Of("chat.wrong-answer.price", "Price", game.WrongAnswerUnits*unit))
	}
	m := w.card(title, wrongColour, w.lines(lines...))
	board := render.Board{Rules: target.Rules, Entries: answer, Marks: engine.Marks{Faults: verdict.Changed.Or(verdict.Clashes)}}
	for c := range target.Givens.Filled().AndNot(verdict.Changed).All() {
		board.Givens[c], board.Entries[c] = answer[c], engine.Blank
	}
	m.showGrid(readAs, target.Rules, answer)
	m.showBoard(board)
	m.setFooter(w.plain.Tell(tell.Game(g)))
	return m
}

var copyStartsClean = phrase.Of("chat.wrong-answer.before-copy")

func (w Writer) confirmForfeit(id game.ID) Message {
	m, seat := w.card(phrase.Of("chat.wrong-answer.forfeit-title"), wrongColour,
		phrase.Of("chat.wrong-answer.forfeit-why"),
		phrase.Of("chat.wrong-answer.forfeit-effect")), Seat{Game: id}
	m.Rows = [][]discordgo.Button{
		{seat.button(w.Say("chat.wrong-answer.forfeit-no"), blue, ActionResume)},
		{seat.button(w.Say("chat.wrong-answer.forfeit-yes"), red, ActionForfeit)},
	}
	return m
}
