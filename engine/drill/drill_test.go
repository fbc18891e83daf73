package drill

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/engine/technique"
)

func position(t *testing.T, lesson coach.Lesson, number int) *Position {
	t.Helper()
	p, err := Make(t.Context(), lesson, 1, number)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func taps(p *Position) (all []Tap) {
	for t := range 256 {
		if p.Takes(Tap(t)) {
			all = append(all, Tap(t))
		}
	}
	return all
}

func TestEveryTapIsJudgedTrulyAndToldWhy(t *testing.T) {
	long := os.Getenv("SUDOKUBOT_LONG") != ""
	for _, lesson := range coach.Lessons() {
		id, positions := lesson.Technique(), 1
		if long {
			positions = Length
		} else if id <= technique.Pointing {
			positions = 3
		} else if id > technique.XYWing && id != technique.AIC && id != technique.ForcingChain {
			continue
		}
		t.Run(string(lesson), func(t *testing.T) {
			for number := range positions {
				checkPosition(t, lesson, position(t, lesson, number))
			}
		})
	}
}

func checkPosition(t *testing.T, lesson coach.Lesson, p *Position) {
	t.Helper()
	puzzle, err := solver.Solve(p.Grid)
	if err != nil {
		t.Fatal(err)
	}
	offered := func(o Outcome) bool {
		return slices.ContainsFunc(p.Choices, func(tap Tap) bool { return p.Judge(tap).Outcome == o })
	}
	if p.Judge(p.Answer).Outcome != Right || !offered(Right) || !offered(Wrong) && !offered(Beside) || len(p.Choices) > mostRight+fewestOthers {
		t.Errorf("%v: %s offers %v", p.Grid, words.English.Tell(p.Question), p.Choices)
	}
	for _, tap := range taps(p) {
		v := p.Judge(tap)
		// A message in the chat holds 4,096 characters.
		if why := words.English.Tell(v.Why); strings.TrimSpace(why) == "" || len(why) > 3000 {
			t.Errorf("%v: %d is told %q", p.Grid, tap, why)
		}
		if x := v.Marks.Placed; x.Digit != engine.Blank && puzzle.Solution[x.Cell] != x.Digit {
			t.Errorf("%v: %d places %v", p.Grid, tap, x)
		}
		for x := range v.Marks.Removed.All() {
			if puzzle.Solution[x.Cell] == x.Digit {
				t.Errorf("%v: %d removes %v", p.Grid, tap, x)
			}
		}
		if c := engine.Cell(tap); v.Outcome == Right && !p.AsksDigit && pattern.Finds(lesson.Technique()) && !v.Marks.Focus.Has(c) {
			t.Errorf("%v: %v is right, but the move that is shown is elsewhere", p.Grid, c)
		}
	}
}

func TestAnyRightAnswerCounts(t *testing.T) {
	for _, id := range []technique.ID{technique.NakedSingle, technique.Pointing, technique.NakedPair} {
		others := 0
		for number := range Length {
			p := position(t, coach.LessonOn(id), number)
			puzzle, _ := solver.Solve(p.Grid)
			marks := p.Grid.Candidates()
			if p.Pencil != nil {
				marks = *p.Pencil
			}
			steps, err := pattern.All(t.Context(), puzzle, &marks)
			if err != nil {
				t.Fatal(err)
			}
			var right engine.Cells
			for _, step := range steps {
				if step.Technique == id {
					right = right.Or(changedBy(step, engine.AllDigits))
				}
			}
			others += right.Count() - 1
			for _, tap := range taps(p) {
				if got := p.Judge(tap).Outcome == Right; got != right.Has(engine.Cell(tap)) {
					t.Errorf("%v in %v: %v counts: %v", id, p.Grid, engine.Cell(tap), got)
				}
			}
		}
		if others == 0 {
			t.Errorf("%v never had a second answer", id)
		}
	}
}

func TestOnlyAFirstTryIsFound(t *testing.T) {
	p := position(t, coach.Scanning, 0)
	with := func(o Outcome) Tap {
		return p.Choices[slices.IndexFunc(p.Choices, func(tap Tap) bool { return p.Judge(tap).Outcome == o })]
	}
	var r Run
	r.Advance()
	r.Answer(p, with(Beside))
	r.Answer(p, p.Answer)
	r.Answer(p, p.Answer)
	r.Show(p)
	if r.Number != 0 || r.Found != 1 || r.Missed {
		t.Errorf("a slip of the finger and a double tap left %+v", r)
	}
	r.Advance()
	r.Answer(p, with(Wrong))
	r.Answer(p, p.Answer)
	for !r.Finished() {
		r.Advance()
		r.Show(p)
	}
	if r.Advance(); r.Found != 1 || r.Number != Length-1 {
		t.Errorf("it ended as %+v", r)
	}
}
