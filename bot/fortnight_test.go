package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
)

// The fortnight runs from Monday 22 March 2027. London's clocks go forward on day 7, and April begins on day 11.
// Every daily is easy: 10 points, and 10 × 5 minutes ÷ time more, rounded down, up to 10. A unit of penalty is 30s.
//
// London (09:00, shuffled) has Ann and Bob. New York (09:00, not shuffled) has Bob and Cy.
// The figures below were worked out from the rules alone, and none is computed here.
var fortnight = []struct {
	ann, bob, cy solve
	// The day's leaderboards. Each line ends in its points.
	london, newYork string
	// The streaks of Ann and Bob in London, and of Bob and Cy in New York, at the end of the day.
	streaks string
}{
	{solve{4, byKeypad}, solve{6, byTyping}, solve{10, byPosted}, "🥇 Ann · 4m · 20|🥈 Bob · 6m · 18", "🥇 Bob · 6m · 18|🥈 Cy · 10m · 15", "1 1 1 1"},
	{solve{5, byTyping}, solve{5, byCopy}, solve{3, byTyping}, "🥇 Ann · 5m · 20|🥇 Bob · 5m · 20", "🥇 Cy · 3m · 20|🥈 Bob · 5m · 20", "2 2 2 2"},
	{solve{5, withHint}, solve{6, byTyping}, solve{20, byPosted}, "🥇 Bob · 6m · 18|🥈 Ann · 6m 30s · 1 hint (+1m 30s) · 17", "🥇 Bob · 6m · 18|🥈 Cy · 20m · 12", "3 3 3 3"},
	{solve{3, byTyping}, solve{}, solve{5, byPosted}, "🥇 Ann · 3m · 20", "🥇 Cy · 5m · 20", "4 3 3 4"},
	{solve{8, withRestart}, solve{10, byTyping}, solve{4, withWrong}, "🥇 Ann · 8m · 16|🥈 Bob · 10m · 15", "🥇 Cy · 5m · 1 wrong (+1m) · 20|🥈 Bob · 10m · 15", "5 1 1 5"},
	{solve{2, byPosted}, solve{7, withCheck}, solve{}, "🥇 Bob · 7m 30s · 1 check (+30s) · 16|✓ Ann · solved · 10", "🥇 Bob · 7m 30s · 1 check (+30s) · 16", "6 2 2 5"},
	{solve{10, byCopy}, solve{12, byTyping}, solve{25, byPosted}, "🥇 Ann · 10m · 15|🥈 Bob · 12m · 14", "🥇 Bob · 12m · 14|🥈 Cy · 25m · 12", "7 3 3 1"},

	{solve{5, byTyping}, solve{0, byTyping}, solve{6, byTyping}, "🥇 Ann · 5m · 20|⚡ Bob · 0s · 10", "🥇 Cy · 6m · 18|⚡ Bob · 0s · 10", "8 4 4 2"},
	{solve{6, byTyping}, solve{1, byTyping}, solve{7, byPosted}, "🥇 Bob · 1m · 20|🥈 Ann · 6m · 18", "🥇 Bob · 1m · 20|🥈 Cy · 7m · 17", "9 5 5 3"},
	{solve{4, byCopy}, solve{5, byTyping}, solve{8, withHint}, "🥇 Ann · 4m · 20|🥈 Bob · 5m · 20", "🥇 Bob · 5m · 20|🥈 Cy · 9m 30s · 1 hint (+1m 30s) · 15", "10 6 6 4"},
	{solve{50, byTyping}, solve{60, byCopy}, solve{5, byPosted}, "🥇 Ann · 50m · 11|🥈 Bob · 1h 00m 00s · 10", "🥇 Cy · 5m · 20|🥈 Bob · 1h 00m 00s · 10", "11 2 7 5"},
	{solve{}, solve{4, byTyping}, solve{4, byPosted}, "🥇 Bob · 4m · 20", "🥇 Bob · 4m · 20|🥇 Cy · 4m · 20", "11 3 8 6"},
	{solve{5, byTyping}, solve{9, byPosted}, solve{10, byTyping}, "🥇 Ann · 5m · 20|✓ Bob · solved · 10", "🥇 Bob · 9m · 15|🥈 Cy · 10m · 15", "1 4 9 7"},
	{solve{6, byTyping}, solve{7, byTyping}, solve{6, byPosted}, "🥇 Ann · 6m · 18|🥈 Bob · 7m · 17", "🥇 Cy · 6m · 18|🥈 Bob · 7m · 17", "2 5 10 8"},
}

