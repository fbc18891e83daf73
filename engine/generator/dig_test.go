package generator

import (
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/plain"
)

func TestCompletionsAreAllThatOneGivenMakes(t *testing.T) {
	d := newDigger(1)
	for range 5 {
		rest := d.drop(d.dig(d.fill(), NoSymmetry, 0).Givens, NoSymmetry, 1)
		got := map[engine.Grid]engine.Grid{}
		for _, p := range d.completions(&rest) {
			got[p.Givens] = p.Solution
		}
		want := 0
		for c, digits := range rest.Candidates() {
			for digit := range digits.All() {
				g := rest
				g[c] = digit
				if found := plain.Solve(&g, 2); found.Count == 1 {
					if want++; got[g] != found.Solutions[0] {
						t.Errorf("%v is missed", g)
					}
				}
			}
		}
		if len(got) != want || want == 0 {
			t.Errorf("%v has %d completions, want %d", rest, len(got), want)
		}
	}
}

// BenchmarkRandomMinimal is a puzzle before its rating and its second opinion.
func BenchmarkRandomMinimal(b *testing.B) {
	d := newDigger(1)
	for b.Loop() {
		d.dig(d.fill(), NoSymmetry, 0)
	}
}
