package hint

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

func variants(rows []varianttest.Row) []varianttest.Row {
	return slices.DeleteFunc(rows, func(r varianttest.Row) bool { return r.Count != 1 || r.Rules.Classic() })
}

var pseudoSpeaker = sync.OnceValue(wordstest.Pseudo)

// checkPages wants every page to have words from the catalogue, and marks that stay on the grid.
func checkPages(t *testing.T, rules engine.Rules, pages []Page) {
	t.Helper()
	pseudo := pseudoSpeaker()
	for _, page := range pages {
		text := pseudo.Tell(page.Title) + " " + pseudo.Tell(page.Text)
		if english := words.English.Tell(page.Text); english == "" || strings.Contains(english, "  ") || strings.Contains(english, " .") || wordstest.Bypassing(text) != nil {
			t.Fatalf("%s: a page says %q", rules, english)
		}
		if drawn := pointedAt(&page.Marks).Or(page.Marks.Area).Or(page.Marks.Faults); drawn.Empty() || !drawn.AndNot(rules.Cells()).Empty() {
			t.Fatalf("%s: %q is drawn on %v", rules, words.English.Tell(page.Text), slices.Collect(drawn.All()))
		}
	}
}

func TestEveryStepOfAVariantIsToldAndDrawnInThreeGrades(t *testing.T) {
	var puzzles []engine.Puzzle
	for _, row := range variants(varianttest.ToRoute(t)) {
		puzzles = append(puzzles, row.Puzzle)
	}
	for seed := range 3 * len(varianttest.Kinds) {
		random := rand.New(rand.NewPCG(uint64(seed), 3))
		if p, ok := varianttest.Random(random, 4+seed%5, varianttest.Kinds[seed%len(varianttest.Kinds)]); ok {
			puzzles = append(puzzles, varianttest.Unique(p))
		}
	}
	met := map[technique.ID]bool{}
	for _, p := range puzzles {
		steps, err := Route(t.Context(), p, nil)
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(variant.Kinds(p.Rules), variant.Jigsaw) { // whose routes seldom need the leftovers
			all, _ := Patterns(t.Context(), p, nil)
			steps = append(steps, all...)
		}
		for i, s := range steps {
			if met[s.Technique] && s.Technique <= technique.NakedSingle && i%8 != 0 {
				continue
			}
			met[s.Technique] = true
			checkPages(t, p.Rules, append(stepPages(steps, i, "guide.title.step", true), lookPage(Page{}, steps, i), cluePage(Page{}, steps, i)))
		}
	}
	for _, id := range technique.OfVariants() {
		if !met[id] && id != technique.Search {
			t.Errorf("no puzzle needs %v, so its words are not checked", id)
		}
	}
	for id := range met {
		if id >= technique.Rectangle1 && id <= technique.UniqueLoop {
			t.Errorf("%v is unsound in a variant", id)
		}
	}
}

func TestHintsAloneSolveAVariant(t *testing.T) {
	for i, row := range variants(varianttest.Sample(t)) {
		if i%4 != 0 {
			continue
		}
		for entries := row.Givens; ; {
			lesson, err := Guide(t.Context(), row.Puzzle, entries, nil, Ask{})
			if errors.Is(err, ErrSolved) && entries == row.Solution {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", row.Name, err)
			}
			pages, x := lesson.Pages, lesson.Route[len(lesson.Route)-1].Place
			if pages[0].Grade != Where || pages[1].Grade != Pattern || pages[len(pages)-1].Grade != Move || x.Digit != row.Solution[x.Cell] {
				t.Fatalf("%s: a hint is out of order, or places %v", row.Name, x)
			}
			for _, page := range pages {
				if page.Grade < Move && (page.Marks.Placed.Digit != engine.Blank || !page.Marks.Removed.Cells().Empty()) {
					t.Fatalf("%s: %q gives the move away", row.Name, words.English.Tell(page.Text))
				}
			}
			entries[x.Cell] = x.Digit
		}
	}
}

func TestAProofOfAVariantDecidesItsCandidate(t *testing.T) {
	for _, row := range variants(varianttest.Sample(t)) {
		onward, err := Onward(t.Context(), row.Puzzle, nil, ByBasics)
		if err != nil || slices.ContainsFunc(onward, func(s *Step) bool { return !s.Technique.Ordinary() }) {
			t.Fatalf("%s: got %d steps, %v", row.Name, len(onward), err)
		}
		if onward == nil {
			continue
		}
		goal := onward[len(onward)-1].Place
		for _, depth := range []Depth{ByBasics, AtSight, ByPatterns} {
			steps, whole, err := Prove(t.Context(), row.Puzzle, nil, goal, depth)
			if err != nil || !whole || slices.IndexFunc(steps, (*Step).Places) != len(steps)-1 || steps[len(steps)-1].Place != goal {
				t.Errorf("%s: %v is not proved at depth %d: %v", row.Name, goal, depth, err)
			}
		}
	}
}

