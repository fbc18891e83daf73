package notation_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

func FuzzRead(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		check := func(p notation.Paste, err error) {
			if err != nil {
				refusal, ok := errors.AsType[*engine.Refusal](err)
				if !ok || refusal.Message == "" || strings.ContainsAny(refusal.Message, "@<`*_|%\n") {
					t.Fatalf("not a plain refusal: %v", err)
				}
				return
			}
			if again := outcome(notation.Read(p.Grid.String())); again != p.Grid.String() {
				t.Fatalf("%v is read back as %s", p.Grid, again)
			}
			for c := 0; p.Marks != nil && c < engine.CellCount; c++ {
				if p.Grid[c] != engine.Blank && p.Marks[c] != 0 {
					t.Fatalf("%v has a digit and marks", engine.Cell(c))
				}
			}
		}
		check(notation.Read(text))
		items := 0
		for p, err := range notation.Batch(strings.NewReader(text)) {
			check(p, err)
			items++
		}
		if items == 0 {
			t.Fatal("Batch yielded nothing")
		}
	})
}