// Points by day. Before day 11's post, London strikes Bob's day 9, so the second row's bracket counts nowhere after that.
//
//	Ann, London    20 20 17 20 16 10 15 | 20  18  20 | 11  - 20 18
//	Bob, London    18 20 18  - 15 16 14 | 10 (20) 20 | 10 20 10 17
//	Bob, New York  18 20 18  - 15 16 14 | 10  20  20 | 10 20 15 17
//	Cy, New York   15 20 12 20 20  - 12 | 18  17  15 | 20 20 15 18
var totals = map[int]map[string][2]string{
	7: {"week": {"🥇 Ann · 118 points · 7 solved|🥈 Bob · 101 points · 6 solved", "🥇 Bob · 101 points · 6 solved|🥈 Cy · 99 points · 6 solved"}},
	10: {"month": {
		"🥇 Ann · 176 points · 10 solved|🥈 Bob · 151 points · 9 solved", "🥇 Bob · 151 points · 9 solved|🥈 Cy · 149 points · 9 solved",
	}},
	14: {
		"week":  {"🥇 Ann · 107 points · 6 solved|🥈 Bob · 87 points · 6 solved", "🥇 Cy · 123 points · 7 solved|🥈 Bob · 112 points · 7 solved"},
		"month": {"🥇 Bob · 57 points · 4 solved|🥈 Ann · 49 points · 3 solved", "🥇 Cy · 73 points · 4 solved|🥈 Bob · 62 points · 4 solved"},
		"all":   {"🥇 Ann · 225 points · 13 solved|🥈 Bob · 188 points · 12 solved", "🥇 Cy · 222 points · 13 solved|🥈 Bob · 213 points · 13 solved"},
	},
}

// solve is one player's day. With no way, they miss it.
type solve struct {
	minutes time.Duration
	way     way
}

// way does all that a player does up to their last act, which it returns.
type way func(w *world, p discordtest.Player, post discordtest.Message) (finish func())

func byKeypad(w *world, p discordtest.Player, post discordtest.Message) func() {
	s := w.sit(p, post)
	return func() { s.keyIn(s.empty()) }
}

func byTyping(w *world, p discordtest.Player, post discordtest.Message) func() {
	s := w.sit(p, post)
	return func() { s.typeIn(s.empty(), "Solved!") }
}

func submitting(w *world, p discordtest.Player, puzzle engine.Puzzle) func() {
	return func() { w.run(p, "submit", args{"solution": puzzle.Solution.String()}, "Solved!") }
}

func byCopy(w *world, p discordtest.Player, post discordtest.Message) func() {
	return submitting(w, p, w.sit(p, post).puzzle)
}

func byPosted(w *world, p discordtest.Player, post discordtest.Message) func() {
	return submitting(w, p, puzzleIn(w.t, post))
}

func withWrong(w *world, p discordtest.Player, post discordtest.Message) func() {
	w.run(p, "submit", args{"solution": begun(puzzleIn(w.t, post), 1).String()}, "adds 1m")
	return byPosted(w, p, post)
}

func withHint(w *world, p discordtest.Player, post discordtest.Message) func() {
	s := w.sit(p, post)
	for _, button := range []string{"Hint", "More", "More", "Board"} {
		s.tap(button)
	}
	return byTyping(w, p, post)
}

func withCheck(w *world, p discordtest.Player, post discordtest.Message) func() {
	s := w.sit(p, post)
	s.keyIn(engine.CellsOf(s.empty().First()))
	s.tap("Check", "Every digit so far is right")
	return byTyping(w, p, post)
}

func withRestart(w *world, p discordtest.Player, post discordtest.Message) func() {
	s := w.sit(p, post)
	s.keyIn(engine.CellsOf(s.empty().First()))
	return func() {
		w.start()
		s.keyIn(engine.CellsOf(s.empty().First()))
		s.board = w.run(p, "play", nil, s.grid().String()).Message
		s.typeIn(s.empty(), "Solved!")
	}
}

