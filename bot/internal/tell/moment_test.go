package tell_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/coach/coachtest"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

// careless fills a grid in reading order, with two long waits and two wrong digits.
func careless(p engine.Puzzle) coach.Solve {
	s := coach.Solve{Puzzle: p, Began: time.Unix(1, 0), Ended: time.Unix(1, 0), Solved: true}
	place := func(c engine.Cell, d engine.Digit, after time.Duration) {
		s.Ended = s.Ended.Add(after)
		s.Log = s.Log.Append(board.Event{At: s.Ended, Moves: []board.Move{{Cell: c, Digit: d}}})
	}
	for c := range p.Rules.Cells().AndNot(p.Givens.Filled()).All() {
		wait := 10 * time.Second
		switch len(s.Log) {
		case 1, 5:
			place(c, p.Solution[c]%engine.Digit(p.Rules.Size())+1, wait)
		case 3, 9:
			wait = 10 * time.Minute
		}
		place(c, p.Solution[c], wait)
	}
	return s
}

func TestEveryMomentIsToldInWholeSentencesAndDrawnOnItsGrid(t *testing.T) {
	var solves []coach.Solve
	for seed, kind := range varianttest.Kinds {
		if p, ok := varianttest.Random(rand.New(rand.NewPCG(uint64(seed), 3)), 6, kind); ok {
			solves = append(solves, careless(varianttest.Unique(p)))
		}
	}
	for seed := range 16 {
		made, err := generator.Generate(t.Context(), uint64(seed), generator.Request{Lowest: 26 + engine.Rating(seed%2*40), Highest: 89})
		if err != nil {
			t.Fatal(err)
		}
		player := coachtest.Player{Marks: coachtest.Marks(seed / 4), Guesses: seed%3 == 0, BlindTo: technique.Pointing, SlipOn: seed}
		g, err := player.Play(t.Context(), made.Puzzle, uint64(seed), time.Unix(1, 0))
		if err != nil {
			t.Fatal(err)
		}
		solves = append(solves, g.Solve, careless(made.Puzzle))
	}
	pseudo, kinds, onVariants := wordstest.Pseudo(), map[coach.Kind]bool{}, 0
	for _, solve := range solves {
		p := solve.Puzzle
		r, err := coach.Study(t.Context(), solve)
		if err != nil {
			t.Fatal(err)
		}
		if _, why, ok := tell.Practise(&r); !ok || wordstest.Bypassing(pseudo.Tell(why)) != nil {
			t.Errorf("%+v has no lesson or no words", r.Advice)
		}
		for i := range r.Moments {
			page := tell.Moment(p, &r.Moments[i])
			if kinds[r.Moments[i].Kind] = true; !p.Rules.Classic() {
				onVariants++
			}
			text, marks := words.English.Tell(page.Story)+"\n"+words.English.Tell(page.Reasoning), page.Board.Marks
			if len(text) > 2000 || strings.Contains(text, " .") || wordstest.Bypassing(pseudo.Tell(page.Title)+pseudo.Tell(page.Story)) != nil ||
				!marks.Area.Or(marks.Pattern).Or(marks.Focus).Or(marks.Faults).AndNot(p.Rules.Cells()).Empty() {
				t.Errorf("%s: %s", p.Statement(), text)
			}
		}
	}
	if len(kinds) < 4 || onVariants < len(varianttest.Kinds) {
		t.Errorf("only %v were met, and %d moments of variants", kinds, onVariants)
	}
}
