package notation_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

func coachString(fields string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = fmt.Fprintf(w, `{"givenDigits":%q,%s}`, strings.ReplaceAll(puzzle, ".", "0"), fields)
	_ = w.Close()
	return "SCv7_32_" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()))
}

// fPuzzlesCase returns data that JavaScript's lz-string wrote.
func fPuzzlesCase(tb testing.TB, name string) string {
	tb.Helper()
	_, rest, _ := strings.Cut(testdata(tb, "saves", "fpuzzles-cases.tsv"), name+"\t")
	data, _, _ := strings.Cut(rest, "\n")
	return data
}

func TestFormatsRefuseByName(t *testing.T) {
	pad := func(name string) string { return "https://sudokupad.app/fpuzzles" + fPuzzlesCase(t, name) }
	s9b := testdata(t, "saves", "sudokuwiki-s9b.txt")
	checkGuest(t, pad("unknown"), "(extra rules)")
	for _, c := range []struct{ text, cause, says string }{
		{pad("overgrown"), "too-large", "256 KiB"},
		{pad("played")[:200], "cell-count", "f-puzzles link is cut short"},
		{coachString(`"givenConstraints":[{"type":"thermometer"}]`), "variant", "(thermo)"},
		{coachString(`"regions":[]`), "variant", "(jigsaw)"},
		{coachString(`"gridSize":6`), "variant", "6×6"},
		{coachString(`"a":"` + strings.Repeat("a", 1<<20) + `"`), "too-large", "256 KiB"},
		{coachString(`"gridSize":9`)[:70], "cell-count", "sudoku.coach string is cut short"},
		{strings.Replace(s9b, "S9B", "X9B", 1), "variant", "(diagonal)"},
		{"https://www.sudokuwiki.org/SudokuX.aspx?bd=" + puzzle, "variant", "(diagonal)"},
		{s9b[:150], "cell-count", "SudokuWiki string is cut short"},
		{":0000:x:" + puzzle[1:] + ":::", "cell-count", "HoDoKu line"},
		{testdata(t, "saves", "gnome-share.txt")[:24], "cell-count", "GNOME"},
		{testdata(t, "saves", "opensudoku-export.opensudoku")[:500], "cell-count", "Open Sudoku"},
	} {
		p, err := notation.ReadMessage(t.Context(), c.text)
		if outcome(p, err) != "error:"+c.cause || !strings.Contains(words.English.Tell(err), c.says) {
			t.Errorf("%.60q gave %v, want %s with %q", c.text, err, c.cause, c.says)
		}
		if got := batchOutcomes(lines(puzzle, c.text, other), outcome); got != puzzle+" error:"+c.cause+" "+other {
			t.Errorf("in a batch, %.60q gave %.20s", c.text, strings.Fields(got))
		}
	}
}

func TestOtherFormsOfAGame(t *testing.T) {
	position := "89" + puzzle[2:]
	rows := func(line string) string { return lines(spell(line, ".", "", "")...) }
	framed := func(line string) string {
		const rule = "+-------+-------+-------+"
		return ruled(spell(line, ".", " ", " | "), rule, rule, rule) + "\n\n"
	}
	triples := func(notes string) (cells string) {
		for c, symbol := range strings.ReplaceAll(position, ".", "0") {
			cells += fmt.Sprintf("%c|%s|%d|", symbol, notes, strings.Count(puzzle[c:c+1], "."))
		}
		return cells
	}
	played := fPuzzlesCase(t, "played")
	for name, text := range map[string]string{
		"f-puzzles alone":           played,
		"f-puzzles that lost its +": "https://f-puzzles.com/?load=" + strings.ReplaceAll(played, "+", " "),
		"f-puzzles before words":    "https://sudokupad.app/fpuzzles" + strings.TrimRight(played, "=") + " is 2 hard",
		"HoDoKu's cells alone":      "8+9" + puzzle[2:],
		"HoDoKu with an emoji":      ":0000❌8+9" + puzzle[2:] + ":::",
		"HoDoKu with a variant":     ":0901-x:12:8+9" + puzzle[2:] + "::715 725::12",
		"Open Sudoku 1":             "<game data=\"version: 1\n" + triples("1,2,") + `"/>`,
		"Open Sudoku 4":             `<game data="version: 4&#10;` + triples("3|5") + `" command_stack="` + strings.Repeat("1|2|", 90) + `"/>`,
		"SadMan with every section": lines("#AAnn", "[Puzzle]", rows(puzzle), "", "[State]", rows(position), "[PencilMarks]", strings.Repeat(",,,,79,,,,\n", 9)+"[Colours]", rows(strings.Repeat("0", 81))),
		"two forum grids":           framed(puzzle) + framed(position),
	} {
		want := puzzle + "," + position + ","
		if got, all := whole(notation.Read(text)), batchOutcomes(text, whole); !strings.HasPrefix(got, want) || all != got {
			t.Errorf("%s: Read = %.170s, Batch = %.170s", name, got, strings.Fields(all))
		}
	}
}

