package guest_test

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func TestAGuestIsStoredWithItsRules(t *testing.T) {
	dot := guest.Figure{Form: guest.Tile, Over: true, At: guest.Point{X: 1, Y: -0.5}, Fill: guest.Black}
	cage := guest.Figure{Form: guest.Cage, Cells: []engine.Cell{0, 1}, Text: "<10"}
	rules, err := guest.Guest{Title: " <b>A\u202e\n&\x00 B ", Figures: []guest.Figure{dot, cage}}.On(engine.Rules{})
	if err != nil || rules.Classic() || !rules.IsGuest() || len(rules.Regions()) != 9 {
		t.Fatal(rules, err)
	}
	if again, err := engine.ParseRules(rules.String()); err != nil || again != rules {
		t.Errorf("read back as %v, %v", again, err)
	}
	if got, want := guest.Of(rules), (&guest.Guest{Title: "<b>A & B", Figures: []guest.Figure{cage, dot}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	open, solved := engine.Puzzle{Rules: rules}, engine.Puzzle{Rules: rules, Solution: engine.Grid{1}}
	if open.ID() == solved.ID() || open.Statement() != solved.Statement() {
		t.Error("the stored solution must be in the ID, and not in the statement")
	}
	m, err := variant.Compile(rules)
	if err != nil || len(m.Turns()) != 1 || m.Turns()[0].Apply(solved) != solved {
		t.Errorf("a guest was turned: %v", err)
	}
}

func TestAGuestPastALimitIsRefused(t *testing.T) {
	for name, c := range map[string]struct {
		guest.Guest
		cause engine.Cause
	}{
		"figures":      {guest.Guest{Figures: make([]guest.Figure, guest.MostFigures+1)}, engine.CauseTooLarge},
		"points":       {guest.Guest{Figures: []guest.Figure{{Lines: [][]guest.Point{make([]guest.Point, guest.MostPoints+1)}}}}, engine.CauseTooLarge},
		"rules":        {guest.Guest{Ruleset: strings.Repeat("x", 20_001)}, engine.CauseTooLarge},
		"label":        {guest.Guest{Figures: []guest.Figure{{Text: strings.Repeat("x", 1001)}}}, engine.CauseTooLarge},
		"far":          {guest.Guest{Figures: []guest.Figure{{At: guest.Point{X: 1e9}}}}, variant.CauseVariant},
		"not a number": {guest.Guest{Figures: []guest.Figure{{Width: math.NaN()}}}, variant.CauseVariant},
	} {
		_, err := c.On(engine.Rules{})
		if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || refusal.Cause != c.cause {
			t.Errorf("%s: %v", name, err)
		}
	}
}
