package notation_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/solver"
)

const (
	puzzle = "8.54..12...........4.6.....5..71.......5..7......8.....78.3.5..21......6..6..2..8"
	other  = "1.83..9.....4...1..42...3.....5...3......42....5..1..8.21....6.3..895..1.......4."
)

func solutionOf(tb testing.TB, line string) string {
	tb.Helper()
	g, err := engine.ParseGrid(line)
	if err != nil {
		tb.Fatal(err)
	}
	p, err := solver.Solve(g)
	if err != nil {
		tb.Fatal(err)
	}
	return p.Solution.String()
}

// spell returns the nine rows of a line, each written with the given gaps and blank.
func spell(line, blank, betweenCells, betweenBoxes string) []string {
	g, _ := engine.ParseGrid(line)
	return rowsOf(g).filled(blank).lines("", betweenCells, betweenBoxes, "")
}

func TestReadsWhatPeopleSend(t *testing.T) {
	join := strings.Join
	compact, boxed := spell(puzzle, ".", "", ""), spell(puzzle, ".", " ", " | ")
	commas, tabs := spell(puzzle, "", ",", ","), spell(puzzle, "", "\t", "\t")
	zeros, solution := strings.ReplaceAll(puzzle, ".", "0"), solutionOf(t, puzzle)
	cells := strings.Split(zeros, "")
	var numbered, reversed []string
	for i := range commas {
		numbered = append(numbered, string(rune('1'+i))+". "+compact[i])
		reversed = append(reversed, string(rune('9'-i))+" "+boxed[i])
	}
	for name, text := range map[string]string{
		"with its solution":         puzzle + " " + solution,
		"after its solution":        solution + "," + zeros,
		"twice":                     puzzle + " or " + zeros,
		"ending a sentence":         "Try " + zeros + ".",
		"ending a question":         "Can you rate " + puzzle + "?",
		"in bold":                   "**" + puzzle + "**",
		"numbered":                  "#12 " + puzzle,
		"in a list":                 "1. " + puzzle,
		"in a record":               "17," + puzzle + ",4.2,hard",
		"in an object":              `{"id": 5, "puzzle": "` + puzzle + `", "er": 4.2}`,
		"with escaped breaks":       `"` + join(compact, `\n`) + `"`,
		"wrapped":                   puzzle[:35] + "\n" + puzzle[35:70] + "\n" + puzzle[70:],
		"wrapped once":              puzzle[:72] + "\n" + puzzle[72:],
		"in bands":                  puzzle[:27] + "\n" + puzzle[27:54] + "\n" + puzzle[54:],
		"a cell a line":             "[\n" + join(cells, ",\n") + "\n]",
		"a flat list":               "[" + join(cells, ", ") + "]",
		"a padded sheet, flattened": join(spell(puzzle, "", ", ", ", "), " "),
		"an indented list":          "[\n    " + strings.ReplaceAll(join(cells, ",\n    "), "0", "null") + "\n]",
		"with bold givens":          regexp.MustCompile(`\d`).ReplaceAllString(join(boxed, "\n"), "**$0**"),
		"one row of a sheet":        join(commas, ","),
		"double spaced":             join(boxed, "\n\n"),
		"under a date":              "14.02.2026\n" + join(compact, "\n"),
		"under a number":            "Puzzle 7\n" + join(boxed, "\n"),
		"after a number":            "Killer week 7 " + join(boxed, " "),
		"after a level":             "Level 3 " + join(spell(puzzle, ".", " ", " "), " "),
		"after a date":              "Daily #42, 2026-03-01" + join(boxed, ""),
		"before a time":             join(boxed, " ") + " 25 min",
		"with numbered rows":        join(numbered, "\n"),
		"with rows counted down":    join(reversed, "\n"),
		"as bullets":                "- " + join(compact, "\n- "),
		"with a remark on a row":    join(boxed[:4], "\n") + "  <- stuck here\n" + join(boxed[4:], "\n"),
		"typed unevenly":            join(boxed[:2], "\n") + "\n" + join(compact[2:], "\n"),
		"with two kinds of blank":   strings.Replace(strings.Replace(puzzle, ".", "⬜", 9), ".", "_", 9),
		"with letters for blanks":   join(spell(puzzle, "o", " ", " "), "\n"),
		"with spaces for blanks":    "| " + join(spell(puzzle, " ", " ", " | "), " |\n| ") + " |",
		"from numpy":                "[[" + join(spell(puzzle, "0", ". ", ". "), ".]\n [") + ".]]",
		"in a titled sheet":         "Club night 12,,,,,,,,\n,,,,,,,,\n" + join(commas, "\n") + "\n,,,,,,,,\nTime,25,,,,,,,\n",
		"in a sheet with margins":   ",,,,,,,,,,\n," + join(commas, ",\n,") + ",\n,,,,,,,,,,\n",
		"in a sheet with a hint":    "sep=,\n" + join(commas, "\n"),
		"in a sheet of empty lines": join(tabs, "\r\r\n"),
	} {
		if got := outcome(notation.Read(text)); got != puzzle {
			t.Errorf("Read, %s = %s", name, got)
		}
		if got := batchOutcomes(text, outcome); got != puzzle {
			t.Errorf("Batch, %s = %s", name, got)
		}
	}
}

