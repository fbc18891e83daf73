package bot

import (
	"database/sql"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// settle waits until no daily's edit and no reminder is due.
func (w *world) settle() {
	w.t.Helper()
	db := must(sql.Open("sqlite", "file:"+w.path+"?mode=ro&_pragma=busy_timeout(5000)"))(w.t)
	defer db.Close()
	for deadline, due := time.Now().Add(time.Minute), true; due; time.Sleep(20 * time.Millisecond) {
		if err := db.QueryRow(`SELECT EXISTS (SELECT 1 FROM live_messages WHERE due_at <= ?1) OR EXISTS (SELECT 1 FROM reminders WHERE due_at <= ?1)
			OR EXISTS (SELECT 1 FROM outbox)`, w.now().UnixMilli()).Scan(&due); err != nil || time.Now().After(deadline) {
			w.t.Fatalf("edits or reminders are still due: %v", err)
		}
	}
}

// awaitAbove waits until the text above a post's puzzle is exactly this, with Ann for her name.
func (w *world) awaitAbove(post discordtest.Message, lines ...string) discordtest.Message {
	w.t.Helper()
	want, got := strings.ReplaceAll(strings.Join(lines, "\n"), "Ann", annAsText), ""
	m, err := w.ann.Await(w.t.Context(), func(m discordtest.Message) bool {
		if m.ID == post.ID {
			got = m.Content
		}
		return m.ID == post.ID && m.Content == want
	})
	if err != nil {
		w.t.Fatalf("the post says\n%s\nwant\n%s", got, want)
	}
	return m
}

func (w *world) edits() (count int) {
	for _, r := range w.discord.Requests() {
		if r.Method == http.MethodPatch && strings.HasPrefix(r.Path, "/channels/") {
			count++
		}
	}
	return count
}

func TestThePostShowsHowTheDayStands(t *testing.T) {
	w := startWorld(t)
	role := w.guild.AddRole("Puzzlers", true)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8:00", "role": role})
	post := w.awaitDaily("Mon 4 Jan")
	ping := fmt.Sprintf("<@&%v> Today's Sudoku is here.", role.ID)
	ann := w.sit(w.ann, post)
	edited := w.awaitAbove(post, ping, "This puzzle: **1 playing**")
	if !reflect.DeepEqual([]any{edited.Embeds, edited.Components, edited.Attachments}, []any{post.Embeds, post.Components, post.Attachments}) || !edited.Pings.Nobody() {
		t.Errorf("an edit touched the puzzle, or pinged: %+v", edited)
	}

	// Changes within the minute share one edit, which a restart does not lose or bring forward.
	w.settle()
	cy, dee := w.newcomer("Cy"), w.newcomer("Dee")
	boards := []*sitting{w.sit(w.bob, post), w.sit(cy, post), w.sit(dee, post)}
	quitter := w.sit(w.admin, post)
	w.advance(50 * time.Second)
	w.start()
	if w.settle(); w.edits() != 1 {
		t.Errorf("%d edits within a minute", w.edits())
	}
	w.advance(10 * time.Second)
	w.awaitAbove(post, ping, "This puzzle: **5 playing**")
	w.settle()
	w.advance(time.Minute)
	ann.typeIn(ann.empty(), "Solved!")
	w.awaitAbove(post, ping, "This puzzle: **1 solved · 4 playing**", "🥇 Ann · 2m")
	for _, s := range boards {
		w.advance(time.Minute)
		s.typeIn(s.empty(), "Solved!")
	}
	w.settle()
	w.advance(time.Minute)
	w.awaitAbove(post, ping, "This puzzle: **4 solved · 1 playing**", "🥇 Ann · 2m", "🥈 Bob · 3m", "🥉 Cy · 4m")

	w.settle()
	before := w.edits()
	w.advance(time.Minute)
	quitter.keyIn(quitter.empty().And(quitter.empty().First().Peers()))
	w.run(w.ann, "race", args{"puzzle": examplePuzzle})
	if w.settle(); w.edits() != before {
		t.Error("an edit changed nothing")
	}
	w.run(w.admin, "manage void", args{"user": w.bob.User})
	w.awaitAbove(post, ping, "This puzzle: **3 solved · 1 playing**", "🥇 Ann · 2m", "🥈 Cy · 4m", "🥉 Dee · 5m")

	w.advance(24 * time.Hour)
	next := w.awaitDaily("Tue 5 Jan")
	w.awaitAbove(next, "**Yesterday's podium**", "🥇 Ann · 2m", "🥈 Cy · 4m", "🥉 Dee · 5m", "3 solved yesterday's puzzle.", "", ping)
	w.awaitAbove(post, ping, "This puzzle: **3 solved**", "🥇 Ann · 2m", "🥈 Cy · 4m", "🥉 Dee · 5m")

	w.settle()
	w.press(cy, w.run(cy, "forget", nil).Message, "Delete everything", "Done")
	w.advance(time.Minute)
	w.awaitAbove(post, ping, "This puzzle: **2 solved**", "🥇 Ann · 2m", "🥈 Dee · 5m")
	w.awaitAbove(next, "**Yesterday's podium**", "🥇 Ann · 2m", "🥈 Dee · 5m", "2 solved yesterday's puzzle.", "", ping)
}

func TestGivingUpAndADayWithNoPostShow(t *testing.T) {
	w := startWorld(t)
	post := w.withDaily()
	w.solveAfter(2*time.Minute, w.ann, post)
	bob := w.sit(w.bob, post)
	w.settle()
	w.advance(time.Minute)
	w.awaitAbove(post, "This puzzle: **1 solved · 1 playing**", "🥇 Ann · 2m")
	w.settle()
	bob.tap("Give up")
	bob.tap("Yes, give up")
	w.advance(time.Minute)
	w.awaitAbove(post, "This puzzle: **1 solved**", "🥇 Ann · 2m")
	w.stop()
	w.advance(48 * time.Hour)
	w.start()
	w.awaitAbove(w.awaitDaily("Wed 6 Jan"), "**The podium of Daily Sudoku #369**", "🥇 Ann · 2m", "1 solved the last puzzle.")
}

func TestEditsOutlastDiscordsRefusals(t *testing.T) {
	w := startWorld(t)
	w.guild.SetUploadsLimited(true)
	post := w.withDaily()
	w.guild.SetUploadsLimited(false)
	w.failOnce(discordtest.EditRoute, discordtest.Fault{Status: http.StatusBadGateway})
	bob := w.sit(w.bob, post)
	w.awaitLog("could not edit a live post", 1)
	w.advance(2 * time.Minute)
	if edited := w.awaitAbove(post, "This puzzle: **1 playing**"); !reflect.DeepEqual(edited.Embeds, post.Embeds) {
		t.Errorf("the written-out grid is now %+v", edited.Embeds)
	}

	// A name that AutoMod blocks costs neither the counts nor the next daily.
	w.settle()
	w.guild.SetAutoMod("Bob")
	bob.typeIn(bob.empty())
	w.advance(time.Minute)
	w.awaitAbove(post, "This puzzle: **1 solved**")
	w.advance(24 * time.Hour)
	next := w.awaitDaily("Tue 5 Jan")
	w.awaitAbove(next, "1 solved yesterday's puzzle.")

	// A post that has been deleted is asked for once.
	w.settle()

	w.channel.Purge()
	for _, p := range []discordtest.Player{w.ann, w.bob} {
		again := w.run(p, "daily", nil)
		w.sit(p, again.Message)
		w.settle()
		w.advance(2 * time.Hour)
	}
	w.provoked = 4
}

func TestAFinishSaysWhereItStands(t *testing.T) {
	w := startWorld(t)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8:00", "level": "easy"})
	post := w.awaitDaily("Mon 4 Jan")
	first := w.solveAfter(4*time.Minute, w.ann, post)
	wantAbsent(t, first.board, "median", "usual")
	w.solveAfter(7*time.Minute, w.bob, post, "**1m 30s** slower than the server's median of 5m 30s")
	w.solveAfter(2*time.Minute, w.admin, post, "**2m** faster than the server's median of 4m")
	for _, day := range []struct {
		date    string
		minutes int
		want    string
	}{
		{"Tue 5 Jan", 6, "**2m** slower than your usual 4m"},
		{"Wed 6 Jan", 5, "Level with your usual 5m"},
		{"Thu 7 Jan", 4, "**1m** faster than your usual 5m"},
	} {
		w.advance(24 * time.Hour)
		w.solveAfter(time.Duration(day.minutes)*time.Minute, w.ann, w.awaitDaily(day.date), day.want)
	}
	// Later solves do not change what was usual then.
	wantAbsent(t, w.press(w.ann, post, "Play", "Level with the server's median of 4m").Message, "usual")
}