func cellsNamed(names ...int) (cells []engine.Cell) {
	for _, n := range names {
		cells = append(cells, engine.CellAt(n/10-1, n%10-1))
	}
	return cells
}

func cage(sum int, names ...int) engine.Constraint {
	return engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(cellsNamed(names...)...), Values: []int{sum}}
}

func line(kind string, values []int, names ...int) engine.Constraint {
	return engine.Constraint{Kind: kind, Lines: [][]engine.Cell{cellsNamed(names...)}, Values: values}
}

func TestTheTechniquesOfAVariantSayWhy(t *testing.T) {
	solution, _ := engine.ParseLine("123456456123231564564231312645645312")
	dot := engine.Constraint{Kind: variant.Kropki, Cells: engine.CellsOf(cellsNamed(11, 12)...), Values: []int{2, variant.Black}}
	arrow := line(variant.Arrow, nil, 16, 13, 12, 11)
	arrow.Cells = engine.CellsOf(cellsNamed(16)...)
	for _, c := range []struct {
		technique technique.ID
		clues     []engine.Constraint
		want      string
	}{
		{technique.CageCombination, []engine.Constraint{cage(3, 11, 12)}, "In the 3 cage at r1c1, two different digits make 3. The candidates in r1c1 and r1c2 allow only 1+2. So remove 3, 4, 5 and 6 from r1c1 and r1c2."},
		{technique.RuleOf45, []engine.Constraint{cage(6, 11, 12, 13), cage(9, 21, 22)}, "The digits of box 1 add up to 21. Compare that with the cages of 6 and 9 there, which make 15. The cells that do not cancel out give r2c3 = 6. So r2c3 is 6."},
		{technique.RequiredDigit, []engine.Constraint{cage(8, 11, 13, 14)}, "allow only 1+2+5 or 1+3+4. That always takes the digit 1, in r1c1, r1c3 or r1c4. Those cells lie in row 1"},
		{technique.ThermoBounds, []engine.Constraint{line(variant.Thermo, nil, 11, 12, 13, 14)}, "the lowest that they can be in turn are 1, 2, 3 and 4, and the highest 3, 4, 5 and 6."},
		{technique.ArrowBounds, []engine.Constraint{arrow}, "r1c3 + r1c2 + r1c1 = r1c6. In that order, r1c1, r1c2, r1c3 and r1c6 can only be (1, 2, 3, 6), "},
		{technique.DotPair, []engine.Constraint{dot}, "No digit at all goes with 5 there. So remove 5 from r1c1 and r1c2."},
		{technique.SharedPartner, []engine.Constraint{line(variant.Whispers, []int{3}, 22, 12, 23)}, "If r1c2 were 3, the whisper line from r2c2 would leave only 6 for both r2c2 and r2c3, which would break row 2."},
		{technique.SharedPartner, []engine.Constraint{line(variant.Thermo, nil, 11, 22), line(variant.Thermo, nil, 11, 23)}, "If r1c1 were 5, the thermometer from r1c1 would leave only 6"},
	} {
		rules, _ := engine.NewRules(6, nil, c.clues...)
		steps, err := Patterns(t.Context(), engine.Puzzle{Rules: rules, Solution: solution}, nil)
		i := slices.IndexFunc(steps, func(s *Step) bool { return s.Technique == c.technique })
		if err != nil || i < 0 {
			t.Errorf("%v is not found: %v", c.technique, err)
		} else if got := words.English.Tell(Explain(steps[i])); !strings.Contains(got, c.want) {
			t.Errorf("%v is told as %q", c.technique, got)
		}
	}
}

func TestAVariantsMistakeNamesItsClue(t *testing.T) {
	rules, _ := engine.NewRules(4, nil, cage(3, 11, 12))
	solution, _ := engine.ParseLine("1234341221434321")
	p := engine.Puzzle{Rules: rules, Solution: solution}
	lesson, err := Guide(t.Context(), p, engine.Grid{4}, nil, Ask{})
	if err != nil {
		t.Fatal(err)
	}
	const want = "One of your digits is wrong. Look at box 1.\nThe 4 in r1c1 breaks the 3 cage at r1c1.\nErase it, then ask again."
	if got := words.English.Tell(joinLines(lesson.Pages[0].Text, lesson.Pages[1].Text)); got != want {
		t.Errorf("got %q", got)
	}
	checkPages(t, rules, lesson.Pages)
}
