package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/coach/coachtest"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// playAs sends the moves of a simulated player, each at its time, and gives up if they do.
func (s *seat) playAs(player coachtest.Player) coachtest.Game {
	s.Helper()
	g := must(player.Play(s.Context(), s.Puzzle, 1, s.now()))
	for i, e := range g.Log {
		stroke := map[string]any{"kind": map[board.Kind]string{board.Play: "play", board.FillMarks: "fill", board.Undo: "undo"}[e.Kind]}
		for _, m := range e.Moves {
			stroke["moves"] = [][3]int{{int(m.Kind), int(m.Cell), int(m.Digit)}}
		}
		if e.Kind == board.Undo {
			stroke["target"] = fmt.Sprint("sim:", e.Target+1)
		}
		s.advance(e.At.Sub(s.now()))
		s.ask("POST", "/strokes", batch("sim", i+1, string(must(json.Marshal(stroke)))))
	}
	if s.advance(g.Ended.Sub(s.now())); !g.Solved {
		s.ask("POST", "/giveup", "")
	}
	return g
}

// review is what the tests read of one.
type review struct {
	Overview string
	Frames   []struct {
		Events   int
		Text     string
		Playable bool
		Changes  [][5]int
	}
}

func (s *seat) review() review { return decode[review](s.ask("GET", "/review", "")) }

func (s *seat) playOn(from string) answer {
	return s.request(s.key, "POST", "api/games", fmt.Sprintf(`{"kind":"play-on","text":"%s/%s"}`, s.game, from))
}

func (p *tab) replayed() engine.Grid { return p.labelled(".replay .diagram [role=img]") }

// slide draws a finger along the slider, from its left end to its right.
func (p *tab) slide() {
	middle := p.find("#timeline input", "")
	half := evaluate[float64](p, `return $("#timeline input").offsetWidth / 2 - 8`)
	for _, touch := range []struct {
		kind input.DispatchTouchEventType
		x    float64
	}{{input.DispatchTouchEventTypeTouchStart, -half}, {input.DispatchTouchEventTypeTouchMove, 0}, {input.DispatchTouchEventTypeTouchMove, half}} {
		send(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: touch.kind, TouchPoints: []*input.TouchPoint{{X: middle.X + touch.x, Y: middle.Y}}})
	}
	p.until(`$("#timeline input").value == $("#timeline input").max`)
	send(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchCancel, TouchPoints: []*input.TouchPoint{}})
}

func TestASolveIsReplayedWithASliderAndPlayedOn(t *testing.T) {
	t.Parallel()
	p, c := openBrowser(t), newClub(t)
	c.playDaily(c.bob).playAs(coachtest.Player{})
	s := c.playDaily(c.ann)
	s.byActivity(p)
	g := s.playAs(coachtest.Player{SlipOn: 4})
	after := func(events int) engine.Grid { return g.Log[:events].Grid(&s.Givens) }
	wantBoard := func(got, want engine.Grid) {
		t.Helper()
		if got != want {
			t.Errorf("the board is %v, want %v", got, want)
		}
	}
	slip := fmt.Sprintf("1. A slip: %v in %v", g.Slip.Digit, g.Slip.Cell)

	p.tap("#review", "")
	p.see(".summary", "This server's median is")
	p.see(".summary .entry", slip)
	p.until(`$(".summary img").naturalWidth && $(".summary img").alt.includes("median")`)
	p.tap(".summary button", "Replay")
	wantBoard(p.replayed(), s.Givens)

	t.Log("keys")
	p.press(kb.ArrowRight + kb.ArrowRight)
	second := g.Log[1].Moves[0]
	p.until(`$("#timeline input").ariaValueText.endsWith(%q)`, fmt.Sprintf("%v goes in %v.", second.Digit, second.Cell))
	wantBoard(p.replayed(), after(2))

	t.Log("playing stops at a moment")
	p.tap(`[aria-label="Play the replay"]`, "")
	p.see("#said", slip)
	p.see("#said", "It stood for 4 minutes.")
	p.until(`$('[aria-label="Play the replay"]') && $(".pin").ariaCurrent == "true"`)
	p.tap(`[aria-label="Next step"]`, "")
	p.see("#said", "and is wrong")
	p.tap(`[aria-label="Next step"]`, "")
	p.see("#said", "Undo")
	wantBoard(p.replayed(), after(3))
	p.tap(".pin", "1")
	p.see("#said", slip)

	t.Log("a finger")
	p.slide()
	wantBoard(p.replayed(), s.Solution)
	p.until(`$(".replay button", "Play from here").disabled`)
	p.until(`!$("#timeline input").focus()`)
	p.press(kb.Home + strings.Repeat(kb.ArrowRight, 8))
	p.see("#transport", "Step 8 of")
	p.tap(".replay button", "Play from here")
	p.see("#news", "not ranked")
	p.see("#name", "Playing on")
	wantBoard(p.labelled("[role=gridcell]"), after(7)) // one of the steps was the moment

	t.Log("an earlier game, from the menu")
	p.tap("#menu", "")
	p.tap(".entry", "Reviews")
	p.until(`$(".entry", "Solved") && all("#sheet .entry").length == 1`)
	p.tap(".entry", "Solved")
	p.tap(".summary button", "Practise")
	p.see("#name", "Practice")
}

