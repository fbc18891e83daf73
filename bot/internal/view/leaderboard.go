package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine/game"
)

// LeaderboardLines is how many players a leaderboard lists.
const LeaderboardLines = 10

// Leaderboard shows a server's ranking for the period that holds a day, with the caller's own place.
func Leaderboard(period game.Period, day game.Day, board game.Leaderboard) Message {
	title, rule := "All time", "Ranked by points from dailies"
	switch period {
	case game.Today:
		title, rule = dailyName(day), "Ranked by time since the post"
	case game.Week:
		title = "Week of " + period.First(day).Date().Format("2 January")
	case game.Month:
		title = day.Date().Format("January 2006")
	}
	title = "Leaderboard · " + title
	if board.Players == 0 {
		return card(title, neutralColour, "Nobody is on it yet. Solve the /daily and /submit it to be first!")
	}

	var lines []string
	for _, standing := range board.Top {
		lines = append(lines, standingLine(period, standing))
	}
	own := "You are not on it yet. Solve the /daily and /submit it."
	if board.Own.Place > 0 {
		own = fmt.Sprintf("You are **%s** of %d.", ordinal(board.Own.Place), board.Players)
		if !slices.Contains(board.Top, board.Own) {
			lines = append(lines, "…", standingLine(period, board.Own))
		}
	}
	m := card(title, neutralColour, strings.Join(lines, "\n"), own)
	m.setFooter(rule)
	return m
}

func standingLine(period game.Period, s game.Standing) string {
	// The bold keeps Discord from renumbering the lines as a list.
	line := fmt.Sprintf("**%d.** <@%d> · ", s.Place, s.User)
	if period == game.Today {
		line += stopwatch(s.Time)
		if s.Wrong > 0 {
			line += fmt.Sprintf(" · %d wrong", s.Wrong)
		}
	} else {
		line += fmt.Sprintf("%s · %d solved", count(s.Points, "point"), s.Solves)
	}
	if medals := []string{"🥇", "🥈", "🥉"}; s.Place <= len(medals) {
		line = medals[s.Place-1] + " " + line
	}
	return line
}
