package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
)

// Puzzle presents a daily or a generated puzzle.
func Puzzle(post game.Post) Message {
	p := post.Puzzle
	facts := fmt.Sprintf("**%s · SE %v** · %s\n%s",
		LevelName(p.Level()), p.Rating, count(p.Givens.Filled().Count(), "given"), levels[p.Level()].meaning)
	m := card("A fresh Sudoku", levels[p.Level()].colour, facts)
	m.setFooter("Finished? Send the grid with /submit.")
	if post.IsDaily() {
		m.lastEmbed().Title = fmt.Sprintf("%s · %s", dailyName(post.Day), post.Day.Date().Format("Mon 2 Jan"))
		m.setFooter("Finished? Send the grid with /submit. Stuck? Try /hint.")
	}
	m.showLine("To copy", p.Givens)
	m.showBoard(render.Board{Givens: p.Givens})
	m.Rows = [][]discordgo.Button{linksOut(p.Givens)}
	return m
}

// DailyAgain repeats a daily. Its description must differ from the post's, which
// is how a retried post tells whether it is in the channel already.
func DailyAgain(post game.Post) Message {
	m := Puzzle(post)
	m.lastEmbed().Description += fmt.Sprintf("\nPosted <t:%d:R>.", post.PostedAt.Unix())
	return m
}

// Pinging returns the message with a ping for the role, if there is one.
func (m Message) Pinging(role game.RoleID) Message {
	if role != 0 {
		m.Content, m.Ping = roleMention(role)+" Today's Sudoku is here.", role
	}
	return m
}

func dailyName(day game.Day) string { return fmt.Sprintf("Daily Sudoku #%d", day.Number()) }

func linksOut(g engine.Grid) []discordgo.Button {
	return []discordgo.Button{
		{Label: "Sudoku Exchange", Style: discordgo.LinkButton, URL: notation.ExchangeLink(g)},
		{Label: "SudokuPad", Style: discordgo.LinkButton, URL: notation.SudokuPadLink(g)},
	}
}

// Mistake shows an error that was written for the player, such as why a paste is not a grid.
func Mistake(err error) Message { return Notice(plain(sentence(err.Error()))) }

// Refused says what is wrong with a grid, and shows it as it was read with the cells at fault marked.
func Refused(title, why string, g engine.Grid, atFault engine.Cells) Message {
	m := card(title, wrongColour, plain(sentence(why)))
	m.showLine(readAs, g)
	m.showBoard(render.Board{Givens: g, Marks: engine.Marks{Target: atFault}})
	m.Aside = true
	return m
}

const readAs = "The grid as I read it"
