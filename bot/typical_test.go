package bot

import (
	"fmt"
	"testing"
	"time"
)

func TestAPlayerWithAHistoryGetsTheirOwnEstimate(t *testing.T) {
	w := startWorld(t)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8:00", "level": "easy"})
	for day := 4; day < 7; day++ {
		w.goTo(time.January, day)
		post := w.awaitDaily(fmt.Sprint(" ", day, " Jan"))
		wantText(t, post, "Typical time\nabout ")
		wantAbsent(t, w.run(w.bob, "rate", args{"puzzle": examplePuzzle}, "Typical time\nabout ").Message, "pace")
		w.solveAfter(41*time.Second, w.bob, post)
	}
	// He takes about a fifth of the typical time.
	w.run(w.bob, "rate", args{"puzzle": examplePuzzle}, "At the usual pace of Bob: about ")
	w.goTo(time.January, 7)
	w.sit(w.bob, w.awaitDaily("Thu 7 Jan"), "At your usual pace: about 1 minute.")
}