func TestTrimmedSheets(t *testing.T) {
	const indented = ".......6....32....89...4..2..8.15..64.......8...68..9.621.43.....59.........62..."
	lines := spell(indented, "", "\t", "\t")
	message := strings.TrimSpace(strings.Join(lines, "\n"))
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], "\t")
	}
	for _, text := range []string{message, strings.Join(lines, "\n")} {
		if got := outcome(notation.Read(text)); got != indented {
			t.Errorf("Read(%q) = %s", text, got)
		}
		if got := batchOutcomes(text, outcome); got != indented {
			t.Errorf("Batch(%q) = %s", text, got)
		}
	}
}

func TestRefusalsNameCauseAndPlace(t *testing.T) {
	edit := func(lines []string, row int, text, joint string) string {
		lines[row-1] = text
		return strings.Join(lines, joint)
	}
	boxed := func() []string { return spell(puzzle, ".", " ", " | ") }
	shifted := boxed()
	shifted[1] = ". . . | . . | . . ."
	const count, ambiguous = engine.CauseCellCount, engine.CauseAmbiguous
	for _, c := range []struct {
		text  string
		cause engine.Cause
		says  string
	}{
		{"", count, "Found 0 cells"},
		{"@everyone hello there.", count, "Found 0 cells"},
		{puzzle[1:] + " 2.6", count, "Found 80 cells"},
		{"Puzzle 12: " + puzzle + "3", count, "Found 82 cells"},
		{strings.ReplaceAll(puzzle[1:], ".", "0") + ".", count, "Found 80 cells"},
		{"Puzzle 5\n" + puzzle[1:], count, "Found 80 cells"},
		{edit(boxed(), 4, "5 . . | 7 1 | . . .", "\n"), count, "80 cells, and a puzzle has 81: row 4 is short (8 cells)."},
		{edit(boxed(), 4, "5 . . | 7 1 | . . .", " "), count, "row 4"},
		{edit(spell(puzzle, ".", "", ""), 7, ".78.3.5...", " "), count, "row 7 is long (10 cells)"},
		{edit(spell(puzzle, "", ",", ","), 4, "5,,7,1,,,,", "\n"), count, "row 4 is short (8 cells)"},
		{edit(spell(puzzle, "", ",", ","), 4, "5,,,N/A,1,,,,", "\n"), count, "r4c4 is neither a digit nor a blank"},
		{edit(spell(puzzle, "", ";", ";"), 4, "5;;;77;1;;;;", "\n"), count, "r4c4 is neither a digit nor a blank"},
		{"[[" + strings.Join(spell(puzzle, "0", ", ", ", "), "],  [") + ", 4]]Took me 25 min", count, "Found 82 cells"},
		{edit(shifted, 6, ". . . | . 8 . . | . . .", "\n"), count, "row 2 is short (8 cells), row 6 is long (10 cells)"},
		{strings.Join(boxed()[1:], "\n"), count, "there are 8 rows"},
		{"1 2 3   4 5 6   7 8 9\n" + strings.Join(boxed()[1:], "\n"), count, "there are 8 rows"},
		{strings.Join(append(boxed(), boxed()[0]), "\n"), count, "there are 10 rows"},
		{"https://sudokupad.app/psxczr0jpr", count, "no grid in that link"},
		{puzzle + "\n" + other, ambiguous, "Found 2 puzzles"},
		{puzzle + other, ambiguous, "Found 2 puzzles"},
		{strings.Join(boxed(), "\n") + "\n\n" + strings.Join(spell(other, "0", "", ""), "\n"), ambiguous, "Found 2 puzzles"},
		{puzzle + " " + solutionOf(t, other), ambiguous, "Found 2 puzzles"},
		{puzzle[1:] + " " + solutionOf(t, puzzle), ambiguous, "another of 80 cells"},
		{"," + strings.Join(spell(strings.Repeat("1........", 9), "", ",", ","), "\n,"), ambiguous, "more than one place"},
		{puzzle + strings.Repeat(" ", notation.MaxBytes), engine.CauseTooLarge, "64 KiB"},
	} {
		_, err := notation.Read(c.text)
		if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || refusal.Cause != c.cause || !strings.Contains(words.English.Tell(refusal), c.says) {
			t.Errorf("Read(%.200q) = %v, want %s with %q", c.text, err, c.cause, c.says)
		}
	}
}

