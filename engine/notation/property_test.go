package notation_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine/notation"
)

const trials = 100

// lineBreaks are what becomes of a line break on the way.
var lineBreaks = []string{"\n", "\r\n", "\r", " ", ""}

func eachLayout(t *testing.T, trial func(*testing.T, *rand.Rand, layout)) {
	t.Helper()
	for i, l := range layouts {
		t.Run(l.name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, uint64(i)))
			for range trials {
				trial(t, rng, l)
			}
		})
	}
}

func TestDecoratedGridsAreRead(t *testing.T) {
	eachLayout(t, func(t *testing.T, rng *rand.Rand, l layout) {
		g := randomGrid(rng, pick(rng, 17, 25, 35, 81))
		lineBreak := pick(rng, lineBreaks...)
		text := strings.ReplaceAll(decorate(rng, l.write(rng, rowsOf(g))), "\n", lineBreak)
		for way, got := range map[string]string{"Read": outcome(notation.Read(text)), "Batch": batchOutcomes(text, outcome)} {
			mayRefuse := l.needsBreaks && lineBreak == "" && strings.HasPrefix(got, "error:")
			if got != g.String() && !mayRefuse {
				t.Errorf("%s = %.20s, want %.9s from %q", way, got, g, text)
			}
		}
	})
}

// damaged loses a cell, or gains one.
func damaged(rng *rand.Rand, r rows) rows {
	row, column := rng.IntN(9), rng.IntN(9)
	if rng.IntN(2) == 0 {
		r[row] = slices.Delete(r[row], column, column+1)
	} else {
		r[row] = slices.Insert(r[row], column, pick(rng, "", "", "4", "7"))
	}
	return r
}

func TestLostOrExtraCellIsRefused(t *testing.T) {
	eachLayout(t, func(t *testing.T, rng *rand.Rand, l layout) {
		text := decorate(rng, l.write(rng, damaged(rng, rowsOf(randomGrid(rng, 28)))))
		lineBreak := pick(rng, lineBreaks...)
		if l.needsBreaks && lineBreak == "" {
			// Less one cell, rows that end in a delimiter join into a sound list of 81.
			lineBreak = " "
		}
		text = strings.ReplaceAll(text, "\n", lineBreak)
		for way, got := range map[string]string{"Read": outcome(notation.Read(text)), "Batch": batchOutcomes(text, outcome)} {
			if got != "error:cell-count" && got != "error:ambiguous" {
				t.Errorf("%s = %.40s from %q", way, got, text)
			}
		}
	})
}

func TestBadItemsLeaveTheirNeighboursAlone(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range trials {
		var text strings.Builder
		var want []string
		for range 4 {
			g := randomGrid(rng, 28)
			r, result := rowsOf(g), g.String()
			if rng.IntN(3) == 0 {
				r, result = damaged(rng, r), "refused"
			}
			text.WriteString(pick(rng, layouts...).write(rng, r) + pick(rng, "\n\n", "\nGrid 02\n", "\n\n# 14.02.2026\n\n"))
			want = append(want, result)
		}
		got := batchOutcomes(text.String(), func(p notation.Paste, err error) string {
			if err != nil {
				return "refused"
			}
			return p.Grid.String()
		})
		if got != strings.Join(want, " ") {
			t.Errorf("got %.9s, want %.9s from %q", strings.Fields(got), want, text.String())
		}
	}
}
