package view

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// largestSheet is in bytes, and leaves room under Discord's 10 MiB.
const largestSheet = 9 << 20

// Sheet is a server's results on their way into a CSV file.
type Sheet struct {
	w      Writer
	season game.Season
	text   bytes.Buffer
	csv    *csv.Writer
	// said remembers the few phrases that every row repeats.
	said map[phrase.Code]string
	rows int
	full bool
}

var sheetColumns = []phrase.Code{
	"sheet.date", "sheet.daily", "sheet.race", "sheet.track", "sheet.level", "sheet.place", "sheet.player", "sheet.user",
	"sheet.result", "sheet.seconds", "sheet.penalty", "sheet.hints", "sheet.checks", "sheet.wrong", "sheet.points",
}

var sheetStatuses = map[game.Status]phrase.Code{
	game.Placed: "sheet.placed", game.Untimed: "sheet.untimed", game.TooFast: "sheet.too-fast", game.Late: "sheet.late", game.Voided: "sheet.voided",
}

// NewSheet starts the file of a season, or with 0 of all.
func (w Writer) NewSheet(season game.Season) *Sheet {
	s := &Sheet{w: w, season: season, said: map[phrase.Code]string{}}
	s.text.WriteString("\ufeff") // without it, Excel reads the system's code page
	s.csv = csv.NewWriter(&s.text)
	s.csv.UseCRLF = true
	var heads []any
	for _, code := range sheetColumns {
		heads = append(heads, s.say(code))
	}
	s.write(heads...)
	return s
}

func (s *Sheet) say(code phrase.Code) string {
	if s.said[code] == "" {
		s.said[code] = s.w.plain.Say(code)
	}
	return s.said[code]
}

func (s *Sheet) write(values ...any) {
	record := make([]string, len(values))
	for i, value := range values {
		record[i] = s.w.plain.Tell(value)
	}
	_ = s.csv.Write(record) // a buffer takes every write
	s.csv.Flush()
}

// Add appends a post's solves, and reports whether there is room for more.
func (s *Sheet) Add(post game.Post, solves []game.Standing) bool {
	date, level := game.DayOf(post.PostedAt.UTC()), s.w.plain.Tell(tell.Facts(post.Puzzle.Level(), tell.Variety(post.Puzzle.Variety())))
	var daily, track any = "", ""
	if post.IsDaily() {
		date, daily, track = post.Day, post.Day.Number(), asCell(s.w.trackName(game.Track{Name: post.TrackName}))
	}
	for _, r := range solves {
		if s.full = s.text.Len() > largestSheet; s.full {
			return false
		}
		var name string
		if r.Name != "" {
			name = asCell(s.w.plain.Tell(tell.Player(r.User, r.Name)))
		}
		seconds := unlessZero(int(r.Time / time.Second))
		if r.Status == game.Untimed {
			seconds = ""
		}
		// Excel would round a bare ID to 15 digits.
		s.write(date.String(), daily, unlessZero(post.Race), track, level, unlessZero(r.Place), name, Player{ID: r.User}.name(),
			s.say(sheetStatuses[r.Status]), seconds, int(r.Penalty/time.Second), r.Hints, r.Checks, r.Wrong, r.Points)
		s.rows++
	}
	return true
}

func unlessZero(n int) any {
	if n == 0 {
		return ""
	}
	return n
}

var (
	// notText begins a cell that a spreadsheet would take for a formula, a number, a date or a truth value.
	notText = regexp.MustCompile(`(?i)^([\pN\pP\p{Sm}\p{Sc}]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*[ ./-]*\d)`)
	// laterCell begins another where the list separator is a semicolon, whatever is quoted.
	laterCell = regexp.MustCompile(`;([ "]*[-=+@＝＋－＠])`)
)

// asCell keeps a user's text text, with the apostrophe by which spreadsheets mark that.
func asCell(text string) string {
	if notText.MatchString(text) {
		text = "'" + text
	}
	return laterCell.ReplaceAllString(text, ";'$1")
}

// Message hands the file over.
func (s *Sheet) Message() Message {
	if s.rows == 0 {
		return s.w.Notice(phrase.Of("sheet.empty"))
	}
	name, said := "results.csv", phrase.Of("sheet.here", "Count", s.rows)
	if s.season != 0 {
		name = strings.Replace(name, ".", s.season.First().Date().Format("-2006-01."), 1)
	}
	if s.full {
		said = phrase.Of("sheet.full", "Count", s.rows)
	}
	m := s.w.Notice(said)
	m.Files = []File{{Name: name, ContentType: "text/csv; charset=utf-8", Description: s.say("sheet.about"), Data: s.text.Bytes()}}
	return m
}
