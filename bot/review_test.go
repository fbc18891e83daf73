package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/hint"
)

// nextDigit returns the digit that a hint would lead to.
func (s *sitting) nextDigit() engine.Candidate {
	s.t.Helper()
	steps := must(hint.Next(s.t.Context(), engine.Puzzle{Givens: s.grid(), Solution: s.puzzle.Solution}, nil))(s.t)
	return steps[len(steps)-1].Place
}

// reason places some digits in the order of logic, each after a pause.
func (s *sitting) reason(digits int, pause time.Duration) {
	s.t.Helper()
	for range digits {
		x := s.nextDigit()
		s.advance(pause)
		s.send(fmt.Sprintf("%v=%v", x.Cell, x.Digit))
	}
}

// nearlySolved opens a board of the player's own with a few singles left.
func (w *world) nearlySolved(p discordtest.Player) *sitting {
	w.t.Helper()
	givens := example(w.t).Solution
	for c := 0; c < len(givens); c += 7 {
		givens[c] = engine.Blank
	}
	return w.seat(p, w.run(p, "play", args{"puzzle": givens.String()}))
}

func TestAReviewTellsAStallAndASlipAndPlaysOnFromThem(t *testing.T) {
	w := startWorld(t)
	s := w.nearlySolved(w.ann)
	s.reason(6, 10*time.Second)
	stalledAt := s.grid()
	s.reason(1, 4*time.Minute)
	x := s.nextDigit()
	w.advance(10 * time.Second)
	s.send(fmt.Sprintf("%v=%v", x.Cell, x.Digit%9+1))
	w.advance(time.Minute)
	s.send(fmt.Sprintf("%v=%v", x.Cell, x.Digit))
	s.reason(s.empty().Count(), 10*time.Second)

	w.start()
	whole := w.press(w.ann, s.board, "Review", "6m 50s", "**1.** A stall of 4 minutes", fmt.Sprintf("**2.** A slip: %v in %v", x.Digit%9+1, x.Cell), "To practise")
	if !whole.Private() || whole.Updated || whole.Picture() == nil {
		t.Errorf("the review is public, replaces the finish or has no chart:\n%s", whole.Text())
	}
	w.press(w.ann, whole.Message, "Practise: Hidden Single", "Practice: Hidden Single")
	stall := w.press(w.ann, whole.Message, "Next", "You spent 4 minutes here. There was **a hidden single in ")
	again := w.seat(w.ann, w.press(w.ann, stall.Message, "Play from here", "not ranked"))
	if again.grid() != stalledAt {
		t.Errorf("playing on starts from %v, want %v", again.grid(), stalledAt)
	}
	slip := w.press(w.ann, stall.Message, "Next", fmt.Sprintf("You put %v in %v. It stood for 60 seconds. The ", x.Digit%9+1, x.Cell), "ruled it out")
	if !slip.Control("Next").Disabled {
		t.Error("there is a page after the last")
	}
	if shared := w.press(w.ann, slip.Message, "Share", annAsText, "||**A slip"); shared.Private() || !strings.HasPrefix(shared.Picture().Filename, "SPOILER_") {
		t.Errorf("the page is not public behind a spoiler:\n%s", shared.Text())
	}
	w.press(w.ann, slip.Message, "Share", "already posted")

	w.advance(time.Minute)
	again.typeIn(again.empty(), "Solved!", "Playing on")
	if again.board.Control("Share") != nil {
		t.Error("playing on has a card to share")
	}
	list := w.press(w.ann, w.run(w.ann, "review", nil, "Playing on", "several at a time").Message, "Other games", "1. Playing on", "2. Your puzzle")
	w.press(w.ann, list.Message, list.Components[0].Components[1].CustomID, "A stall of 4 minutes")
}

