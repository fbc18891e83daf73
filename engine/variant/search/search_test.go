package search_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

func compile(t testing.TB, rules engine.Rules) *variant.Model {
	t.Helper()
	m, err := variant.Compile(rules)
	if err != nil {
		t.Fatal(rules, err)
	}
	return m
}

func rulesOf(size int, constraints ...engine.Constraint) engine.Rules {
	rules, _ := engine.NewRules(size, nil, constraints...)
	return rules
}

func TestEveryRowGetsItsCountAndSolution(t *testing.T) {
	for _, row := range varianttest.Rows(t) {
		m := compile(t, row.Rules)
		found, err := search.New(m).Search(t.Context(), row.Givens, search.Options{Limit: 2})
		if err != nil || found.Count != row.Count || row.Count == 1 && found.Solutions[0] != row.Solution {
			t.Errorf("row %s has %d solutions, such as %v: %v", row.Name, found.Count, found.Solutions[0], err)
		}
		for _, solution := range found.Solutions[:found.Count] {
			if clashes := m.Clashes(solution); clashes != nil {
				t.Errorf("row %s: %s", row.Name, words.English.Tell(clashes[0]))
			}
		}
	}
}

// countPlainly tries every digit in every blank cell, and knows the rules only through the plain checker.
func countPlainly(m *variant.Model, g engine.Grid) (count int) {
	if m.Clashes(g) != nil {
		return 0
	}
	blank := m.Cells.AndNot(g.Filled())
	if blank.Empty() {
		return 1
	}
	c, digits := blank.First(), m.Digits
	for i := range m.Size {
		digits &^= g[engine.CellAt(c.Row(), i)].Set() | g[engine.CellAt(i, c.Column())].Set()
	}
	for g[c] = range digits.All() {
		count += countPlainly(m, g)
	}
	return count
}

// compare blanks cells of a few digits, which leaves many solutions, and may change a given or a clue's number.
func compare(t *testing.T, random *rand.Rand, size int, kinds ...string) (compared bool) {
	t.Helper()
	p, ok := varianttest.Random(random, size, kinds...)
	if !ok {
		return false
	}
	m, givens, digits := compile(t, p.Rules), p.Solution, random.Perm(size+1)
	if constraints := p.Rules.Constraints(); len(constraints) > 0 && random.IntN(4) == 0 {
		if values := constraints[random.IntN(len(constraints))].Values; values != nil {
			values[0]++
		}
		rules, _ := engine.NewRules(size, p.Rules.Regions(), constraints...)
		if changed, err := variant.Compile(rules); err == nil {
			m = changed
		}
	}
	for c := range m.Cells.All() {
		if slices.Index(digits, int(givens[c])) < max(3, 9-size) || random.IntN(8) == 0 {
			givens[c] = engine.Blank
		}
	}
	if c := engine.CellAt(random.IntN(size), random.IntN(size)); random.IntN(4) == 0 {
		givens[c] = engine.Digit(1 + random.IntN(size))
	}
	want := countPlainly(m, givens)
	found, err := search.New(m).Search(t.Context(), givens, search.Options{Limit: want + 1})
	if err != nil || found.Count != want {
		t.Fatalf("%v %v has %d solutions, not %d: %v", m.Rules, givens, want, found.Count, err)
	}
	if m.Rules != p.Rules {
		return true
	}
	// With no givens, a wrong deduction has the most room to lose the solution.
	if size <= 6 {
		only := varianttest.Unique(p)
		if solved, err := search.Solve(t.Context(), only.Rules, only.Givens); solved != only {
			t.Fatalf("%s lost its solution: %v", only.Statement(), err)
		}
	}
	return true
}

func rounds(usual int) int {
	if os.Getenv("SUDOKUBOT_LONG") != "" {
		return 20 * usual
	}
	return usual
}

func TestEachRuleAgreesWithThePlainChecker(t *testing.T) {
	for i, kind := range varianttest.Kinds {
		t.Run(kind, func(t *testing.T) {
			random, compared := rand.New(rand.NewPCG(uint64(i), 1)), 0
			for round := range rounds(12) {
				if compare(t, random, 4+round%6, kind) {
					compared++
				}
			}
			if compared < rounds(4) {
				t.Errorf("only %d puzzles were made", compared)
			}
		})
	}
}