func TestAReviewFitsPassesAxeAndHasNoWordsButTheCatalogues(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	s.playAs(coachtest.Player{Marks: coachtest.Filled, SlipOn: 2, GivesUpAfter: 6})
	report := s.inPseudo(p)
	audit := p.auditor()
	p.choose("Reviews", "Given up")
	p.see(".summary img", "")
	audit("a review")
	p.tap(".summary .primary", "")
	audit("a moment")
	for _, size := range [][2]int64{{320, 568}, {568, 320}, {1280, 800}} {
		p.resize(size[0], size[1])
		p.until(`innerWidth == %d && $("#said").offsetHeight > 40 && all(".replay :is(button, input, .diagram)").every((e) => {
			const box = e.getBoundingClientRect();
			return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
		})`, size[0])
	}
	p.tap(`#transport button`, "")
	p.tap(".replay button", wordstest.Garble("Summary"))
	p.tap(".summary button", wordstest.Garble("Lesson"))
	p.see(".drawn", "")
	report()
}

func TestASmallVariantIsReviewedBesideAClassicBoard(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	at := engine.CellAt
	rules := must(engine.NewRules(6, nil,
		engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(at(0, 0), at(0, 1)), Values: []int{3}},
		engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(at(0, 2), at(0, 3)), Values: []int{7}},
		engine.Constraint{Kind: variant.Sandwich, Lines: [][]engine.Cell{variant.Ray(6, 5, 0, 0, 1)}, Values: []int{12}},
	))
	link := notation.FPuzzlesLink(rules, must(engine.ParseLine("....5.4..123231564564231312645......")), notation.About{})
	opened := s.request(s.key, "POST", "api/games", fmt.Sprintf(`{"kind":"paste","text":%q}`, link))
	s.wantStatus(opened, http.StatusOK)
	small := *s
	small.game = decode[struct{ ID string }](opened.body).ID
	for i, stroke := range []string{`{"kind":"fill"}`, placing(7, 5), placing(0, 6)} {
		s.advance(20 * time.Second)
		small.ask("POST", "/strokes", batch("small", i+1, stroke))
	}
	small.ask("POST", "/giveup", "")

	s.byLink(p)
	p.tap("#menu", "")
	p.tap(".entry", "Reviews")
	p.tap(".entry", "Given up")
	p.tap(".summary .entry", "A slip: 6 in r1c1")
	p.until(`all(".diagram [role=img]").length == 36 && $(".diagram .outside", "12").getBoundingClientRect().left >= $("#stage").getBoundingClientRect().left`)
	p.tap(`[aria-label="Next step"]`, "")
	p.see("#said", "6 goes in r1c1, and is wrong.")
	p.until(`all(".diagram [role=img]")[0].ariaLabel == "r1c1: 6, wrong" && all(".diagram [role=img]")[7].ariaLabel == "r2c2: 5"`)
	p.tap(`[aria-label="Previous step"]`, "")
	p.tap(".replay button", "Play from here")
	p.until(`all("[role=gridcell]").length == 36 && cell(7).textContent == "5" && !cell(0).querySelector(".digit")`)
}

