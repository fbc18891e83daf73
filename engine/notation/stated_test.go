package notation_test

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func TestARuleThatOnlyTheTextStatesIsNotDropped(t *testing.T) {
	const (
		usual = "Normal sudoku rules apply. Digits in a cage sum to the number in its corner. "
		allXV = "Cells joined by an X sum to 10, and by a V to 5. All Xs and Vs are given."
		apart = "Orthogonally adjacent cells may not be consecutive."
	)
	// Only the first is non-consecutive.
	lawful, _ := engine.ParseLine("135246462513246351513624351462624135")
	unlawful, _ := engine.ParseLine("123456456123231564564231312645645312")
	for _, c := range []struct {
		solution engine.Grid
		text     string
		want     []string
	}{
		{lawful, usual, []string{variant.Killer}},
		{lawful, usual + apart, []string{variant.Nonconsecutive, variant.Killer}},
		{unlawful, usual + apart, nil},
		{unlawful, usual + allXV, nil},
	} {
		givens := c.solution
		givens[0], givens[1] = engine.Blank, engine.Blank
		rules, _ := engine.NewRules(6, nil, engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(0, 1), Values: []int{int(c.solution[0] + c.solution[1])}})
		read, err := notation.Read(notation.FPuzzlesLink(rules, givens, notation.About{Ruleset: c.text}))
		if err != nil || read.Rules.IsGuest() != (c.want == nil) || c.want != nil && !slices.Equal(variant.Kinds(read.Rules), c.want) {
			t.Errorf("%q is read as %v, %v", c.text, read.Rules, err)
		}
	}
}
