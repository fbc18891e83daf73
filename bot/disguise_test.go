package bot

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

func TestARaceIsKnownInAnyDisguise(t *testing.T) {
	w := startWorld(t)
	generated := w.run(w.bob, "generate", args{"level": "easy"}).Message
	members := w.run(w.admin, "race", paste(memberPuzzle(t, 1).Givens)).Message
	random := rand.New(rand.NewPCG(1, 2))
	disguised := func(p engine.Puzzle) args { return paste(new(engine.RandomTransform(random)).Apply(p).Givens) }

	race := puzzleIn(t, generated)
	w.run(w.ann.User.InDM(), "play", disguised(race), "press Play on its post")
	if board := w.seat(w.ann, w.run(w.ann, "play", disguised(race), "one try")); board.puzzle != race {
		t.Error("a disguise got a board of its own")
	}
	w.run(w.ann.User.InDM(), "hint", disguised(race))
	w.press(w.ann, generated, "Play", "for 1 hint")

	// In its own server a race never closes.
	w.advance(30 * 24 * time.Hour)
	w.run(w.bob, "hint", disguised(race))
	w.press(w.bob, generated, "Play", "for 1 hint")
	w.run(w.bob, "hint", disguised(memberPuzzle(t, 1)))
	w.press(w.bob, members, "Play", "for 1 hint")
	wantNoText(t, w.run(w.admin.User.InDM(), "play", disguised(race)).Message, "press Play on its post")
}
