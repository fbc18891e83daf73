package bot

import (
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/sudokupad/padtest"
)

// besidePad returns a world, not yet started, whose short links lead to a stand-in.
func besidePad(t *testing.T) (*world, *padtest.Host) {
	w, pad := newWorld(t), padtest.Start()
	t.Cleanup(pad.Close)
	w.settings.SudokuPadURL, w.settings.fetchTime = pad.URL, time.Minute
	return w, pad
}

func TestAShortLinkInAMessageIsRacedToARankedFinish(t *testing.T) {
	w, pad := besidePad(t)
	w.start()
	const link = "https://sudokupad.app/killer"
	shared := w.say("New one! ||[Small sums](<" + link + "?setting-nogrid=1>)||, or try https://sudokupad.app/guest.")
	race := w.runOn(w.admin, "Race", shared, "mini killer", "Small sums").Message
	w.press(w.ann, race, "Play")
	w.advance(2 * time.Minute)
	w.run(w.ann, "submit", args{"solution": padtest.Solution}, "Solved!", "1st")

	w.run(w.bob, "race", args{"puzzle": link}, "already a race here")
	w.run(w.bob, "race", args{"file": discordtest.File{Name: "link.txt", Data: []byte(link + "\r\n")}}, "already a race here")
	if asked := pad.Asked(); !slices.Equal(asked, []string{"/api/puzzle/killer"}) {
		t.Errorf("the host was asked for %q", asked)
	}
}

func TestAShortLinkThatGivesNoPuzzleSaysWhy(t *testing.T) {
	w, pad := besidePad(t)
	w.start()
	for name, says := range map[string]string{
		"nothing": "has no such puzzle", "huge": "more than 1024 KiB", "down": "may be down", "moved": "may be down", "fog": "it has fog",
	} {
		link := "https://sudokupad.app/" + name
		w.runOn(w.ann, "Play", w.say(link), says, link)
		w.run(w.bob, "rate", args{"puzzle": link}, says, link)
	}
	if slices.Contains(pad.Asked(), "/elsewhere") {
		t.Error("a redirect was followed")
	}

	w.settings.fetchTime = 50 * time.Millisecond
	w.start()
	w.runOn(w.ann, "Play", w.say("https://sudokupad.app/slow"), "did not answer in time")

	w.settings.SudokuPadURL = ""
	w.start()
	w.runOn(w.ann, "Play", w.say("https://sudokupad.app/killer"), "turned off")
	if slices.Contains(pad.Asked(), "/api/puzzle/killer") {
		t.Error("a link was fetched with fetching off")
	}
}

func TestAGuestInAMessageIsSharedOrQueued(t *testing.T) {
	w, _ := besidePad(t)
	w.start()
	w.runOn(w.ann, "Solve together", w.say("https://sudokupad.app/killer"), "mini killer")
	w.run(w.admin, "setup", args{"channel": w.channel})
	shared := w.say("https://sudokupad.app/guest")
	if _, err := w.bob.RunOn(t.Context(), "Queue as daily", shared); err == nil {
		t.Error("a member is offered the queue")
	}
	w.press(w.admin, w.runOn(w.admin, "Queue as daily", shared, "How hard").Message, "Hard", "Small products", "Hard")
	w.advance(time.Hour)
	wantText(t, w.awaitDaily("Mon 4 Jan"), "Small products")
}
