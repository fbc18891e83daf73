package notation_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

const (
	linked       = ".2...8..5.....32..5..2..97..7....4..8..5.2.3.....6.....9....3.1....1..82..5......"
	soloCells    = "a2c8b5e3_2b5b2b9_7b7d4b8b5a2a3e6e9d3a1d1b8_2b5f"
	puzzLinkRuns = "g2i8h5k32h5h2h97h7j4h8h5g2g3k6k9j3g1j1h82h5l"
	tatham       = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/"
)

func padLink(line string) string {
	g, _ := engine.ParseGrid(line)
	return notation.SudokuPadLink(g)
}

func TestLinksAndIDsAreRead(t *testing.T) {
	pad := padLink(linked)
	for _, text := range []string{
		"3x3:" + soloCells, "#3x3:" + soloCells, "3x3r4de:" + soloCells, "3x3:" + strings.ReplaceAll(soloCells, "_", `\_`),
		"3x3:" + strings.ReplaceAll(soloCells, "_", ""), "Game ID: 3x3:" + soloCells + ". Any ideas?", "7,3x3:" + soloCells + ",easy",
		tatham + "solo.html#3x3:" + soloCells, tatham + "solo.html#3x3%3A" + soloCells, "https://example.org/solo.html#3:" + soloCells,
		"my 3x3:boxes4me " + linked, "2x5#12345 " + linked, "9x9:" + linked, "3x3:" + strings.ReplaceAll(linked, ".", "0"), "3x3:" + strings.ReplaceAll(linked, ".", "x"),
		"http://pzv.jp/p.html?sudoku/9/9/" + puzzLinkRuns, "pzv.jp/p?sudoku/9/9/" + puzzLinkRuns + "/", "sudoku/9/9/" + puzzLinkRuns,
		"https://pzplus.tck.mn/p?sudoku_edit/9/9/" + puzzLinkRuns, "Try https://puzz.link/p?sudoku/9/9/" + puzzLinkRuns + ".",
		"https://example.org/sudoku/9/9/" + linked,
		pad + "*", "**" + pad + "**", "*" + pad + "*", pad + "*tExtra%20wax*aMax*", pad + "*tWax", pad + "?setting-nogrid=1", pad + "what",
		strings.TrimPrefix(pad, "https://sudokupad.app/"),
		linked + " from " + report(t, "sudokupad-scl.txt"),
	} {
		checkPuzzles(t, text, text, linked)
		if got := batchOutcomes(lines(puzzle, text, other), outcome); got != puzzle+" "+linked+" "+other {
			t.Errorf("in a batch, %q gave %.20s", text, strings.Fields(got))
		}
	}
}

func TestLinksAndIDsAreRefusedTruly(t *testing.T) {
	pad := padLink(linked)
	scl := report(t, "sudokupad-scl.txt")
	for _, c := range []struct{ text, cause, says string }{
		{pad + "*k", "variant", "(extra rules)"},
		{"https://example.org/killer-sudoku?p=" + linked, "variant", "(killer)"},
		{"9j:" + soloCells + ",b_aa_c", "cell-count", "Solo game ID is cut short"},
		{"3x3k:zzzc,_aa_b,12a7b", "cell-count", "Solo game ID is cut short"},
		{tatham + "solo.html#3x3xk%23123456789012345", "cell-count", "random seed"},
		{"4x4:a12c16_3zzzzzzzzzp", "variant", "16×16"},
		{tatham + "keen.html#6:_a_3a,a7m12", "variant", "not a Sudoku"},
		{"3x3de#123456789012345", "cell-count", "random seed"},
		{tatham + "solo.html#3x3db%23123456789012345", "cell-count", "random seed"},
		{"3x3:" + soloCells[:30], "cell-count", "Solo game ID is cut short"},
		{lines("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection", "VERSION :1:1", "GAME    :4:Solo", "PARAMS  :4:3x3x",
			"DESC    :47:"+soloCells, "MOVE    :6:R0,0,4"), "cell-count", "saved game of Simon Tatham"},
		{"https://puzz.link/p?sudoku/6/6/g2i6h5z", "variant", "6×6"},
		{"https://puzz.link/p?sudoku/v:/9/9/" + puzzLinkRuns, "variant", "(extra rules)"},
		{"https://puzz.link/p?nurikabe/9/9/" + puzzLinkRuns, "variant", "not a Sudoku"},
		{"https://puzz.link/p?sudoku/9/9/" + puzzLinkRuns[:30], "cell-count", "puzz.link puzzle is cut short"},
		{strings.Replace(scl, "sudokupad.app/scl", "app.crackingthecryptic.com/sudoku/ctc", 1)[:200], "cell-count", "SudokuPad link is cut short"},
		{report(t, "lisudoku-link.txt")[:90], "cell-count", "lisudoku link"},
		{strings.Replace(report(t, "lisudoku-link.txt"), "lisudoku.xyz", "example.org", 1), "cell-count", "packed string"},
		{strings.Replace(report(t, "penpa.txt"), "#m=solve", "?m=edit", 1), "cell-count", "Penpa+ link"},
		{"https://sudokupad.app/psxczr0jpr", "cell-count", "no grid in that link"},
	} {
		checkRefusal(t, c.text, c.cause, c.says)
	}
}

func TestABatchOfLinksDropsNoLine(t *testing.T) {
	const wiki = "https://www.sudokuwiki.org/sudoku.htm?bd="
	blank := strings.Repeat(".", engine.CellCount)
	zeros := strings.ReplaceAll(blank, ".", "0")
	for line, want := range map[string]string{
		wiki + zeros: blank, wiki + blank: blank, "Monday " + wiki + zeros + " easy": blank,
		"https://sudoku.coach/en/play/" + zeros:                     blank,
		"https://example.org/?p=" + strings.Repeat("-", len(blank)): blank,
		padLink(blank):                         blank,
		"3x3:zzzc":                             blank,
		"https://puzz.link/p?sudoku/9/9/zzzzg": blank,
		"https://puzz.link/p?sudoku/9/9":       blank,
		`{"puzzle": "` + zeros + `"}`:          blank,
		"Monday " + zeros:                      blank,
		wiki:                                   "error:cell-count",
		wiki + zeros[1:]:                       "error:cell-count",
		"https://www.nytimes.com/puzzles/sudoku/hard":                 "error:cell-count",
		"Monday, by Ann: https://sudokupad.app/ann/mondays-challenge": "error:cell-count",
	} {
		for at := range 3 {
			text := slices.Insert([]string{wiki + puzzle, padLink(other)}, at, line, line)
			all := slices.Insert([]string{puzzle, other}, at, want, want)
			if got := batchOutcomes(lines(text...), outcome); got != strings.Join(all, " ") {
				t.Errorf("%q at %d gave %.20s", line, at, strings.Fields(got))
			}
		}
	}
	checkPuzzles(t, "a list's source", lines("https://example.org/source", "From https://sudokupad.app/psxczr0jpr", puzzle, other), puzzle, other)
	grid := lines(spell(puzzle, ".", " ", " | ")...)
	checkPuzzles(t, "a grid's source", lines("https://sudokupad.app/psxczr0jpr", grid, "https://example.org/source"), puzzle)
}