func TestADailysReviewHasTheMedianAndIsPrivateUntilTheDayIsOver(t *testing.T) {
	w := startWorld(t)
	daily := w.withDaily()
	ann, bob := w.sit(w.ann, daily), w.sit(w.bob, daily)
	for _, s := range []*sitting{ann, bob} {
		s.reason(6, 10*time.Second)
		w.advance(2 * time.Minute)
		s.typeIn(s.empty(), "Solved!")
	}
	review := w.press(w.ann, ann.board, "Review", "You solved it in **3m**", "This server's median is **4m 30s**", "once the day is over")
	if wantNoText(t, review.Message, "stall of"); review.Control("Share") != nil {
		t.Error("a live daily's review can be shared")
	}
	// The same puzzle on a board of one's own is no way round that.
	w.seat(w.ann, w.run(w.ann, "play", args{"puzzle": ann.puzzle.Givens.String()})).typeIn(engine.AllCells().AndNot(ann.puzzle.Givens.Filled()), "Solved!")
	if refused := w.press(w.ann, w.run(w.ann, "review", nil, "Your puzzle").Message, "Share", "stays private"); !refused.Private() {
		t.Error("the refusal is public")
	}
	w.advance(3 * 24 * time.Hour)
	later := w.press(w.ann, w.run(w.ann, "review", nil).Message, "Other games")
	w.press(w.ann, w.press(w.ann, later.Message, "2. Daily").Message, "Share", "shared a page of their review of **Daily Sudoku")
}

func TestAReviewSaysWhatItCanOfAnAnswerAndOfAGameGivenUp(t *testing.T) {
	w := startWorld(t)
	daily := w.withDaily()
	solution := puzzleIn(t, daily).Solution
	wrong, c := solution, engine.AllCells().AndNot(puzzleIn(t, daily).Givens.Filled()).First()
	wrong[c] = wrong[c]%9 + 1
	w.advance(10 * time.Minute)
	w.run(w.ann, "submit", args{"solution": wrong.String()})
	sent := w.press(w.ann, w.run(w.ann, "submit", args{"solution": solution.String()}).Message, "Review", "no moves to look back at", "This puzzle takes")
	wantNoText(t, sent.Message, "stall")
	w.press(w.ann, sent.Message, "Next", fmt.Sprintf("An answer that you sent had %v in %v", wrong[c], c))

	s := w.sit(w.bob, daily)
	s.reason(2, 10*time.Second)
	w.run(w.bob, "review", nil, "no game to review yet") // it would be a free check
	w.advance(3 * time.Minute)
	s.tap("Give up")
	s.tap("Yes, give up")
	w.press(w.bob, w.press(w.bob, s.board, "Review", "You got **2** of", "Where you stopped").Message, "Next", "3 minutes here before you stopped. There was")
}

func TestEachOfSeveralPlayersHasAReviewOfTheirOwn(t *testing.T) {
	w := startWorld(t)
	p := w.startParty()
	c := p.cells[0]
	slip := fmt.Sprintf("A slip: %v in %v", p.to.puzzle.Solution[c]%9+1, c)
	p.to.send(fmt.Sprintf("%v=%v", c, p.to.puzzle.Solution[c]%9+1))
	w.advance(time.Minute)
	p.host.typeIn(p.host.empty(), "Solved!")
	wantNoText(t, w.press(w.ann, p.host.board, "Review", "the moments are your own").Message, slip)
	w.run(w.bob, "review", nil, slip)

	_, ann, bob := w.duel(w.challenge())
	w.advance(2 * time.Minute)
	ann.send(fmt.Sprintf("%v=%v", ann.empty().First(), ann.puzzle.Solution[ann.empty().First()]))
	ann.tap("Check")
	ann.typeIn(ann.empty(), "Solved!") // the penalty leaves Bob time to win
	if w.press(w.ann, ann.board, "Review", "Duel").Control("Share") != nil {
		t.Error("a duel's review can be shared while the rival plays")
	}
	bob.concede()
	w.press(w.ann, w.press(w.ann, ann.board, "Review").Message, "Share", "shared a page")
}
