package view

import (
	"fmt"
	"strings"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Submitted tells a player what came of their answer, and shows it as it was read.
func Submitted(post game.Post, answer engine.Grid, outcome game.Outcome) Message {
	var m Message
	if outcome.Right {
		m = rightAnswer(post, outcome)
	} else {
		m = wrongAnswer(outcome.Verdict)
	}
	board := render.Board{Entries: answer, Marks: engine.Marks{Target: outcome.Changed.Or(outcome.Clashes)}}
	for c := range post.Puzzle.Givens.Filled().AndNot(outcome.Changed).All() {
		board.Givens[c], board.Entries[c] = answer[c], engine.Blank
	}
	m.showLine(readAs, answer)
	m.showBoard(board)
	name := "A generated puzzle"
	if post.IsDaily() {
		name = dailyName(post.Day)
	}
	m.setFooter(fmt.Sprintf("%s · %s · SE %v", name, LevelName(post.Puzzle.Level()), post.Puzzle.Rating))
	return m
}

func rightAnswer(post game.Post, outcome game.Outcome) Message {
	result := outcome.Result
	title, lines := "Correct! 🎉", []string{fmt.Sprintf("Solved **%s** after it was posted.", stopwatch(result.Time))}
	if outcome.Repeat {
		title = "Correct, and already counted"
		lines[0] = fmt.Sprintf("Only your first right answer counts: **%s**.", stopwatch(result.Time))
	}
	switch {
	case !result.Ranked:
		lines = append(lines, "Its day was over, so it earns no points.")
	case post.IsDaily():
		lines = append(lines, fmt.Sprintf("You are **%s** and earned **%s**. See /leaderboard.", ordinal(outcome.Place), count(result.Points, "point")))
	case post.Guild != 0:
		lines = append(lines, fmt.Sprintf("You are **%s** on this puzzle. Only dailies earn points.", ordinal(outcome.Place)))
	}
	return card(title, rightColour, strings.Join(lines, "\n"))
}

func wrongAnswer(verdict game.Verdict) Message {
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
	return card(title, wrongColour, strings.Join(lines, "\n"))
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
