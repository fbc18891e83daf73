package grader

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

func graderOf(t testing.TB, rules engine.Rules) *Grader {
	t.Helper()
	m, err := variant.Compile(rules)
	if err != nil {
		t.Fatal(err)
	}
	return New(m)
}

func rate(t testing.TB, p engine.Puzzle, ceiling engine.Level) Result {
	t.Helper()
	r, err := graderOf(t, p.Rules).Rate(t.Context(), p, ceiling)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func proper(rows []varianttest.Row) []varianttest.Row {
	return slices.DeleteFunc(rows, func(r varianttest.Row) bool { return r.Count != 1 })
}

// some returns every third puzzle of the sample.
func some(t *testing.T) (rows []varianttest.Row) {
	for three := range slices.Chunk(proper(varianttest.Sample(t)), 3) {
		rows = append(rows, three[0])
	}
	return rows
}

func TestEveryRouteIsSoundAndEndsInTheSolution(t *testing.T) {
	for _, row := range proper(varianttest.ToRoute(t)) {
		t.Run(row.Name, func(t *testing.T) {
			steps, err := graderOf(t, row.Rules).Route(t.Context(), row.Puzzle, nil, Plan{})
			if err != nil {
				t.Fatal(err)
			}
			if end := checkRoute(t, row.Puzzle, steps); end != row.Solution {
				t.Errorf("the route ends in %v", end)
			}
		})
	}
}

// The grader is not told the solution, and half of these puzzles have others, so nothing but sound logic can keep to it.
func TestNoStepRemovesATrueDigitUnderAnyMixture(t *testing.T) {
	rounds := 4
	if os.Getenv("SUDOKUBOT_LONG") != "" {
		rounds = 100
	}
	kinds := varianttest.Kinds
	for seed := range rounds * len(kinds) {
		random := rand.New(rand.NewPCG(uint64(seed), 21))
		mixed := []string{kinds[seed%len(kinds)]}
		for range seed / len(kinds) % 4 {
			mixed = append(mixed, kinds[random.IntN(len(kinds))])
		}
		p, ok := varianttest.Random(random, 4+random.IntN(6), slices.Compact(slices.Sorted(slices.Values(mixed)))...)
		if !ok {
			continue
		}
		if p = varianttest.Unique(p); seed%2 == 0 && !p.Givens.Filled().Empty() {
			p.Givens[p.Givens.Filled().First()] = engine.Blank
		}
		g := graderOf(t, p.Rules)
		b := g.begin(t.Context(), &engine.Puzzle{Givens: p.Givens}, nil)
		start := *b
		var steps []*Step
		_ = g.solve(b, engine.Master, func(s *Step) bool { // to be stuck is no fault here
			steps = append(steps, s)
			return true
		})
		if end := g.deadEnd(b); end != nil {
			t.Errorf("%s ends in %+v", p.Statement(), end.Evidence)
		}
		checkRoute(t, p, g.show(start, steps))
		checkRoute(t, p, g.show(start, prune(start, steps, true)))
	}
}

func TestEveryStepOnABoardIsSound(t *testing.T) {
	for _, row := range some(t) {
		steps, err := graderOf(t, row.Rules).All(t.Context(), row.Puzzle, nil)
		if err != nil || len(steps) == 0 {
			t.Fatalf("%s has %d steps: %v", row.Name, len(steps), err)
		}
		for _, s := range steps {
			checkRoute(t, row.Puzzle, []*Step{s})
		}
	}
}

func TestMoreIsFinishedWithoutTrialsThanByThePeer(t *testing.T) {
	var tried, ours, theirs [2]int
	for _, row := range proper(varianttest.Rows(t)) {
		if row.Logic == "" {
			continue
		}
		set, r := 0, rate(t, engine.Puzzle{Rules: row.Rules, Givens: row.Givens}, engine.Master)
		if row.HandSet {
			set = 1
		}
		tried[set]++
		if r.Finished && r.Grid == row.Solution && r.Trials() == 0 {
			ours[set]++
		}
		if row.Logic == "yes" {
			theirs[set]++
		}
	}
	for set, name := range []string{"made by programs", "hand-set"} {
		t.Logf("%s: %d of %d, and the peer %d", name, ours[set], tried[set], theirs[set])
		if tried[set] > 0 && ours[set] <= theirs[set] {
			t.Error("that is no more than the peer")
		}
	}
}

func TestACeilingStopsExactlyWhatIsAboveIt(t *testing.T) {
	for _, row := range some(t) {
		whole := rate(t, row.Puzzle, 0)
		if !whole.Finished || whole.Trials() > 0 != (whole.Level == engine.Diabolical) || whole.Uses[whole.Hardest] == 0 {
			t.Errorf("%s is graded %+v", row.Name, whole)
		}
		if same := rate(t, row.Puzzle, whole.Level); same != whole {
			t.Errorf("%s is %v, but under that ceiling %+v", row.Name, whole.Level, same)
		}
		if whole.Level > engine.Easy && rate(t, row.Puzzle, whole.Level-1).Finished {
			t.Errorf("%s is %v, but is finished under that", row.Name, whole.Level)
		}
	}
}

func TestAGraderCanBeUsedAgain(t *testing.T) {
	for _, row := range proper(varianttest.Sample(t)) {
		g, eased := graderOf(t, row.Rules), row.Puzzle
		copy(eased.Givens[:], row.Solution[:engine.ClassicSize])
		for _, p := range []engine.Puzzle{eased, row.Puzzle} {
			if got, _ := g.Rate(t.Context(), p, engine.Hard); got != rate(t, p, engine.Hard) {
				t.Errorf("%s depends on what was graded before", row.Name)
			}
		}
	}
}

func TestWorkEndsWithItsContext(t *testing.T) {
	row := proper(varianttest.Sample(t))[0]
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := graderOf(t, row.Rules).Route(pace.WithHook(ctx, cancel), row.Puzzle, nil, Plan{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRateKiller(b *testing.B) {
	rows := slices.DeleteFunc(proper(varianttest.Sample(b)), func(r varianttest.Row) bool {
		return r.Rules.Size() != engine.ClassicSize || !slices.Contains(r.Kinds, variant.Killer)
	})
	for i := 0; b.Loop(); i++ {
		rate(b, rows[i%len(rows)].Puzzle, engine.Hard)
	}
}
