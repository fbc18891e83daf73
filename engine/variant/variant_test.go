package variant_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

func model(t *testing.T, size int, constraints ...engine.Constraint) *variant.Model {
	t.Helper()
	rules, _ := engine.NewRules(size, nil, constraints...)
	return compile(t, rules)
}

func compile(t *testing.T, rules engine.Rules) *variant.Model {
	t.Helper()
	m, err := variant.Compile(rules)
	if err != nil {
		t.Fatal(rules, err)
	}
	return m
}

func inCells(kind string, cells []engine.Cell, values ...int) engine.Constraint {
	return engine.Constraint{Kind: kind, Cells: engine.CellsOf(cells...), Values: values}
}

func onLine(kind string, line []engine.Cell, values ...int) engine.Constraint {
	return engine.Constraint{Kind: kind, Lines: [][]engine.Cell{line}, Values: values}
}

func TestAClashNamesItsClueAndItsCells(t *testing.T) {
	type cells = []engine.Cell
	for want, c := range map[string]struct {
		clue engine.Constraint
		grid engine.Grid
	}{
		"r1c1 and r5c5 break the falling diagonal":                 {variant.FallingDiagonal(9), engine.Grid{0: 1, 40: 1}},
		"r1c3 and r2c5 break the knight's move rule":               {inCells(variant.Knight, nil), engine.Grid{2: 1, 13: 1}},
		"r1c3 and r2c4 break the king's move rule":                 {inCells(variant.King, nil), engine.Grid{2: 1, 12: 1}},
		"r1c1 and r4c4 break the disjoint groups rule":             {inCells(variant.Disjoint, nil), engine.Grid{0: 1, 30: 1}},
		"r1c1 and r1c2 break the non-consecutive rule":             {inCells(variant.Nonconsecutive, nil), engine.Grid{4, 5}},
		"r1c3 and r2c4 break the cage at r1c3":                     {inCells(variant.Killer, cells{2, 3, 12}), engine.Grid{2: 1, 12: 1}},
		"r1c1 breaks the 5 cage at r1c1":                           {inCells(variant.Killer, cells{0, 1}, 5), engine.Grid{5}},
		"r1c2 and r2c1 break the 5 diagonal from r1c2":             {onLine(variant.LittleKiller, cells{1, 9}, 5), engine.Grid{1: 1, 9: 2}},
		"r1c1 and r1c2 break the 2 sandwich in row 1":              {onLine(variant.Sandwich, variant.Ray(9, 0, 0, 0, 1), 2), engine.Grid{9, 1}},
		"r1c1 and r1c3 break the thermometer from r1c1":            {onLine(variant.Thermo, cells{0, 1, 2}), engine.Grid{3, 0, 4}},
		"r1c1 and r1c2 break the black dot between r1c1 and r1c2":  {inCells(variant.Kropki, cells{0, 1}, 2, variant.Black), engine.Grid{3, 4}},
		"r1c1 and r1c2 break the rule that every X and V is given": {inCells(variant.XV, nil), engine.Grid{1, 4}},
		"r1c1 and r1c2 break the whisper line from r1c1":           {onLine(variant.Whispers, cells{0, 1}, 5), engine.Grid{1, 5}},
		"r1c1 and r1c3 break the renban line from r1c1":            {onLine(variant.Renban, cells{0, 1, 2}), engine.Grid{1, 0, 4}},
		"r1c1, r1c2 and r1c3 break the between line from r1c1":     {onLine(variant.Between, cells{0, 1, 2}), engine.Grid{1, 5, 4}},
		"r1c3 and r1c4 break the region sum line from r1c3":        {onLine(variant.RegionSum, cells{2, 3, 4}), engine.Grid{2: 3, 3: 4}},
		"r1c1 breaks the quadruple at r1c1":                        {inCells(variant.Quadruple, cells{0, 1, 9, 10}, 1, 2, 3, 4), engine.Grid{5}},
		"r1c1 breaks the odd circle in r1c1":                       {inCells(variant.OddEven, cells{0}, variant.Odd), engine.Grid{2}},
		"r1c1 and r1c2 break the maximum in r1c1":                  {inCells(variant.MinMax, cells{0}, variant.Maximum), engine.Grid{2, 3}},
	} {
		if clashes := model(t, 9, c.clue).Clashes(c.grid); len(clashes) != 1 || words.English.Tell(clashes[0]) != want {
			t.Errorf("got %v, want %s", clashes, want)
		}
	}
}