func TestMixturesAgreeWithThePlainChecker(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for compared := 0; compared < rounds(120); {
		var kinds []string
		for _, i := range random.Perm(len(varianttest.Kinds))[:2+random.IntN(4)] {
			kinds = append(kinds, varianttest.Kinds[i])
		}
		if compare(t, random, 4+random.IntN(6), kinds...) {
			compared++
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for want, rules := range map[int]engine.Rules{
		288:    rulesOf(4),
		48:     rulesOf(4, variant.RisingDiagonal(4), variant.FallingDiagonal(4)),
		161280: rulesOf(5),
		// The Miracle Sudoku's rules.
		72: rulesOf(9, engine.Constraint{Kind: variant.Knight}, engine.Constraint{Kind: variant.King}, engine.Constraint{Kind: variant.Nonconsecutive}),
	} {
		if got, err := search.Count(t.Context(), rules, engine.Grid{}, want+1); got != want {
			t.Errorf("%v has %d solutions, want %d: %v", rules, got, want, err)
		}
	}
}

func TestASeedGivesOneFilling(t *testing.T) {
	solver := search.New(compile(t, rulesOf(9, engine.Constraint{Kind: variant.Knight})))
	fill := func(seed uint64) search.Tally {
		found, _ := solver.Search(t.Context(), engine.Grid{}, search.Options{Limit: 1, Random: rand.New(rand.NewPCG(seed, 0))})
		return found
	}
	if first, again, other := fill(1), fill(1), fill(2); first.Count != 1 || first != again || first.Solutions == other.Solutions {
		t.Errorf("got %v, %v and %v", first, again, other)
	}
}

func TestASearchStopsWhenToldTo(t *testing.T) {
	rules := rulesOf(9, variant.RisingDiagonal(9))
	solver := search.New(compile(t, rules))
	if found, err := solver.Search(t.Context(), engine.Grid{}, search.Options{Limit: 1 << 30, Guesses: 500}); !errors.Is(err, search.ErrBudget) || found.Guesses != 500 {
		t.Errorf("made %d guesses: %v", found.Guesses, err)
	}
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	_, err := search.Solve(late, rules, engine.Grid{})
	if refusal, _ := errors.AsType[*engine.Refusal](err); refusal == nil || refusal.Cause != search.CauseTimeLimit {
		t.Errorf("got %v", err)
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	cage := func(sum int, cells ...engine.Cell) engine.Constraint {
		return engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(cells...), Values: []int{sum}}
	}
	for _, c := range []struct {
		rules  engine.Rules
		givens engine.Grid
		cause  engine.Cause
		says   string
	}{
		{rulesOf(6, cage(5, 0, 1)), engine.Grid{1, 2}, engine.CauseConflict, "r1c1 and r1c2 break the 5 cage at r1c1"},
		{rulesOf(6), engine.Grid{0: 1, 10: 1}, engine.CauseConflict, "r1c1 and r2c2 break box 1"},
		{rulesOf(6, cage(3, 0, 1), cage(4, 2, 3)), engine.Grid{}, engine.CauseNoSolution, "no solution under its rules"},
		{rulesOf(4), engine.Grid{}, engine.CauseMultipleSolutions, "more than one solution"},
		{rulesOf(4, engine.Constraint{Kind: "fog"}), engine.Grid{}, variant.CauseVariant, "does not know"},
	} {
		_, err := search.Solve(t.Context(), c.rules, c.givens)
		if refusal, _ := errors.AsType[*engine.Refusal](err); refusal == nil || refusal.Cause != c.cause || !strings.Contains(words.English.Tell(err), c.says) {
			t.Errorf("%v gave %v, want %s with %q", c.rules, err, c.cause, c.says)
		}
	}
}

// BenchmarkCount counts every row to two solutions, from its rules.
func BenchmarkCount(b *testing.B) {
	rows, guesses := varianttest.Rows(b), 0
	for b.Loop() {
		for _, row := range rows {
			found, _ := search.New(compile(b, row.Rules)).Search(b.Context(), row.Givens, search.Options{Limit: 2})
			guesses += found.Guesses
		}
	}
	b.ReportMetric(float64(guesses)/float64(b.N), "guesses/op")
}
