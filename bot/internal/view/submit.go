package view

import (
	"strings"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// WrongAnswer tells a player what they could see for themselves about their answer, and shows it as it was read.
func WrongAnswer(g *game.Game, answer engine.Grid) Message {
	target := g.Target(answer)
	verdict := game.Judge(target, answer)
	title := "Not finished yet"
	var lines []string
	if !verdict.Changed.Empty() {
		title = "Not quite right"
		lines = append(lines, "The puzzle gives something else in "+cellList(verdict.Changed)+".")
	}
	if !verdict.Clashes.Empty() {
		title = "Not quite right"
		lines = append(lines, "These cells clash: "+cellList(verdict.Clashes)+".")
	}
	if verdict.Blanks > 0 {
		lines = append(lines, "You have "+count(verdict.Blanks, "cell")+" left to fill. If you are stuck, paste the grid into /hint.")
	} else {
		lines = append(lines, "Mend it and /submit again.")
	}
	if unit := g.PenaltyUnit(); unit > 0 {
		lines = append(lines, "A wrong answer adds "+duration(game.WrongAnswerUnits*unit)+" to your time.")
	}
	m := card(title, wrongColour, strings.Join(lines, "\n"))
	board := render.Board{Entries: answer, Marks: engine.Marks{Faults: verdict.Changed.Or(verdict.Clashes)}}
	for c := range target.Givens.Filled().AndNot(verdict.Changed).All() {
		board.Givens[c], board.Entries[c] = answer[c], engine.Blank
	}
	m.showLine(readAs, answer)
	m.showBoard(board)
	m.setFooter(gameName(g))
	return m
}