func TestGnomeStringsOfAnyPuzzle(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	for range 3 * trials {
		g := randomGrid(rng, 17+rng.IntN(15))
		if slices.ContainsFunc(g[:], func(d engine.Digit) bool { return strings.Count(g.String(), d.String()) == 9 }) {
			continue // The format cannot count nine of a digit.
		}
		text := []byte("#!!!!!")
		for d := range engine.AllDigits.All() {
			for c := range engine.Cell(engine.CellCount) {
				if g[c] == d {
					text[(d+1)/2] += []byte{9, 1}[d%2]
					text = append(text, byte('!'+c.Row()+9*c.Column()))
				}
			}
		}
		if got := batchOutcomes(lines(other, string(text)), outcome); got != other+" "+g.String() {
			t.Errorf("%s = %s, want %v", text, got, g)
		}
	}
}

func TestManyPuzzlesToAFile(t *testing.T) {
	type record struct {
		Solution string `json:"solution,omitempty"`
		Hints    []int  `json:"hints,omitempty"`
		Puzzle   any    `json:"puzzle"`
	}
	rng := rand.New(rand.NewPCG(6, 0))
	var want, sheet, games []string
	var records, lists []record
	for i := range 450 {
		line := []string{puzzle, other, newspaper}[i%3]
		var cells []int
		for _, symbol := range strings.ReplaceAll(line, ".", "0") {
			cells = append(cells, int(symbol-'0'))
		}
		want, records = append(want, line), append(records, record{Solution: solutionOf(t, line), Puzzle: line})
		lists = append(lists, record{Hints: rng.Perm(81)[:40+rng.IntN(20)], Puzzle: cells})
		sheet = append(sheet, lines(spell(line, `""`, ",", ",")...))
		games = append(games, `<game data="`+line+`" note="`+strings.Repeat("n", 80)+`"/>`)
	}
	encoded := func(data []byte, _ error) string { return string(data) }
	for name, c := range map[string]struct {
		text  string
		count int
	}{
		"a long line of JSON": {encoded(json.Marshal(records)), len(want)},
		"a long line of XML":  {"<opensudoku>" + strings.Join(games, "") + "</opensudoku>", len(want)},
		"a long sheet":        {"Club night,,,,,,,,\n" + strings.Join(sheet, "\n,,,,,,,,\n"), len(want)},
		"a list of strings":   {encoded(json.Marshal(want[:5])), 5},
		"lists on a line":     {encoded(json.Marshal(lists[:5])), 5},
		"solutions first":     {encoded(json.MarshalIndent(records[:5], "", "  ")), 5},
		"a cell a line":       {encoded(json.MarshalIndent(lists[:90], "", "  ")), 90},
		"lines and solutions": {lines(puzzle, solutionOf(t, puzzle), other, solutionOf(t, other)), 2},
		"an uneven sheet":     {sheet[0] + "\n,,,,,,,,\n" + sheet[1] + "\n,,,,,,,,\n,,,,,,,,\n" + sheet[2], 3},
	} {
		if got := batchOutcomes(c.text, outcome); got != strings.Join(want[:c.count], " ") {
			t.Errorf("%s: got %d results, want %d: %.200s", name, len(strings.Fields(got)), c.count, got)
		}
	}
	records[1].Puzzle = other[1:]
	if got := batchOutcomes(encoded(json.Marshal(records[:3])), outcome); got != puzzle+" error:ambiguous "+newspaper {
		t.Errorf("with a damaged record, got %.20s", strings.Fields(got))
	}
}

func TestIndexListsAreNoGrids(t *testing.T) {
	for _, form := range []struct{ brackets, item string }{{"[]", "%d, "}, {"[]", "%2d "}, {"{}", "%d,"}, {"[]", "%d.0,"}, {"[]", `"%d",`}} {
		list := ""
		for _, c := range rand.New(rand.NewPCG(7, 0)).Perm(81)[:55] {
			list += fmt.Sprintf(form.item, c)
		}
		text := "hints=" + form.brackets[:1] + strings.TrimRight(list, ", ") + form.brackets[1:] + " puzzle=" + puzzle
		if got := batchOutcomes(text, outcome); got != puzzle {
			t.Errorf("%s = %s", text, got)
		}
	}
}

func TestMessages(t *testing.T) {
	chain := strings.Repeat("(5=6)r1c2-(6=7)r3c4-", 8) + "(7)r9c9 => r1c1<>5"
	for _, text := range []string{
		"", "good morning!", "I did 3 in 25 min on 2026-03-01, <@123456789012345678>", chain, "#TeamSudoku!!!what-a-great-day", "I405",
		"https://discord.com/channels/123456789012345678/123456789012345678/123456789012345678", strings.Repeat("well, so, 1 more, ", 30),
	} {
		if _, err := notation.ReadMessage(t.Context(), text); !errors.Is(err, notation.ErrNoPuzzle) {
			t.Errorf("%q gave %v", text, err)
		}
	}
	for text, want := range map[string]string{
		"stuck on " + puzzle + " after " + chain:                      puzzle,
		"see [this](https://sudoku.coach/en/play/" + puzzle + "), ta": puzzle,
		"help with " + puzzle[:70] + " please":                        "error:cell-count",
		lines(spell(puzzle, "", ",", ",")[:7]...):                     "error:cell-count",
		"try https://sudokupad.app/psxczr0jpr":                        "error:cell-count",
		puzzle + " or " + other:                                       "error:ambiguous",
	} {
		if got := outcome(notation.ReadMessage(t.Context(), text)); got != want {
			t.Errorf("%q = %s, want %s", text, got, want)
		}
	}
}
