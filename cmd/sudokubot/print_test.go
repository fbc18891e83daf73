package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/logic"
)

func TestPrintMakesTheBookletThatGenerateWould(t *testing.T) {
	generated, printed := filepath.Join(t.TempDir(), "a.pdf"), filepath.Join(t.TempDir(), "b.pdf")
	list := answer(t, "", "generate", "--count", "5", "--seed", "1", "--title", "Søndag", "--pdf", generated)
	lines := strings.SplitAfter(list, "\n")
	first, second := lines[0][:engine.CellCount], lines[1][:engine.CellCount]
	// A player's entry is left out, right or wrong.
	game := strings.Replace(second, ".", "+1", 1)
	got := answer(t, strings.Join(lines[2:], ""),
		"print", temporaryFile(t, "first.png", pictureOf(t, first)), game, "-", "--pdf", printed, "--title", "Søndag")
	if got != list || readFile(t, printed) != readFile(t, generated) {
		t.Errorf("the booklets differ, or the list %s is not %s", got, list)
	}
	if !strings.Contains(readFile(t, printed), "/Title (\xfe\xff\x00S\x00\xf8\x00n\x00d\x00a\x00g)") {
		t.Error("the booklet lacks its title")
	}
}

func TestPrintLeavesAFileAloneOnBadInput(t *testing.T) {
	old := temporaryFile(t, "old.pdf", hardPuzzle)
	solution := answer(t, hardPuzzle, "solve")
	for _, test := range []struct {
		stdin     string
		arguments []string
		status    int
		want      string
	}{
		{"", nil, exitFailure, "Found 0 cells"},
		{hardPuzzle + "\n88" + hardPuzzle[2:], nil, exitFailure, "error: Puzzle 2: "},
		{solution, []string{"--json"}, exitFailure, `"error":"solved"`},
		{strings.Repeat(hardPuzzle+"\n", mostPrinted+1), nil, exitFailure, fmt.Sprint("at most ", mostPrinted)},
		{"", []string{old}, exitFailure, "would replace"},
		{"", []string{"missing.txt"}, exitFailure, "no such file"},
		{hardPuzzle, []string{"--title", "스도쿠"}, exitUsage, "font lacks"},
		{hardPuzzle, []string{"--per-page", "5"}, exitUsage, "1, 4 or 6"},
	} {
		got := sudokubot(t, test.stdin, append([]string{"print", "--pdf", old}, test.arguments...)...)
		if got.status != test.status || !strings.Contains(got.stdout+got.stderr, test.want) || readFile(t, old) != hardPuzzle {
			t.Errorf("%q gave %+v, want %q", test.arguments, got, test.want)
		}
	}
	if got := sudokubot(t, hardPuzzle, "print"); got.status != exitUsage || !strings.Contains(got.stderr, "--pdf") {
		t.Errorf("without a file, got %+v", got)
	}
}

func TestALowerBoundIsPrintedAsOne(t *testing.T) {
	if got := printedRating(&logic.Result{ER: 95}); got != "Diabolical or harder · SE at least 9.5" {
		t.Errorf("got %q", got)
	}
}