// race starts everyone at once, and finishes each after their minutes.
func (w *world) race(post discordtest.Message, players []discordtest.Player, solves ...solve) {
	finishes := map[time.Duration][]func(){}
	for i, s := range solves {
		if s.way != nil {
			finishes[s.minutes] = append(finishes[s.minutes], s.way(w, players[i], post))
		}
	}
	for minute := range time.Duration(61) {
		for _, finish := range finishes[minute] {
			finish()
		}
		w.advance(time.Minute)
	}
}

func TestAFortnightInTwoServers(t *testing.T) {
	w := newWorld(t)
	w.settings.cronEntry = "@yearly"
	goTo := func(moment time.Time) { w.advance(moment.Sub(w.now())) }
	goTo(time.Date(2027, time.March, 22, 8, 0, 0, 0, time.UTC))
	w.start()
	america := w.discord.AddGuild("New York")
	channel := america.AddChannel("daily")
	manager := america.Join(w.admin.User, discordtest.ManageServer).In(channel)
	bobAbroad, cy := america.Join(w.bob.User, 0).In(channel), america.Join(w.discord.AddUser("Cy"), 0).In(channel)
	w.run(w.admin, "setup", args{"channel": w.channel, "timezone": "London", "level": "easy"})
	w.run(manager, "setup", args{"channel": channel, "timezone": "New York", "level": "easy", "shuffle": false})

	spell := strings.NewReplacer("Ann", annAsText, "|", "\n").Replace
	inPoints := func(lines string) string { return strings.ReplaceAll(lines, "|", " points|") + " points" }
	// posted goes to a server's posting time. Running /setup wakes the scheduler without a wait for cron.
	posted := func(admin discordtest.Player, zone string, day int) discordtest.Message {
		nine := time.Date(2027, time.March, 21+day, 9, 0, 0, 0, must(time.LoadLocation(zone))(t))
		goTo(nine)
		w.run(admin, "setup", args{"channel": admin.Channel})
		return must(admin.Await(t.Context(), func(m discordtest.Message) bool {
			return m.Asker == nil && strings.Contains(m.Text(), nine.Format("Mon 2 Jan"))
		}))(t)
	}
	wantBoards := func(day int, period string, want [2]string) {
		for i, p := range []discordtest.Player{w.admin, manager} {
			if got := rankedLines(w.run(p, "leaderboard", args{"period": period}).Message); got != spell(want[i]) {
				t.Errorf("day %d, %s, in %s: got\n%s\nwant\n%s", day, period, p.Channel.Guild.Name, got, spell(want[i]))
			}
		}
	}

	var posts []discordtest.Message
	for i, d := range fortnight {
		day := i + 1
		if day == 11 {
			w.run(w.admin, "manage void", args{"user": w.bob.User, "daily": 454}, "20 points")
			w.press(w.ann, posts[8], "Ranking", spell("🥇 Ann · 6m · 18 points||You are **1st** of 1"))
		}
		posts = append(posts, posted(w.admin, "Europe/London", day))
		w.race(posts[i], []discordtest.Player{w.ann, w.bob}, d.ann, d.bob)
		if day == 13 {
			byPosted(w, w.ann, posts[11])() // a day late, which mends neither points nor streak
		}
		abroad := posted(manager, "America/New_York", day)
		if d.bob.way != nil {
			w.press(bobAbroad, abroad, "Play", "Solved!")
		}
		w.race(abroad, []discordtest.Player{cy}, d.cy)

		wantBoards(day, "today", [2]string{inPoints(d.london), inPoints(d.newYork)})
		for period, want := range totals[day] {
			wantBoards(day, period, want)
		}
		for i, p := range []discordtest.Player{w.ann, w.bob, bobAbroad, cy} {
			w.run(p, "stats", nil, "Streak: **"+strings.Fields(d.streaks)[i]+" day")
		}
	}
	wantText(t, posts[1], spell("podium**|🥇 Ann · 4m|🥈 Bob · 6m"))
	if !posts[1].Pings.Nobody() {
		t.Errorf("the podium pinged %+v", posts[1].Pings)
	}
	// Ann's twelve timed solves: 3 4 4 5 5 5 6 6 6½ 8 10 50.
	w.run(w.ann, "stats", nil, "14 puzzles", "best 11", "best 3m · median 5m 30s", "Learn next")
	w.run(w.bob, "stats", nil, "13 puzzles", "best 5")
	w.wantDailies(14)
}