func TestTheChatsReviewLeadsToItsReplay(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	s.playAs(coachtest.Player{GivesUpAfter: 4})
	p.open(s.run(s.ann, "review", nil).Control("Replay in the browser").URL)
	p.see(".summary", "You got 4 of the")
	p.tap(".summary .entry", "Where you stopped")
	p.see("#said", "You spent 4 minutes here")
}

func TestEachFrameIsTheBoardThatPlayingOnOpens(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.seat(c.ann, c.run(c.ann, "play", discordtest.Args{"puzzle": newspaperPuzzle}))
	g := s.playAs(coachtest.Player{Marks: coachtest.Filled, SlipOn: 3, GivesUpAfter: 5})
	var shown stored
	var entries engine.Grid
	frames := s.review().Frames
	if len(frames) != len(g.Log)+1 {
		t.Fatalf("%d events have %d frames", len(g.Log), len(frames))
	}
	for _, f := range frames {
		for _, change := range f.Changes {
			cell := engine.Cell(change[0])
			entries[cell], shown.Centres[cell] = engine.Digit(change[1]), engine.Digits(change[2])
			if wrong := (engine.Candidate{Cell: cell, Digit: entries[cell]}) == g.Slip; wrong != (change[4] == 1) {
				t.Errorf("after %d events, the verdict on %v is %d", f.Events, cell, change[4])
			}
		}
		c.advance(time.Minute)
		got := s.playOn(fmt.Sprint(f.Events))
		c.wantStatus(got, http.StatusOK)
		if opened := decode[stored](got.body); opened.Entries != entries.String() || opened.Centres != shown.Centres {
			t.Errorf("after %d events, the frame has %v and playing on %v", f.Events, entries, opened.Entries)
		}
	}
	for from, status := range map[string]int{"": http.StatusBadRequest, "x": http.StatusBadRequest, "-1": http.StatusConflict, "999": http.StatusConflict} {
		c.advance(time.Minute)
		c.wantStatus(s.playOn(from), status)
	}
}

func TestOnlyOnesOwnGameThatIsOverIsReviewed(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann, bob := c.duel()
	ann.typeInChat(ann.empty()[0])
	c.wantStatus(c.request(ann.key, "GET", "api/games/"+ann.game+"/review", ""), http.StatusConflict, "once you have finished")
	c.wantStatus(ann.playOn("1"), http.StatusConflict, "once you have finished")
	c.wantStatus(c.request(ann.key, "GET", "api/reviews", ""), http.StatusOK, `"games":[]`)

	ann.ask("POST", "/giveup", "")
	if r := ann.review(); len(r.Frames) != 2 || !r.Frames[1].Playable {
		t.Errorf("a duel with one move has the frames %+v", r.Frames)
	}
	c.wantStatus(c.request(bob.key, "GET", "api/games/"+ann.game+"/review", ""), http.StatusGone)
	bob.game = ann.game
	c.wantStatus(bob.playOn("1"), http.StatusGone)
}

func TestASharedBoardsReplaySaysWhoMoved(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	_, seats := c.invite(c.ann, c.bob)
	ann, bob, cells := seats[0], seats[1], seats[0].empty()
	bob.typeInChat(cells[0])
	ann.typeInChat(cells[1:]...)
	r := bob.review()
	wantText(t, r.Overview, "the whole table's")
	wantText(t, r.Frames[1].Text, fmt.Sprintf("<b>Bob</b> **x** · %v goes in %v.", bob.Solution[cells[0]], cells[0]))
	wantText(t, r.Frames[2].Text, fmt.Sprintf("%d digits change.", len(cells)-1))
}
