package guest_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
)

func TestADrawingIsLimitedByItsAreaAndItsDashes(t *testing.T) {
	sheet := guest.Figure{Form: guest.Tile, At: guest.Point{X: 4.5, Y: 4.5}, Span: guest.Point{X: 10, Y: 10}, Fill: guest.Black}
	hundredDashes := guest.Figure{Form: guest.Line, Stroke: guest.Black, Width: 0.01, Dash: 0.04, Gap: 0.04, Lines: [][]guest.Point{{{}, {X: 8}}}}
	for name, c := range map[string]struct {
		figure       guest.Figure
		within, past int
	}{"area": {sheet, 145, 151}, "dashes": {hundredDashes, 299, 301}} {
		draw := func(count int) error {
			_, err := guest.Guest{Figures: slices.Repeat([]guest.Figure{c.figure}, count)}.On(engine.Rules{})
			return err
		}
		if err := draw(c.within); err != nil {
			t.Errorf("%s, within the limit: %v", name, err)
		}
		if refusal, is := errors.AsType[*engine.Refusal](draw(c.past)); !is || refusal.Cause != engine.CauseTooLarge {
			t.Errorf("%s, past the limit: %v", name, refusal)
		}
	}
}
