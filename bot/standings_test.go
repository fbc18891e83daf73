package bot

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func wantAbsent(t *testing.T, m discordtest.Message, unwanted ...string) {
	t.Helper()
	for _, text := range unwanted {
		if strings.Contains(m.Text(), text) {
			t.Errorf("%q is in:\n%s", text, m.Text())
		}
	}
}

// solveAfter plays a post to its finish screen.
func (w *world) solveAfter(d time.Duration, p discordtest.Player, post discordtest.Message, wanted ...string) *sitting {
	w.t.Helper()
	s := w.sit(p, post)
	w.advance(d)
	s.typeIn(s.empty(), wanted...)
	return s
}

func TestNamesAreTextAndFollowARename(t *testing.T) {
	w := startWorld(t)
	post := w.withDaily()
	w.solveAfter(2*time.Minute, w.ann, post)
	bob := w.solveAfter(3*time.Minute, w.bob, post)
	wantAbsent(t, w.run(w.admin, "leaderboard", nil, "🥇 "+annAsText, "🥈 Bob", "Admin is not on it").Message, "<@", "You")

	const renamed = `\# \[a\]\(b\) \:joy\:`
	w.guild.SetNick(w.bob.User, "# [a](b)\n\u202e:joy:")
	w.run(w.admin, "stats", args{"user": w.bob.User}, renamed+" has solved")
	w.run(w.bob, "leaderboard", args{"period": "week"}, "🥈 "+renamed, renamed+" is **2nd**")
	w.press(w.bob, bob.board, "Share", renamed+" solved")
	w.run(w.bob.User.InDM(), "stats", nil, "Bob has solved")
	w.press(w.ann, post, "Ranking", "🥈 "+renamed, "You are **1st**")

	w.advance(24 * time.Hour)
	next := w.awaitDaily("Tue 5 Jan")
	if wantText(t, next, "🥇 "+annAsText+" · 2m\n🥈 "+renamed+" · 3m"); !next.Pings.Nobody() {
		t.Errorf("the podium pinged %+v", next.Pings)
	}
}

func TestANameIsForgottenAndOneNeverStoredIsMentioned(t *testing.T) {
	w := startWorld(t)
	post := w.withDaily()
	w.solveAfter(2*time.Minute, w.ann, post)
	w.solveAfter(3*time.Minute, w.bob, post)
	w.press(w.ann, w.run(w.ann, "forget", nil).Message, "Delete everything", "Done")
	w.run(w.ann, "help", nil)
	wantAbsent(t, w.run(w.admin, "leaderboard", nil, "🥇 Bob").Message, "everyone")

	// Taking the names away leaves what a database from before they were kept holds.
	w.stop()
	db := must(sql.Open("sqlite", w.path))(t)
	var stored string
	if err := db.QueryRow(`SELECT group_concat(name) FROM names`).Scan(&stored); err != nil || stored != "Bob" {
		t.Errorf("the stored names are %q (%v), want Bob's alone", stored, err)
	}
	must(db.Exec(`DELETE FROM names`))(t)
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	w.start()
	w.run(w.admin, "leaderboard", nil, fmt.Sprintf("🥇 <@%d> · 3m", w.bob.User.ID))
	w.run(w.bob, "help", nil)
	w.run(w.admin, "leaderboard", nil, "🥇 Bob · 3m")
}

