package drill

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/variant"
	variantsearch "github.com/sudokubot/sudokubot/engine/variant/search"
)

func solved(t *testing.T, rules engine.Rules, grid engine.Grid) engine.Grid {
	t.Helper()
	m, err := variant.Compile(rules)
	if err != nil {
		t.Fatal(err)
	}
	found, err := variantsearch.New(m).Search(t.Context(), grid, variantsearch.Options{Limit: 2})
	if err != nil || found.Count != 1 {
		t.Fatalf("%d solutions, %v", found.Count, err)
	}
	return found.Solutions[0]
}

func TestEveryTapInAVariantIsJudgedTrulyAndToldWhy(t *testing.T) {
	positions := 1
	if os.Getenv("SUDOKUBOT_LONG") != "" {
		positions = Length
	}
	for _, lesson := range coach.VariantLessons() {
		t.Run(string(lesson), func(t *testing.T) {
			for number := range positions {
				checkVariantPosition(t, position(t, lesson, number))
			}
		})
	}
}

func checkVariantPosition(t *testing.T, p *Position) {
	t.Helper()
	solution, question := solved(t, p.Rules, p.Grid), words.English.Tell(p.Question)
	offered := func(o Outcome) bool {
		return slices.ContainsFunc(p.Choices, func(tap Tap) bool { return p.Judge(tap).Outcome == o })
	}
	if p.Rules.Classic() || p.Judge(p.Answer).Outcome != Right || !offered(Right) || !offered(Wrong) {
		t.Errorf("%s offers %v", question, p.Choices)
	}
	if p.AsksDigit && (p.Judge(Tap(solution[p.Marks.Focus.First()])).Outcome == Right) == (p.Question.Code == "drill.ask.goes") {
		t.Errorf("%s misjudges the cell's own digit", question)
	}
	for _, tap := range taps(p) {
		v := p.Judge(tap)
		if why := words.English.Tell(v.Why); strings.TrimSpace(why) == "" || len(why) > 3000 {
			t.Errorf("%s: %d is told %q", question, tap, why)
		}
		if x := v.Marks.Placed; x.Digit != engine.Blank && solution[x.Cell] != x.Digit {
			t.Errorf("%s: %d places %v", question, tap, x)
		}
		for x := range v.Marks.Removed.All() {
			if solution[x.Cell] == x.Digit {
				t.Errorf("%s: %d removes %v", question, tap, x)
			}
		}
	}
}

func TestEveryVariantLessonHasABoardToPractiseOn(t *testing.T) {
	for _, lesson := range coach.VariantLessons() {
		e, _, err := Practice(t.Context(), lesson, 1)
		if err != nil || e.Rules.Classic() || solved(t, e.Rules, e.Givens) != e.Solution {
			t.Fatalf("%s: %v", lesson, err)
		}
		if aimless := e.Places.Cells().Or(e.Removes.Cells()).Empty(); aimless != (lesson.Technique() == 0) {
			t.Errorf("%s has the wrong aim", lesson)
		}
	}
}