func TestPencilMarks(t *testing.T) {
	g, _ := engine.ParseGrid(puzzle)
	want, cells := g.Candidates(), rowsOf(g)
	want[1] &^= want[1].First().Set()
	for c, digits := range want {
		if digits.Count() == 1 {
			g[c], want[c] = digits.First(), 0
		}
		for d := range digits.All() {
			cells[c/9][c%9] += d.String()
		}
	}
	const rule = "+--------+--------+--------+"
	for _, text := range []string{
		"After 12 steps:\n" + ruled(cells.lines("| ", "  ", " | ", " |"), rule, rule, rule),
		strings.Join(cells.lines("", " ", " ", ""), " "),
		strings.Join(cells.lines("", "\t", "\t", ""), "\n"),
	} {
		for p, err := range notation.Batch(strings.NewReader(text)) {
			if err != nil || p.Grid != g || p.Marks == nil || *p.Marks != want {
				t.Errorf("Batch(%q) = %v, %v, %v", text, p.Grid, p.Marks, err)
			}
		}
	}
	if p, err := notation.Read(puzzle); err != nil || p.Marks != nil {
		t.Errorf("a plain line has marks %v, error %v", p.Marks, err)
	}
}

func TestFilesInUTF16(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.Join(spell(puzzle, "·", "\t", "\t"), "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		if got, all := outcome(notation.ReadFrom(t.Context(), strings.NewReader(text))), batchOutcomes(text, outcome); got != puzzle || all != puzzle {
			t.Errorf("ReadFrom = %s, Batch = %s", got, all)
		}
	}
}

func TestReadFromStopsAtTheLimit(t *testing.T) {
	r := strings.NewReader(strings.Repeat("1", 20*notation.MaxBytes))
	if got := outcome(notation.ReadFrom(t.Context(), r)); got != "error:too-large" || r.Len() < 18*notation.MaxBytes {
		t.Errorf("got %s with %d bytes unread", got, r.Len())
	}
	if _, err := notation.ReadFrom(t.Context(), iotest.ErrReader(errDisk)); !errors.Is(err, errDisk) {
		t.Errorf("a failed read gave %v", err)
	}
}

func TestLinks(t *testing.T) {
	for _, s := range samples(t) {
		g, _ := engine.ParseGrid(s.want)
		if s.name == "url-sudokupad.txt" && notation.SudokuPadLink(g)+"\n" != s.text ||
			s.name == "url-exchange.txt" && notation.ExchangeLink(g)+"&d=2\n" != s.text {
			t.Errorf("the links %s and %s differ from %s", notation.SudokuPadLink(g), notation.ExchangeLink(g), s.text)
		}
	}
	rng := rand.New(rand.NewPCG(3, 0))
	for givens := range engine.CellCount + 1 {
		g := randomGrid(rng, givens)
		for _, link := range []string{notation.ExchangeLink(g), notation.SudokuPadLink(g)} {
			if got := outcome(notation.Read(link)); got != g.String() {
				t.Errorf("Read(%s) = %s, want %v", link, got, g)
			}
		}
	}
}