func TestLeaderboardsOfSeveralPages(t *testing.T) {
	w := startWorld(t)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8:00", "shuffle": false})
	answer := args{"solution": puzzleIn(t, w.awaitDaily("Mon 4 Jan")).Solution.String()}
	// Player n takes n minutes, for 10 points and 50 ÷ n more, up to 10.
	var last discordtest.Player
	for n := 1; n <= 21; n++ {
		w.advance(time.Minute)
		last = w.guild.Join(w.discord.AddUser(fmt.Sprint("P", n)), 0).In(w.channel)
		wantAbsent(t, w.run(last, "submit", answer, "Solved!").Message, "**0%**")
	}
	for period, pages := range map[string][3]string{
		"today": {"**10.** P10 · 10m · 15 points\n…\n**21.** P21 · 21m · 12 points\n\nP21 is **21st** of 21.", "**11.** P11 · 11m · 14 points", "You are **21st** of 21."},
		"week":  {"**10.** P10 · 15 points · 1 solved · 10m\n…\n**21.** P21 · 12 points · 1 solved · 21m\n\nP21 is **21st** of 21.", "**12.** P12 · 14 points", "You are **21st** of 21."},
	} {
		first := w.run(last, "leaderboard", args{"period": period}, pages[0], "Page 1 of 3")
		wantAbsent(t, first.Message, "You")
		second := w.press(last, first.Message, "Next", pages[1], "Page 2 of 3")
		third := w.press(last, second.Message, "Next", pages[2], "Page 3 of 3")
		if first.Private() || !second.Private() || !third.Updated || !third.Control("Next").Disabled {
			t.Errorf("%s should be public, go on in private, and turn in place to its end", period)
		}
		w.press(last, third.Message, "Back", pages[1])
	}
}

func TestADayEndsInMidGame(t *testing.T) {
	w := startWorld(t)
	post := w.withDaily()
	w.advance(24*time.Hour - 3*time.Minute)
	late := w.sit(w.ann, post)
	w.solveAfter(2*time.Minute, w.bob, post, "**1st**", "20 points")
	w.advance(time.Minute)
	next := w.awaitDaily("Tue 5 Jan")
	w.awaitLog("posted the daily", 2)

	late.typeIn(late.empty(), "Solved!", "**3m**", "/stats only")
	wantAbsent(t, late.board, "point", "🏅", "streak")
	w.press(w.ann, late.board, "Ranking", "#369", "🥇 Bob", "You are not on it")
	w.run(w.ann, "stats", nil, "1 puzzle", "Streak: **0 days")
	w.solveAfter(2*time.Minute, w.ann, next, "**1st**", "1-day")
	w.run(w.ann, "leaderboard", args{"period": "week"}, annAsText+" · 40 points · 1 solved")
}

func TestAFinishScreenStaysAndIsSharedOnce(t *testing.T) {
	w := startWorld(t)
	s := w.solveAfter(2*time.Minute, w.ann, w.withDaily())
	if ranking := w.press(w.ann, s.board, "Ranking", "**1st** of 1"); ranking.Updated || !ranking.Private() {
		t.Error("the ranking should open in private, beside the finish screen")
	}
	if w.press(w.ann, s.board, "Share", "solved").Private() {
		t.Error("the card is private")
	}
	w.start()
	if !w.press(w.ann, s.board, "Share", "already shared").Private() {
		t.Error("a second press of Share posted again")
	}
}

func TestAVoidedResultShowsNoPointsOrPlace(t *testing.T) {
	w := startWorld(t)
	post := w.withDaily()
	w.solveAfter(2*time.Minute, w.ann, post, "20 points")
	w.solveAfter(3*time.Minute, w.bob, post)
	w.run(w.admin, "manage void", args{"user": w.ann.User})
	wantAbsent(t, w.press(w.ann, post, "Play", "struck").Message, "point", "1st", "📈", "streak")
}

func TestANewcomerIsToldWhatSEIsAndWhereTheLinksLead(t *testing.T) {
	w := startWorld(t)
	const scale, untimed = "Sudoku Explainer scale of difficulty, from 1.0 to 11.9", "The links open this grid, which is not timed"
	wantText(t, w.withDaily(), scale, untimed)
	w.run(w.ann, "rate", args{"puzzle": examplePuzzle}, scale)
	w.run(w.ann, "help", nil, scale)
	wantAbsent(t, w.run(w.ann, "generate", args{"level": "easy"}, scale).Message, untimed)
}
