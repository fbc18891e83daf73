package notation_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

func FuzzRead(f *testing.F) {
	for _, s := range slices.Concat(samples(f), saves(f), reports(f)) {
		f.Add(s.text)
	}
	f.Fuzz(checkAnyText)
}

func TestMutatedSaves(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	all := slices.Concat(saves(t), reports(t))
	for range 600 {
		text, donor := pick(rng, all...).text, pick(rng, all...).text
		for range 1 + rng.IntN(3) {
			at, from := rng.IntN(len(text)+1), rng.IntN(len(donor))
			put := pick(rng, "", "0", "9", "z", "+", "|", ":", " ", "\n", "%", "\U000F0000", donor[from:min(from+40, len(donor))])
			text = text[:at] + put + text[min(at+pick(rng, 0, 1, 1, 30), len(text)):]
		}
		checkAnyText(t, text)
	}
}

func checkAnyText(t *testing.T, text string) {
	check := func(p notation.Paste, err error) {
		if err != nil {
			refusal, ok := errors.AsType[*engine.Refusal](err)
			if !ok || words.English.Tell(refusal) == "" || strings.ContainsAny(words.English.Tell(refusal), "@<`*_|%\n") {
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
	if p, err := notation.ReadMessage(t.Context(), text); !errors.Is(err, notation.ErrNoPuzzle) {
		check(p, err)
	}
	items := 0
	for p, err := range notation.Batch(strings.NewReader(text)) {
		check(p, err)
		items++
	}
	if items == 0 {
		t.Fatal("Batch yielded nothing")
	}
}
