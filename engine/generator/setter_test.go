package generator

import (
	"context"
	"errors"
	"iter"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/variant"
	variantsearch "github.com/sudokubot/sudokubot/engine/variant/search"
)

// variantRequests yields each kind but Classic at each of its levels, with a name.
func variantRequests() iter.Seq2[string, Request] {
	return func(yield func(string, Request) bool) {
		for _, kind := range Kinds()[1:] {
			for _, level := range kind.Levels() {
				if !yield(kind.String()+"/"+level.String(), Request{Kind: kind, Level: level}) {
					return
				}
			}
		}
	}
}

func TestEveryKindIsMadeAtEachOfItsLevels(t *testing.T) {
	seeds := uint64(1)
	if os.Getenv("SUDOKUBOT_LONG") != "" {
		seeds = 20
	}
	for name, r := range variantRequests() {
		if testing.Short() && r.Level > engine.Easy {
			continue
		}
		t.Run(name, func(t *testing.T) {
			for seed := range seeds {
				// A kind that had lost a level would be looked for without end.
				ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
				made, err := Generate(ctx, seed, r)
				if cancel(); err != nil {
					t.Fatal(err)
				}
				if kind, _ := KindOf(made.Rules); kind != r.Kind || made.Level() != r.Level || r.CheckQuick() != nil {
					t.Errorf("seed %d made a %v %v", seed, made.Level(), kind)
				}
				checkSolving(t, &made)
				checkLooks(t, made.Puzzle, r)
			}
		})
	}
}

func checkSolving(t *testing.T, made *Rated) {
	t.Helper()
	if solved, err := variantsearch.Solve(t.Context(), made.Rules, made.Givens); err != nil || solved != made.Puzzle {
		t.Fatalf("%s has not just its own solution: %v", made.Statement(), err)
	}
	m, err := variant.Compile(made.Rules)
	if err != nil {
		t.Fatal(err)
	}
	if grade, err := grader.New(m).Rate(t.Context(), made.Puzzle, 0); err != nil || grade != made.Grade || grade.Trials() > 0 {
		t.Errorf("%s is graded %+v, not %+v: %v", made.Statement(), grade, made.Grade, err)
	}
	var regions []engine.Cells
	switch kind, _ := KindOf(made.Rules); kind.Rule() {
	case Classic:
		return
	case Jigsaw:
		regions = variant.Rows(m.Size)
	}
	without, err := engine.NewRules(m.Size, regions)
	if err != nil {
		t.Fatal(err)
	}
	if count, err := variantsearch.Count(t.Context(), without, made.Givens, 2); count != 2 {
		t.Errorf("%s has %d solutions without its rule: %v", made.Statement(), count, err)
	}
}

func checkLooks(t *testing.T, p engine.Puzzle, r Request) {
	t.Helper()
	givens, areas := p.Givens.Filled().Count(), p.Rules.Regions()
	var covered engine.Cells
	// Two steps cross if their middles are one point.
	middles := map[[2]int]bool{}
	for _, c := range p.Rules.Constraints() {
		area := c.Cells.Or(engine.CellsOf(slices.Concat(c.Lines...)...))
		if c.Kind == variant.Killer {
			areas = append(areas, area)
		}
		if (c.Kind == variant.Killer || c.Lines != nil) && (area.Count() < 2 || area.Count() > 7 || !area.And(covered).Empty()) {
			t.Errorf("%s has a clue of a bad size, or on another, at %v", p.Statement(), area.First())
		}
		covered = covered.Or(area)
		for _, line := range c.Lines {
			for i, b := range line[1:] {
				middle := [2]int{line[i].Row() + b.Row(), line[i].Column() + b.Column()}
				if middles[middle] || squaredDistance(line[i], b) > 2 {
					t.Errorf("%s has a line that crosses or leaps at %v", p.Statement(), b)
				}
				middles[middle] = true
			}
		}
	}
	if slices.ContainsFunc(areas, inPieces) {
		t.Errorf("%s has a cage or region in pieces", p.Statement())
	}
	if r.Kind.Rule() == Killer && (covered != p.Rules.Cells() || r.Level > engine.Easy && givens > 0) || 9*givens > 4*p.Rules.Cells().Count() {
		t.Errorf("%s has %d givens, and clues on %d cells", p.Statement(), givens, covered.Count())
	}
}

func squaredDistance(a, b engine.Cell) int {
	down, right := a.Row()-b.Row(), a.Column()-b.Column()
	return down*down + right*right
}

func inPieces(area engine.Cells) bool {
	reached := []engine.Cell{area.First()}
	for i := 0; i < len(reached); i++ {
		for c := range area.All() {
			if squaredDistance(reached[i], c) == 1 && !slices.Contains(reached, c) {
				reached = append(reached, c)
			}
		}
	}
	return len(reached) < area.Count()
}

func TestASeedAlwaysGivesOneVariant(t *testing.T) {
	for _, kind := range Kinds()[1:] {
		var ids [3]engine.PuzzleID
		for i, seed := range []uint64{7, 7, 8} {
			made, err := Generate(t.Context(), seed, Request{Kind: kind, Level: engine.Easy})
			if err != nil {
				t.Fatal(err)
			}
			ids[i] = made.ID()
		}
		if ids[0] != ids[1] || ids[0] == ids[2] {
			t.Errorf("the seeds 7, 7 and 8 gave the %v puzzles %v", kind, ids)
		}
	}
}

func TestAVariantThatIsCutShortIsNotHandedOut(t *testing.T) {
	for _, kind := range Kinds()[1:] {
		for _, pauses := range []int{1, 2, 5, 20} {
			ctx, cancel := context.WithCancel(t.Context())
			_, err := Generate(pace.WithHook(ctx, func() {
				if pauses--; pauses == 0 {
					cancel()
				}
			}), 1, Request{Kind: kind, Level: engine.Hard})
			if _, told := errors.AsType[*Error](err); !told || !errors.Is(err, context.Canceled) {
				t.Errorf("%v ended with %v", kind, err)
			}
			cancel()
		}
	}
}

func BenchmarkKinds(b *testing.B) {
	for name, r := range variantRequests() {
		b.Run(name, func(b *testing.B) {
			var times []float64
			for seed := uint64(0); b.Loop(); seed++ {
				before := b.Elapsed()
				if _, err := Generate(b.Context(), seed, r); err != nil {
					b.Fatal(err)
				}
				times = append(times, (b.Elapsed()-before).Seconds()*1000)
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "median-ms")
		})
	}
}
