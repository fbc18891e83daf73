package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Stats shows a player's record and skills.
func (w Writer) Stats(p Player, stats game.Stats, course coach.Course) Message {
	// The levels that are listed leave room in an embed for the rest.
	const mostListed = 24
	var solves, unlisted int
	var lines []any
	for i, l := range stats.Levels {
		if solves += l.Solves; i >= mostListed {
			unlisted += l.Solves
			continue
		}
		lines = append(lines, w.facts(strong(tell.Level(l.Level, l.Variety)), phrase.Of("chat.fact.solves", "Count", l.Solves)))
		if l.Best > 0 {
			lines = append(lines, w.facts(phrase.Of("chat.stats.best", "Time", l.Best), phrase.Of("chat.stats.median", "Time", l.Median), trend(l.Trend)))
		}
	}
	if unlisted > 0 {
		lines = append(lines, phrase.Of("variant.older-stats", "Count", unlisted))
	}
	title := phrase.Of("chat.stats.title")
	m := w.card(title, neutralColour, phrase.Of("chat.stats.none", "Player", p.name()))
	if solves > 0 {
		m = w.card(title, neutralColour, w.lines(
			phrase.Of("chat.stats.solved", "Player", p.name(), "Puzzles", strong(phrase.Of("chat.fact.puzzles", "Count", solves))),
			phrase.Of("chat.stats.streak", "Days", strong(phrase.Of("chat.fact.days", "Count", stats.Streak)), "Best", stats.BestStreak)),
			w.lines(lines...))
	}
	m.addSkills(p.ID, course.Skills)
	if advice := w.learnNext(course, stats.Needed); advice != "" {
		m.addField(w.Say("chat.stats.learn-next"), advice)
	}
	m.addDuelRecords(stats.Duels)
	if len(stats.Recent) > 0 {
		var bars []render.Timed
		var times []any
		for _, solve := range stats.Recent {
			bars, times = append(bars, render.Timed(solve)), append(times, phrase.Of("chat.stats.bar", "Level", solve.Level, "Time", solve.Time))
		}
		m.show(Picture{Name: "times.png", Alt: w.Say("chat.stats.chart", "Times", w.commas(times...)), PNG: render.TimesChart(w.plain, bars)})
	}
	return m
}