func TestCandidatesKnowTheRules(t *testing.T) {
	marks := model(t, 6, inCells(variant.Killer, []engine.Cell{0, 1}, 5), inCells(variant.Knight, nil)).Candidates(engine.Grid{1: 2})
	if marks[0] != engine.Digit(3).Set() || marks[1] != 0 || marks[engine.CellAt(2, 2)] != 0b111101 || marks[engine.CellAt(0, 6)] != 0 {
		t.Errorf("got %b", marks)
	}
}

func TestADigitThatAClueCanNeverTakeClashesAlone(t *testing.T) {
	type cells = []engine.Cell
	for _, c := range []struct {
		clue engine.Constraint
		want []engine.Digits
	}{
		{onLine(variant.Thermo, cells{0, 1, 2}), []engine.Digits{0b001111111, 0b011111110, 0b111111100}},
		{onLine(variant.Whispers, cells{0, 1}, 5), []engine.Digits{0b111101111, 0b111101111}},
		{inCells(variant.Kropki, cells{0, 1}, 2, variant.Black), []engine.Digits{0b010101111, 0b010101111}},
		{inCells(variant.XV, cells{0, 1}, variant.V), []engine.Digits{0b000001111, 0b000001111}},
		{inCells(variant.MinMax, cells{0}, variant.Maximum), []engine.Digits{0b111111110, 0b011111111}},
	} {
		m := model(t, 9, c.clue)
		if marks := m.Candidates(engine.Grid{}); !slices.Equal(marks[:len(c.want)], c.want) {
			t.Errorf("%s leaves %b, not %b", c.clue.Kind, marks[:len(c.want)], c.want)
		}
		if never := (engine.AllDigits &^ c.want[0]).First(); len(m.Clashes(engine.Grid{never})) != 1 {
			t.Errorf("%v does not clash with %s", never, c.clue.Kind)
		}
	}
}

func TestAForkedThermometerClashesOnce(t *testing.T) {
	m := model(t, 9, onLine(variant.Thermo, []engine.Cell{0, 1}), onLine(variant.Thermo, []engine.Cell{0, 9}))
	if clashes := m.Clashes(engine.Grid{9}); len(clashes) != 1 {
		t.Errorf("got %v", clashes)
	}
}

func TestEveryRuleIsStatedAndCanBeTurned(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 4 * len(varianttest.Kinds) {
		p, ok := varianttest.Random(random, []int{5, 6, 6, 9}[i%4], varianttest.Kinds[i/4], []string{variant.Jigsaw, "", variant.Jigsaw, ""}[i%4])
		if !ok {
			continue
		}
		m := compile(t, p.Rules)
		said := words.English.Tell(m.Sentences()) + words.English.Tell(variant.Summary(p.Rules))
		for _, c := range slices.Concat(m.Houses, m.Clues) {
			said += words.English.Tell(c)
		}
		if strings.Contains(said, "rule.sentence") || strings.Contains(said, "rule.clue") || strings.Contains(said, "rule.name") || strings.ContainsAny(said, "{<") {
			t.Errorf("%v is stated as %s", p.Rules, said)
		}
		for _, turn := range m.Turns() {
			if turned := turn.Apply(p); compile(t, turned.Rules).Clashes(turned.Solution) != nil || !slices.Equal(variant.Kinds(turned.Rules), variant.Kinds(p.Rules)) {
				t.Errorf("turn %d spoils %v", turn, p.Rules)
			}
		}
	}
}

func TestATurnedPuzzleHasTheTurnedSolution(t *testing.T) {
	for i, row := range varianttest.Sample(t) {
		turns := compile(t, row.Rules).Turns()
		want := turns[i%len(turns)].Apply(row.Puzzle)
		if got, err := search.Solve(t.Context(), want.Rules, want.Givens); got != want {
			t.Errorf("row %s: %v", row.Name, err)
		}
	}
}

func TestWhichTurnsAreAllowed(t *testing.T) {
	pill := engine.Constraint{Kind: variant.Arrow, Cells: engine.CellsOf(0, 1), Lines: [][]engine.Cell{{1, 2, 3, 4}}}
	for want, m := range map[int]*variant.Model{8: model(t, 9, inCells(variant.Disjoint, nil)), 4: model(t, 6), 2: model(t, 8, pill)} {
		if got := m.Turns(); len(got) != want || got[0] != 0 {
			t.Errorf("%v has the turns %v, want %d", m.Rules, got, want)
		}
	}
}
