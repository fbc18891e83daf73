package view

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	events "github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
)

var english = NewWriter(words.English)

// fitted checks a message against Discord's limits and returns its text.
func fitted(t *testing.T, m Message) string {
	t.Helper()
	var all strings.Builder
	fit := func(text string, limit int) {
		if all.WriteString(text + "\n"); text == "" || utf8.RuneCountInString(text) > limit {
			t.Errorf("this is empty or over %d characters: %q", limit, text)
		}
	}
	for _, embed := range m.Embeds {
		if embed.Title != "" {
			fit(embed.Title, 256)
		}
		fit(embed.Description, 4096)
		for _, field := range embed.Fields {
			fit(field.Name, 256)
			fit(field.Value, 1024)
		}
		if embed.Footer != nil {
			fit(embed.Footer.Text, 2048)
		}
	}
	text := all.String()
	fit(text, 6000)
	for _, picture := range m.Pictures {
		fit(picture.Alt, 1024)
	}
	for _, button := range slices.Concat(m.Rows...) {
		fit(button.Label, 80)
		if button.URL != "" {
			fit(button.URL, 512)
		} else {
			fit(button.CustomID, 100)
		}
	}
	return text
}

func TestTheLargestMessagesFitAndSayWhatMatters(t *testing.T) {
	profile := game.Profile{Rating: 104, Hardest: strings.Repeat("x", 80)}
	for i := range 300 {
		name := strings.Repeat(string(rune('A'+i%26)), 40)
		profile.Path = append(profile.Path, game.PathStep{Technique: name, Rating: engine.Rating(10 + i%95)})
	}
	board := game.Leaderboard{Players: 1e6, Own: &game.Standing{Place: 112, User: 7, Result: game.Result{Time: 25 * time.Hour, Help: game.Help{Wrong: 2}}}}
	stats := game.Stats{Needed: map[string]int{"x-wing": 2, "swordfish": 2, "": 9}}
	for place := range game.PageLines {
		board.Lines = append(board.Lines, game.Standing{Place: place + 1, Name: strings.Repeat("@", 99), Result: game.Result{Points: 1e6}, Solves: 1e4})
		stats.Recent = append(stats.Recent, slices.Repeat([]game.Solve{{Level: engine.Diabolical, Time: 9999 * time.Hour}}, 3)...)
	}
	ones := engine.Grid(slices.Repeat([]engine.Digit{1}, engine.CellCount))
	post := game.Post{Day: 20454, Puzzle: game.Puzzle{Rating: 42}}
	played := game.NewAttempt(7, post)
	played.ID, played.Board.Entries = 1<<62, ones
	played.Board.Log = events.Log{{ID: events.ID{Source: 1 << 63, Number: 1 << 62}, By: events.Player(played.User), Kind: events.FillMarks}}

	for want, m := range map[string]Message{
		"Diabolical · at least SE 10.4":         english.rating(engine.Grid{}, profile, ""),
		"Master or harder · at least SE 6.5":    english.rating(engine.Grid{}, game.Profile{Rating: 65}, ""),
		"at least SE 9.3":                       english.RatingUnderWay(play.Wait{AtLeast: 93}),
		"behind 2 others":                       english.RatingUnderWay(play.Wait{Ahead: 2}),
		"**112.** <@7> · 25h 00m 00s · 2 wrong": english.Times(play.Times{Post: post, Leaderboard: board}, Asker{}),
		"**X-Wing**, which 2 recent hints":      english.Stats(Player{ID: 7}, stats, coach.Course{}),
		"These clash":                           english.Table(play.Table{Game: played}, game.Keypad{Focus: 90, Pencil: true}, 0),
		"Diabolical  60 90m  10m  300s":         english.Help(2),
		"**112th** of 1000000":                  english.Points(play.Points{Period: game.AllTime, Day: post.Day, Leaderboard: board}, Asker{}),
		"r1c7 and 74 more":                      english.wrongAnswer(&play.WrongAnswer{Game: played, Answer: ones}),
		"Daily Sudoku #1 · Thu 1 Jan":           english.Puzzle(post),
		`r1c1 \*clashes\*.`:                     english.badGrid(&play.BadGrid{Diagnosis: engine.Refuse(engine.CauseConflict, "grid.clashes", "Clashes", "r1c1 *clashes*")}),
		"SE 9.0 and up":                         english.Help(1),
	} {
		if text := fitted(t, m); !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestALeaderboardExplainsTheMarkOnTheCallersOwnLine(t *testing.T) {
	for status, want := range map[game.Status]string{game.Untimed: "✓ solved the posted grid", game.TooFast: "⚡ is too fast"} {
		board := game.Leaderboard{Players: 11, Lines: []game.Standing{{Place: 1}}, Own: &game.Standing{User: 7, Result: game.Result{Status: status}}}
		if text := fitted(t, english.Times(play.Times{Leaderboard: board}, Asker{})); !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestLongTextIsPagedAndNotCut(t *testing.T) {
	for _, unit := range []string{"If r1c2 is 5, then r1c3 is not. ", "a line\n", "→"} {
		text := strings.TrimSpace(strings.Repeat(unit, 2000))
		parts := paginate(text, 100)
		for _, part := range parts {
			if len(part) > 100 || !utf8.ValidString(part) || !strings.HasSuffix(part, strings.TrimSpace(unit)) {
				t.Fatalf("bad page %q", part)
			}
		}
		if whole := strings.Count(strings.Join(parts, " "), strings.TrimSpace(unit)); whole != 2000 {
			t.Errorf("%d of 2000 %q are left", whole, unit)
		}
	}
}

func FuzzCustomIDsRoundTrip(f *testing.F) {
	for _, seed := range []string{"", "rate", "hint:12:-1", "hint:", "hint:99999999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		id, _ := ParseCustomID(text)
		if again, ok := ParseCustomID(id.String()); !ok || again.Action != id.Action || !slices.Equal(again.Args, id.Args) {
			t.Errorf("%q reads as %v, then as %v", text, id, again)
		}
	})
}

func TestAButtonCarriesAWholePuzzleID(t *testing.T) {
	for _, puzzle := range []engine.PuzzleID{0, 1<<63 - 1} {
		text := english.Rated(play.Rated{ID: puzzle, Profile: game.Profile{Rating: 12}}).Rows[0][0].CustomID
		if id, _ := ParseCustomID(text); !slices.Equal(id.Args, []int64{int64(puzzle)}) {
			t.Errorf("%v came back from %s as %v", puzzle, text, id.Args)
		}
	}
}

func TestDurationsNameTheirUnits(t *testing.T) {
	for seconds, want := range map[int]string{0: "0s", 14: "14s", 120: "2m", 247: "4m 07s", 3847: "1h 04m 07s"} {
		if got := english.Tell(time.Duration(seconds) * time.Second); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
