package bot

import (
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func TestAGuestIsOneContestInEveryForm(t *testing.T) {
	// It is too small to be known by its solution.
	drawing := strings.Replace(snakeGuest("A snake eats primes."), `"metadata":{`, `"cellSize":50,"metadata":{"solution":"1234341221434321",`, 1)
	pad := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, drawing) }))
	t.Cleanup(pad.Close)
	w := newWorld(t)
	w.settings.SudokuPadURL, w.settings.fetchTime = pad.URL, time.Minute
	w.start()
	short, whole, renamed := args{"puzzle": guestLink}, args{"puzzle": drawing}, args{"puzzle": strings.Replace(drawing, "Odd", "Even", 1)}
	other := w.discord.AddGuild("Other")
	annThere := other.Join(w.ann.User, discordtest.ManageServer).In(other.AddChannel("help"))

	race := w.run(w.admin, "race", short).Message
	w.run(w.bob, "race", whole, "already a race here")
	w.run(w.bob, "race", renamed, "still being competed on")
	w.press(w.ann, race, "Play")
	long := args{"puzzle": regexp.MustCompile(`https://sudokupad.app/scl[^)>\s]+`).FindString(race.Text())}
	for _, form := range []args{long, whole, renamed} {
		w.run(w.bob, "together", form, "cannot be solved together")
		wantNoText(t, w.run(w.bob, "play", form, "Check adds").Message, guestLink)
		w.run(annThere, "play", form, "Check adds")
	}
	// A second server may race it too, and a player has one attempt for both.
	w.press(annThere, w.run(annThere, "race", whole).Message, "Play", "Check adds")

	third := w.discord.AddGuild("Third")
	channel := third.AddChannel("daily")
	manager := third.Join(w.admin.User, discordtest.ManageServer).In(channel)
	w.advance(60 * 24 * time.Hour)
	w.run(manager, "setup", args{"channel": channel, "time": "23:00"})
	w.run(manager, "manage queue", args{"puzzle": guestLink, "level": "hard"}, "Queued")
	for _, form := range []args{whole, renamed} {
		w.run(manager, "race", form, "already queued here")
	}
}
