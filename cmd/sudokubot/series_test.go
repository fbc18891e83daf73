package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
)

func TestASeriesSkipsRepeatsWhateverTheJobs(t *testing.T) {
	const stocked = 5
	for _, test := range []struct {
		name      string
		disguised bool
		count     int
	}{{"equal grids", false, stocked}, {"disguises", true, stocked}, {"more than the stock has", true, stocked + 3}} {
		var want []made
		for _, jobs := range []int{1, 2, 7} {
			s := series{request: generator.Request{Minimal: test.disguised}}
			s.generate = func(ctx context.Context, seed uint64, _ generator.Request) (generator.Rated, error) {
				rated, err := generator.Generate(ctx, seed%stocked, generator.Request{Level: engine.Easy})
				if transform := engine.RandomTransform(rand.New(rand.NewPCG(seed, 0))); test.disguised {
					rated.Puzzle = transform.Apply(rated.Puzzle)
				}
				return rated, err
			}
			got := slices.Collect(s.all(test.count, jobs, func() {}))
			solutions, forms := map[engine.Grid]bool{}, map[engine.Grid]bool{}
			for i, p := range got {
				if solutions[p.Solution] = true; i < stocked {
					forms[p.Canonical()] = true
				}
			}
			if len(got) != test.count || len(solutions) != test.count || len(forms) != stocked || s.spent != (test.count > stocked) {
				t.Errorf("%s: %d puzzles, %d grids, %d forms, spent %v", test.name, len(got), len(solutions), len(forms), s.spent)
			}
			if want != nil && !slices.EqualFunc(got, want, func(a, b made) bool { return a.Puzzle == b.Puzzle }) {
				t.Errorf("%s: %d jobs give other puzzles", test.name, jobs)
			}
			want = got
		}
	}
}

func TestASeriesKeepsWhatCameBeforeAFailure(t *testing.T) {
	var s series
	s.generate = func(ctx context.Context, seed uint64, _ generator.Request) (generator.Rated, error) {
		if seed == puzzleSeed(s.seed, s.request, 2) {
			return generator.Rated{}, context.DeadlineExceeded
		}
		return generator.Generate(ctx, seed, generator.Request{Level: engine.Easy})
	}
	var failed []bool
	for p := range s.all(10, 4, func() {}) {
		failed = append(failed, p.err != nil)
	}
	expect(t, []bool{false, false, true}, failed)
}
