package notation_test

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/solver"
)

// saves returns the samples of saved games, as UTF-8.
func saves(tb testing.TB) []sample {
	tb.Helper()
	all := samplesIn(tb, "saves")
	for i := range all {
		text, _, err := transform.String(unicode.BOMOverride(transform.Nop), all[i].text)
		if err != nil {
			tb.Fatal(err)
		}
		all[i].text = strings.ReplaceAll(text, "\r\n", "\n")
	}
	return all
}

func save(tb testing.TB, name string) notation.Paste {
	tb.Helper()
	p, err := notation.Read(testdata(tb, "saves", name))
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// whole writes all that a paste holds.
func whole(p notation.Paste, err error) string {
	if err != nil {
		return outcome(p, err)
	}
	return strings.ReplaceAll(fmt.Sprint(p.Givens(), p.Grid, p.Marks), " ", ",")
}

func TestSaves(t *testing.T) {
	for _, s := range samplesIn(t, "saves") {
		if got := batchOutcomes(s.text, solvedOutcome); got != s.want {
			t.Errorf("%s = %s, want %s", s.name, got, s.want)
		}
		for p, err := range notation.Batch(strings.NewReader(s.text)) {
			if want := cmp.Or(s.position, p.Givens().String()); err != nil || p.Grid.String() != want {
				t.Errorf("the position of %s = %v, %v, want %s", s.name, p.Grid, err, want)
			}
		}
	}
}

func TestSavesAsTheyArrive(t *testing.T) {
	for _, s := range saves(t) {
		checkAsItArrives(t, s)
	}
}

// checkAsItArrives reads a sample with other line breaks, and among chat.
func checkAsItArrives(t *testing.T, s sample) {
	t.Helper()
	want := batchOutcomes(s.text, whole)
	text := strings.TrimRight(s.text, "\n")
	forms := map[string]string{
		"as it is": s.text,
		"CRLF":     "\ufeff" + strings.ReplaceAll(s.text, "\n", "\r\n"),
		"CR":       strings.ReplaceAll(s.text, "\n", "\r"),
		"fenced":   "Stuck on no. 12, any ideas?\n```\n" + text + "\n```\nThanks!",
	}
	several := strings.Contains(want, " ")
	if !several {
		forms["quoted"] = "> " + strings.ReplaceAll(text, "\n", "\n> ")
	}
	// Without line breaks, nothing says which rows of two grids side by side belong together.
	if !several && s.name != "side-by-side.txt" {
		forms["flattened"] = strings.ReplaceAll(text, "\n", " ")
	}
	if !several && !strings.Contains(text, "\n") {
		forms["in a sentence"] = "can you rate " + text + " for me, please?"
		forms["in a spoiler"] = "||`" + text + "`||"
	}
	if !strings.ContainsAny(text, "\n\" ") && s.name != "pencil-729.txt" {
		forms["in a redirect"] = "<https://example.org/out?to=" + url.QueryEscape(text) + "&from=chat>"
	}
	for form, text := range forms {
		if got := batchOutcomes(text, whole); got != want {
			t.Errorf("Batch of %s, %s = %.170s", s.name, form, got)
		}
		if got := whole(notation.ReadMessage(t.Context(), text)); got != want && (!several || got != "error:ambiguous") {
			t.Errorf("ReadMessage of %s, %s = %.170s", s.name, form, got)
		}
	}
}

func TestSavesAsOneBatch(t *testing.T) {
	var texts, want []string
	for _, s := range saves(t) {
		texts, want = append(texts, s.text), append(want, batchOutcomes(s.text, whole))
		if got := batchOutcomes(strings.Repeat(s.text+"\n\n", 3), whole); got != strings.Join(slices.Repeat(want[len(want)-1:], 3), " ") {
			t.Errorf("%s three times = %.20s", s.name, strings.Fields(got))
		}
	}
	if got := batchOutcomes(strings.Join(texts, "\n\n"), whole); got != strings.Join(want, " ") {
		t.Errorf("got %.20s, want %.20s", strings.Fields(got), want)
	}
}

func TestASavedGameWaitsForItsLaterGrids(t *testing.T) {
	for _, name := range []string{"three-grids.txt", "ss-moves.ss", "sadman-state.sdk"} {
		var got []string
		for p, err := range notation.Batch(iotest.OneByteReader(strings.NewReader(testdata(t, "saves", name)))) {
			got = append(got, whole(p, err))
		}
		if !slices.Equal(got, []string{whole(save(t, name), nil)}) {
			t.Errorf("%s = %.170s", name, got)
		}
	}
}

func TestMarksOfSaves(t *testing.T) {
	for _, c := range []struct {
		name        string
		row, column int
		want        string
	}{
		{"hodoku-deleted.txt", 4, 6, "7"},
		{"hodoku-deleted.txt", 4, 5, "38"},
		{"coach-state.txt", 1, 2, "35"},
		{"opensudoku-export.opensudoku", 1, 1, "3568"},
		{"sudokuwiki-s9b.txt", 1, 1, "2458"},
		{"sudokuwiki-162.txt", 1, 1, "34568"},
		{"sudocue-progress.sdx", 1, 1, "2568"},
		{"pencil-729.txt", 1, 1, "349"},
		{"marked-pencil.txt", 8, 1, "4679"},
		{"three-grids.txt", 3, 2, "2"},
		{"ss-moves.ss", 3, 7, "23"},
	} {
		got := ""
		for d := range save(t, c.name).Marks[engine.CellAt(c.row-1, c.column-1)].All() {
			got += d.String()
		}
		if got != c.want {
			t.Errorf("%s has %s in r%dc%d, want %s", c.name, got, c.row, c.column, c.want)
		}
	}
}

func TestASukakuIsToldThatMarksAreNoClues(t *testing.T) {
	p := save(t, "sukaku.txt")
	_, err := solver.Solve(p.Givens())
	if got := p.Clarify(err); outcome(p, got) != "error:multiple-solutions" || !strings.Contains(words.English.Tell(got), "not taken as clues") {
		t.Errorf("got %v", got)
	}
	if p.Marks = nil; words.English.Tell(p.Clarify(err)) != words.English.Tell(err) {
		t.Errorf("without marks, got %v", p.Clarify(err))
	}
}
