package notation_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/engine/variant"
)

type sample struct{ name, text, want, position string }

func samples(tb testing.TB) []sample {
	tb.Helper()
	return samplesIn(tb, "pastes")
}

func testdata(tb testing.TB, folder, name string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "testdata", folder, name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func samplesIn(tb testing.TB, folder string) []sample {
	tb.Helper()
	var all []sample
	for _, line := range strings.Split(strings.TrimSpace(testdata(tb, folder, "expected.tsv")), "\n")[1:] {
		columns := strings.Split(line+"\t", "\t")
		s := sample{name: columns[0], text: testdata(tb, folder, columns[0]), want: strings.ReplaceAll(columns[1], ",", " ")}
		if folder != "pastes" {
			s.position = columns[2]
		}
		all = append(all, s)
	}
	return all
}

// outcome writes a result as expected.tsv does.
func outcome(p notation.Paste, err error) string {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return "error:" + string(refusal.Cause)
	}
	if err != nil {
		return err.Error()
	}
	if !p.Rules.Classic() {
		return fmt.Sprint(p.Rules.Size(), ":", strings.Join(variant.Kinds(p.Rules), "+"))
	}
	return p.Givens().String()
}

func solvedOutcome(p notation.Paste, err error) string {
	if err == nil && p.Rules.Classic() {
		_, err = solver.Solve(p.Givens())
	}
	return outcome(p, err)
}

func batchOutcomes(text string, describe func(notation.Paste, error) string) string {
	var all []string
	for p, err := range notation.Batch(strings.NewReader(text)) {
		all = append(all, describe(p, err))
	}
	return strings.Join(all, " ")
}

func TestSamples(t *testing.T) {
	for _, s := range samples(t) {
		for way, got := range map[string]string{
			"Read":     solvedOutcome(notation.Read(s.text)),
			"ReadFrom": solvedOutcome(notation.ReadFrom(t.Context(), bytes.NewBufferString(s.text))),
			"Batch":    batchOutcomes(s.text, solvedOutcome),
		} {
			if got != s.want {
				t.Errorf("%s of %s = %s, want %s", way, s.name, got, s.want)
			}
		}
	}
}

func TestSamplesWithoutLineBreaks(t *testing.T) {
	// With the breaks dropped, a digit in these could be in either of two places.
	unclear := map[string]string{
		"headers.sdk":          "error:cell-count",
		"sheet-commas.csv":     "error:ambiguous",
		"sheet-semicolons.csv": "error:ambiguous",
		"sheet-tabs.tsv":       "error:ambiguous",
	}
	for _, s := range samples(t) {
		for _, joint := range []string{" ", ""} {
			want := s.want
			if refusal, ok := unclear[s.name]; ok && joint == "" {
				want = refusal
			}
			text := strings.NewReplacer("\r\n", joint, "\n", joint).Replace(s.text)
			if got := solvedOutcome(notation.Read(text)); got != want {
				t.Errorf("Read of %s joined by %q = %s, want %s", s.name, joint, got, want)
			}
			if got := batchOutcomes(text, solvedOutcome); got != want {
				t.Errorf("Batch of %s joined by %q = %s, want %s", s.name, joint, got, want)
			}
		}
	}
}

func TestSamplesAsOneBatch(t *testing.T) {
	for _, between := range []string{"\n\n", "\nNext one, no. 7:\n"} {
		var texts, want []string
		for _, s := range samples(t) {
			if s.text != "" {
				texts, want = append(texts, s.text), append(want, s.want)
			}
		}
		got := strings.Fields(batchOutcomes(strings.Join(texts, between), solvedOutcome))
		for i := range max(len(got), len(want)) {
			if i >= len(got) || i >= len(want) || got[i] != want[i] {
				t.Fatalf("apart by %q, the items differ from %d on:\n%v\nwant\n%v", between, i, got[min(i, len(got)):], want[min(i, len(want)):])
			}
		}
	}
}
