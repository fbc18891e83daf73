package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// PointsPeriods are the periods that go by points. Buttons carry an index into it.
var PointsPeriods = []game.Period{game.Week, game.Month, game.AllTime}

// Asker is who a leaderboard was made for.
type Asker struct {
	Player
	// Alone says that nobody else sees it.
	Alone bool
	// struck says that they have solved the puzzle, and are not to be urged to.
	struck bool
}

// place says where the asker stands on a leaderboard.
func (a Asker) place(board game.Leaderboard) phrase.Phrase {
	var toThem, ofThem phrase.Code
	args := []any{"Player", a.name()}
	switch {
	case board.Own != nil && board.Own.Place > 0:
		toThem, ofThem = "chat.ranking.you.placed", "chat.ranking.player.placed"
		args = append(args, "Place", strong(phrase.Ordinal(board.Own.Place)), "Count", board.Players)
	case board.Own != nil:
		toThem, ofThem = "chat.ranking.you.listed", "chat.ranking.player.listed"
	case a.struck:
		toThem, ofThem = "chat.ranking.you.absent", "chat.ranking.player.absent"
	default:
		toThem, ofThem = "chat.ranking.you.not-yet", "chat.ranking.player.not-yet"
	}
	if a.Alone {
		return phrase.Of(toThem, args...)
	}
	return phrase.Of(ofThem, args...)
}

// Times shows the ranking of one post.
func (w Writer) Times(times play.Times, asker Asker) Message {
	post, board := times.Post, times.Leaderboard
	asker.struck = times.Struck
	title := phrase.Of("title.this-puzzle")
	if post.IsDaily() {
		title = tell.Daily(post.Day)
	}
	notes := []any{phrase.Of("chat.ranking.by-time")}
	untimed := phrase.Code("chat.ranking.untimed")
	if post.Credit.Member && post.Shuffled {
		untimed = "chat.ranking.untimed-or-had"
	} else if post.Credit.Member {
		untimed = "chat.ranking.set-or-had"
	}
	for status, note := range []phrase.Code{game.Untimed: untimed, game.TooFast: "chat.ranking.too-fast"} {
		marked := func(s game.Standing) bool { return int(s.Status) == status }
		if slices.ContainsFunc(board.Lines, marked) || board.Own != nil && marked(*board.Own) {
			notes = append(notes, phrase.Of(note))
		}
	}
	m := w.leaderboard(title, w.lines(notes...), board, asker, tell.Result, func(page int) CustomID { return rankingID(post, page) })
	if m = m.Noting(w.trackLine(post.TrackName)).Noting(w.creditLines(post.Credit, post.Puzzle.About)); times.Struck {
		return m.NotingStruck(post)
	}
	return m
}

// Points shows a server's ranking for the period that holds a day.
func (w Writer) Points(points play.Points, asker Asker) Message {
	title, period, day := phrase.Of("chat.choice.all-time"), points.Period, points.Day
	switch period {
	case game.Week:
		first := period.First(day).Date()
		title = phrase.Of("chat.ranking.week", "Day", first.Day(), "Month", month(first))
	case game.Month:
		title = seasonName(game.SeasonOf(day))
	}
	index := int64(slices.Index(PointsPeriods, period))
	summed := func(page int) CustomID { return CustomID{ActionPoints, []int64{index, int64(day), int64(page)}} }
	asker.struck = len(points.Struck) > 0
	m := w.leaderboard(title, w.Say("chat.ranking.by-points"), points.Leaderboard, asker, pointsLine, func(page int) CustomID {
		if points.Track != nil {
			return CustomID{ActionTrackPoints, append(summed(page).Args, int64(points.Track.ID))}
		}
		return summed(page)
	})
	if own := points.Overall; own != nil {
		m.addField(w.Say("chat.ranking.overall"), w.standingLine(*own, pointsLine(*own)))
	}
	if points.Track != nil {
		m.Rows = append(m.Rows, []discordgo.Button{summed(0).button(w.Say("chat.ranking.all-tracks"), grey)})
		m = m.Noting(w.trackLine(w.trackName(*points.Track)))
	}
	return m.NotingStruck(points.Struck...)
}

func rankingID(post game.Post, page int) CustomID {
	if post.IsDaily() {
		return dailyID(post, ActionDailyRanking, int64(page))
	}
	return CustomID{ActionPostRanking, []int64{int64(post.ID), int64(page)}}
}

func (w Writer) rankingButton(post game.Post) discordgo.Button {
	return rankingID(post, 0).button(w.Say("chat.button.ranking"), grey)
}

func (w Writer) leaderboard(of phrase.Phrase, rule string, board game.Leaderboard, asker Asker,
	score func(game.Standing) phrase.List, turn func(page int) CustomID,
) Message {
	title := tell.Facts(phrase.Of("chat.ranking.title"), of)
	if board.Players == 0 && asker.struck {
		return w.card(title, neutralColour, phrase.Of("chat.ranking.nobody"))
	} else if board.Players == 0 {
		return w.card(title, neutralColour, phrase.Of("chat.ranking.nobody-yet"))
	}
	var lines []any
	for _, standing := range board.Lines {
		lines = append(lines, w.standingLine(standing, score(standing)))
	}
	if own := board.Own; own != nil && !slices.Contains(board.Lines, *own) {
		lines = append(lines, "…", w.standingLine(*own, score(*own)))
	}
	m := w.card(title, neutralColour, w.lines(lines...), asker.place(board))
	if board.Pages() > 1 {
		rule = w.lines(rule, phrase.Of("chat.ranking.page", "Number", board.Page+1, "Count", board.Pages()))
		m.Rows = [][]discordgo.Button{{
			disabledIf(board.Page == 0, turn(board.Page-1).button(w.Say("chat.button.back"), grey)),
			disabledIf(board.Page+1 == board.Pages(), turn(board.Page+1).button(w.Say("chat.button.next"), blue)),
		}}
	}
	m.setFooter(rule)
	return m
}

func (w Writer) standingLine(s game.Standing, score any) string {
	return placeMark(s) + " " + w.facts(Player{s.User, s.Name}.name(), score)
}

// placeMark begins a line: a medal, a number, or the reason for neither.
func placeMark(s game.Standing) string {
	medals := []string{"🥇", "🥈", "🥉"}
	switch {
	case s.Status == game.TooFast:
		return "⚡"
	case s.Place == 0:
		return "✓"
	case s.Place <= len(medals):
		return medals[s.Place-1]
	default:
		return listMark(s.Place)
	}
}
