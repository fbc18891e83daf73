package bot

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/sudokupad/padtest"
)

const guestLink = "https://sudokupad.app/guest"

// snakeGuest is a 4×4 with one given and no stored solution.
func snakeGuest(rules string) string {
	return `{"metadata":{"title":"**Odd** @everyone","rules":"Normal sudoku rules apply. ` + rules + `"},
		"cells":[[{"value":1},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
		"regions":[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],
		"overlays":[{"center":[1.5,1.5],"width":0.5,"height":0.5,"text":"🐍"}]}`
}

func TestAGuestIsPlayedCheckedPrintedAndReviewed(t *testing.T) {
	w, _ := besidePad(t)
	w.start()
	w.run(w.ann, "rate", args{"puzzle": guestLink}, "cannot rate it")
	w.run(w.ann, "hint", args{"puzzle": guestLink}, "no logical hints")
	s := &sitting{world: w, player: w.ann}
	s.board = w.runOn(w.ann, "Play", w.say(guestLink), "Small products", "multiply", guestLink, "no rating").Message
	w.press(w.ann, s.board, "Hint", "no logical hints")
	if file := w.press(w.ann, s.board, "Print").Attachments[0]; !bytes.HasPrefix(file.Data, []byte("%PDF")) {
		t.Errorf("Print gave %s", file.Filename)
	}
	s.send("r1c1=6")
	w.press(w.ann, s.board, "Check", "r1c1")
	w.advance(5 * time.Minute)
	finish := s.send(padtest.Solution, "Solved!").Message
	w.press(w.ann, finish, "Review", "which digits were wrong", "A slip: 6 in r1c1")
	w.run(w.ann, "stats", nil, "Guest")
}

func TestAGuestIsRacedWithALinkThatHoldsNoSolution(t *testing.T) {
	w, _ := besidePad(t)
	w.start()
	race := w.run(w.admin, "race", args{"puzzle": guestLink}, "Small products", "multiply", "sudokupad.app/scl").Message
	wantNoText(t, race, guestLink)
	w.run(w.bob, "together", args{"puzzle": guestLink}, "cannot be solved together")
	board := w.run(w.ann, "play", args{"puzzle": guestLink}, "Check adds", "sudokupad.app/scl").Message
	wantNoText(t, board, guestLink)
	w.advance(2 * time.Minute)
	w.run(w.ann, "submit", args{"solution": "21" + padtest.Solution[2:]}, "r1c1")
	w.run(w.ann, "submit", args{"solution": padtest.Solution}, "Solved!", "1st", guestLink)
}

func TestAGuestIsADailyAtTheManagersLevel(t *testing.T) {
	w, _ := besidePad(t)
	w.start()
	w.withDaily()
	w.run(w.admin, "manage queue", args{"puzzle": guestLink}, "level option")
	w.run(w.admin, "manage queue", args{"puzzle": guestLink, "level": "hard"}, "Hard · mini guest")
	w.advance(24 * time.Hour)
	daily := w.awaitDaily("Tue 5 Jan")
	wantText(t, daily, "Hard · mini guest", "multiply", "hidden")
	wantNoText(t, daily, "sudokupad.app")
	w.press(w.ann, daily, "Play", "sudokupad.app/scl")
	w.advance(3 * time.Minute)
	w.run(w.ann, "submit", args{"solution": padtest.Solution}, "Solved!", "1st", "48 points")
}

func TestAGuestWithNoSolutionIsPlayedAndNeverRanked(t *testing.T) {
	texts := map[string]string{"long": strings.Repeat("A <@1> snake_eats *primes*. ", 300) + "The end.", "short": "A snake eats primes."}
	pad := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, snakeGuest(texts[path.Base(r.URL.Path)]))
	}))
	t.Cleanup(pad.Close)
	w, long := newWorld(t), args{"puzzle": "https://sudokupad.app/long"}
	w.settings.SudokuPadURL, w.settings.fetchTime = pad.URL, time.Minute
	w.start()
	w.run(w.admin, "race", long, "holds no solution")
	s := &sitting{world: w, player: w.ann}
	s.board = w.run(w.ann, "play", long, "attached file", `snake\_eats`).Message
	if whole := string(s.board.Attachments[1].Data); !strings.Contains(whole, "The end.\nIn the picture, [A] stands for 🐍.") {
		t.Errorf("the file has %q", whole)
	}
	w.press(w.ann, s.board, "Check", "nothing to check your digits by")
	s.send("1234341221434312", "Clashes")
	finish := s.send("1234341221434321", "Finished", "other rules were not checked").Message
	wantNoText(t, w.press(w.ann, finish, "Review", "only where the time went").Message, "slip")

	invitation := w.run(w.bob, "together", args{"puzzle": "https://sudokupad.app/short"}, "A snake eats primes").Message
	s = &sitting{world: w, player: w.admin, board: w.press(w.admin, invitation, "Join").Message}
	s.send("1234341221434321", "other rules were not checked")
}
