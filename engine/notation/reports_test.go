package notation_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/notation"
)

const framedPuzzle = "..5..6..9..1..5..3.97....6.5..31..4.......27..7..9.......7.94..4..23........4.69."

// unreadReports has what the refusal must call each form that is not read.
var unreadReports = map[string]string{
	"gnome-save.json":   "saved game of GNOME Sudoku",
	"lisudoku-link.txt": "lisudoku link",
	"penpa.txt":         "Penpa+ link",
}

var variantReports = map[string]string{"scf-diagonal.txt": "9:diagonal", "no-regions.txt": "9:jigsaw", "given-marks.txt": "9:"}

// reports returns the samples of forms that are easily misread, with their results as outcome writes them.
func reports(tb testing.TB) []sample {
	tb.Helper()
	all := samplesIn(tb, "reports")
	for i, s := range all {
		switch {
		case unreadReports[s.name] != "":
			all[i].want = "error:cell-count"
		case s.want == "named":
			all[i].want = framedPuzzle
		case s.want == "variant":
			all[i].want = variantReports[s.name]
		}
	}
	return all
}

func report(tb testing.TB, name string) string {
	tb.Helper()
	return strings.TrimRight(testdata(tb, "reports", name), "\n")
}

func marksAt(p notation.Paste, row, column int) (marks string) {
	if p.Marks != nil {
		for d := range p.Marks[engine.CellAt(row-1, column-1)].All() {
			marks += d.String()
		}
	}
	return marks
}

// checkRefusal reads a text as a message, and between two puzzles of a batch.
func checkRefusal(t *testing.T, text, cause, says string) {
	t.Helper()
	if p, err := notation.ReadMessage(t.Context(), text); outcome(p, err) != "error:"+cause || !strings.Contains(words.English.Tell(err), says) {
		t.Errorf("%.90q gave %.20s, %v, want %s with %q", text, outcome(p, err), err, cause, says)
	}
	if got := batchOutcomes(lines(puzzle, text, other), outcome); got != puzzle+" error:"+cause+" "+other {
		t.Errorf("in a batch, %.90q gave %.20s", text, strings.Fields(got))
	}
}

// checkGuest reads a text that is a guest, and looks at what its refusal by the engines names.
func checkGuest(t *testing.T, text, names string) {
	t.Helper()
	p, err := notation.ReadMessage(t.Context(), text)
	if why := guest.Refuse(p.Rules); err != nil || why == nil || !strings.Contains(words.English.Tell(why), names) {
		t.Errorf("%.90q gave %.20s, %v, %v, want a guest with %q", text, outcome(p, err), err, guest.Of(p.Rules), names)
	}
}

// checkPuzzles reads a text as a batch, and as a message, which may hold only one puzzle.
func checkPuzzles(t *testing.T, name, text string, want ...string) {
	t.Helper()
	if got := batchOutcomes(text, outcome); got != strings.Join(want, " ") {
		t.Errorf("%s: Batch = %.20s, want %.20s from\n%.900s", name, strings.Fields(got), want, text)
	}
	p, err := notation.ReadMessage(t.Context(), text)
	if got := outcome(p, err); len(want) == 1 && got != want[0] || len(want) > 1 && !strings.HasPrefix(got, "error:") {
		t.Errorf("%s: ReadMessage = %.20s, %v, want %.20s", name, got, err, want)
	}
}

func TestReports(t *testing.T) {
	for _, s := range reports(t) {
		if got := batchOutcomes(s.text, solvedOutcome); got != s.want {
			t.Errorf("%s = %s, want %s", s.name, got, s.want)
		}
		if says := unreadReports[s.name]; says != "" {
			checkRefusal(t, s.text, "cell-count", says)
		}
		p, err := notation.ReadFrom(t.Context(), strings.NewReader(s.text))
		switch {
		case strings.Contains(s.want, " "):
			if outcome(p, err) != "error:ambiguous" || !strings.Contains(words.English.Tell(err), "puzzles. Send one at a time") {
				t.Errorf("%s, as one puzzle, gave %v", s.name, err)
			}
		case outcome(p, err) != s.want || err == nil && p.Rules.Classic() && p.Grid.String() != cmp.Or(s.position, s.want):
			t.Errorf("%s, as one puzzle, = %v, %v", s.name, p.Grid, err)
		}
	}
}

func TestReportsAsTheyArrive(t *testing.T) {
	for _, s := range reports(t) {
		checkAsItArrives(t, s)
	}
}

func TestReportsAsOneBatch(t *testing.T) {
	for _, between := range []string{"\n\n" + other + "\n\n", "\n" + other + "\n"} {
		var texts, want []string
		for _, s := range reports(t) {
			texts, want = append(texts, strings.TrimRight(s.text, "\n")), append(want, s.want)
		}
		if got := batchOutcomes(strings.Join(texts, between), solvedOutcome); got != strings.Join(want, " "+other+" ") {
			t.Errorf("got %.20s, want %.20s, with another between each two", strings.Fields(got), want)
		}
	}
}

func TestMarksOfReports(t *testing.T) {
	for _, c := range []struct {
		name        string
		row, column int
		want        string
	}{
		{"marks-comma-brackets.txt", 1, 3, "169"},
		{"marks-bracketed-extra.txt", 1, 5, "479"},
		{"opensudoku-v4.opensudoku", 1, 2, "145"},
		{"opensudoku-v5.opensudoku", 1, 2, "145"},
		{"plus-cells-deleted.txt", 2, 6, "258"},
		{"partial-marks.txt", 2, 9, "8"},
	} {
		if p, err := notation.Read(report(t, c.name)); marksAt(p, c.row, c.column) != c.want {
			t.Errorf("%s has %q in r%dc%d, want %s: %v", c.name, marksAt(p, c.row, c.column), c.row, c.column, c.want, err)
		}
	}
}
