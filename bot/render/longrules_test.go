package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
)

func TestAGuestsLongRulesArePrintedWholeOnPagesOfTheirOwn(t *testing.T) {
	for count, wantPages := range map[int]int{5: 1, 30: 2, 70: 3} {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, "Rule %d is odd.\n", i)
		}
		rules, err := guest.Guest{Ruleset: text.String()}.On(engine.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		pages, _ := readPages(t, Booklet{Puzzles: []Printed{{Rules: rules}}})
		if len(pages) != wantPages || strings.Contains(pages[0], "Rule 0") != (wantPages == 1) {
			t.Errorf("%d rules gave %q", count, pages)
		}
		for line := range strings.Lines(text.String()) {
			if times := strings.Count(strings.Join(pages, ""), strings.TrimSpace(line)); times != 1 {
				t.Errorf("%q is printed %d times", line, times)
			}
		}
	}
}
