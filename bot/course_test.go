package bot

import (
	"database/sql"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/hint"
)

// keyFor returns the custom ID of a drill's key that comes to an outcome.
func (w *world) keyFor(m discordtest.Message, lesson coach.Lesson, outcome drill.Outcome) string {
	w.t.Helper()
	var p *drill.Position
	for _, key := range m.Controls() {
		id, _ := view.ParseCustomID(key.CustomID)
		if id.Action != view.ActionDrillTap || key.Disabled {
			continue
		}
		if p == nil {
			p = must(drill.Make(w.t.Context(), lesson, id.Args[0], int(id.Args[1])))(w.t)
		}
		if p.Judge(drill.Tap(id.Args[2])).Outcome == outcome {
			return key.CustomID
		}
	}
	w.t.Fatalf("no key comes to %v in:\n%s", outcome, m.Text())
	return ""
}

// drill takes a lesson's drill, and has the first few of its positions shown.
func (w *world) drill(p discordtest.Player, lesson coach.Lesson, shown int, wanted ...string) discordtest.Message {
	w.t.Helper()
	m := w.press(p, w.run(p, "learn", args{"technique": string(lesson)}).Message, "Drill", "1 of 10").Message
	for number := range drill.Length {
		if w.advance(5 * time.Second); number > 0 {
			m = w.press(p, m, "Next").Message
		}
		if number < shown {
			m = w.press(p, m, "Show me", "Here it is").Message
		} else {
			m = w.press(p, m, w.keyFor(m, lesson, drill.Right), "Right!").Message
		}
	}
	wantText(w.t, m, wanted...)
	return m
}

func TestTheCourseBringsALessonBackAtGrowingIntervals(t *testing.T) {
	w := startWorld(t)
	const day = 24 * time.Hour
	course := w.run(w.bob, "learn", nil, "one rule", "**Full House**")
	w.press(w.bob, course.Message, "Learn: Full House", "count from 1 to 9")
	w.drill(w.bob, coach.FullHouse, 3, "7 of 10", "It takes 8")
	w.run(w.bob, "learn", nil, "0 of 66", "Next: **Full House**")
	end := w.drill(w.bob, coach.FullHouse, 2, "**Full House** is learned", "tomorrow")
	w.press(w.bob, end, "My course", "1 of 66", "Next: **Scanning**", "Nothing is due")

	w.advance(day)
	w.press(w.bob, w.run(w.bob, "learn", nil, "Due again: **Full House**").Message, "Drill: Full House", "1 of 10")
	w.drill(w.bob, coach.FullHouse, 0, "in 3 days")
	w.advance(2 * day)
	w.run(w.bob, "learn", nil, "Nothing is due")
	w.run(w.ann, "stats", args{"user": w.bob.User}, "/learn scanning")

	w.press(w.bob, w.run(w.bob, "forget", nil, "skills").Message, "Delete everything", "Done")
	w.run(w.bob, "learn", nil, "one rule")
}

func TestADrillTellsWhyATapIsWrongAndOutlastsARestart(t *testing.T) {
	w := startWorld(t)
	lesson := w.run(w.ann, "learn", args{"technique": "scanning"}).Message
	first := w.press(w.ann, lesson, "Drill", "only one place for").Message
	wrong := w.press(w.ann, first, w.keyFor(first, coach.Scanning, drill.Wrong), "Not quite", "has one already", "only one place for").Message
	w.start()
	right := w.press(w.ann, wrong, w.keyFor(wrong, coach.Scanning, drill.Right), "That's it", "can only go in").Message

	elsewhere := w.press(w.ann, w.run(w.ann, "learn", args{"technique": "scanning"}).Message, "Drill", "1 of 10", "That's it").Message
	w.press(w.ann, right, "Next", "2 of 10")
	second := w.press(w.ann, elsewhere, "Next", "2 of 10").Message

	w.press(w.ann, w.run(w.ann, "forget", nil).Message, "Delete everything", "Done")
	if stale := w.press(w.ann, second, "Show me"); strings.Contains(stale.Text(), "of 10") {
		t.Errorf("the drill outlived its player:\n%s", stale.Text())
	}
}

func TestPlayDealsALevelOrAPuzzleThatFits(t *testing.T) {
	w := startWorld(t)
	w.press(w.ann, w.run(w.ann, "play", nil, "one thing that you are learning").Message, "A puzzle for me", "Easy", "scanning is all")
	w.run(w.bob, "play", args{"level": "hard", "puzzle": examplePuzzle}, "not both")
	s := w.seat(w.bob, w.run(w.bob, "play", args{"level": "hard"}, "Your puzzle", "Hard"))
	if slices.ContainsFunc(w.channel.Messages(), func(m discordtest.Message) bool { return !m.Private() }) || s.empty().Empty() {
		t.Error("it is not a private game")
	}
}

// solveAsTaught plays a board's digits one by one, in the order of its logic.
func (s *sitting) solveAsTaught() {
	s.t.Helper()
	for _, step := range must(hint.Route(s.t.Context(), s.puzzle, nil))(s.t) {
		if step.Places() {
			s.advance(8 * time.Second)
			s.send(step.Place.Cell.String() + "=" + step.Place.Digit.String())
		}
	}
}

func TestAGameCountsOnceTowardsSkillsWithoutAHintOrAReview(t *testing.T) {
	w := startWorld(t)
	puzzle := example(t).Solution
	for c := range 8 {
		puzzle[c*10] = engine.Blank
	}
	w.seat(w.bob, w.run(w.bob, "play", args{"puzzle": puzzle.String()})).solveAsTaught()
	const counted = "**Hidden Single** · found 8 of 8 · 8s each"
	w.start()
	db := must(sql.Open("sqlite", "file:"+w.path+"?mode=ro&_pragma=busy_timeout(5000)"))(t)
	defer db.Close()
	for deadline := time.Now().Add(time.Minute); db.QueryRow(`SELECT 1 FROM skills`).Scan(new(int)) != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the game was not counted until someone asked")
		}
	}
	w.run(w.bob, "stats", nil, counted, "**Full House** is next")
	w.run(w.bob, "review", nil, "You solved it")
	w.run(w.ann, "stats", args{"user": w.bob.User}, counted)
	w.run(w.bob, "learn", nil, "1 of the 3 boards")

	stuck := w.seat(w.bob, w.run(w.bob, "play", args{"level": "easy"}))
	first := must(hint.Next(t.Context(), stuck.puzzle, nil))(t)[0].Place
	stuck.send(first.Cell.String() + "=" + first.Digit.String())
	w.advance(4 * time.Minute)
	stuck.tap("Give up")
	stuck.tap("Yes, give up")
	w.run(w.bob, "stats", nil, "1 recent game stalled where **Hidden Single** was the way on", "/learn hidden-single")

	w.press(w.bob, w.run(w.bob, "forget", nil).Message, "Delete everything", "Done")
	wantNoText(t, w.run(w.bob, "stats", nil).Message, "Hidden Single")
}
