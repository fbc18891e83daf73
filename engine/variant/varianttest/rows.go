// Package varianttest has variant puzzles for tests: a table with known answers, and random ones.
package varianttest

import (
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

// sample has the rows of the full set that are nobody's hand-set puzzles.
//
//go:embed sample.tsv
var sample string

// A Row is a puzzle with what other programs say of it. It has a Solution if Count is 1.
type Row struct {
	engine.Puzzle
	// Name has its line and its rules.
	Name string
	// HandSet tells a setter's puzzle from a program's.
	HandSet bool
	Kinds   []string
	// Count is 0, 1, or 2 for several.
	Count int
	// Logic is "yes" if dclamage's solver finishes it without trials, "no", or empty.
	Logic string
	Link  string
	// Drawn is the link in SudokuPad's own form, if its drawing shows every rule.
	Drawn string
}

// Rows returns the full set if SUDOKUBOT_SHARED names it, and otherwise the sample.
func Rows(t testing.TB) []Row {
	t.Helper()
	folder := os.Getenv("SUDOKUBOT_SHARED")
	if folder == "" {
		return Sample(t)
	}
	text, err := os.ReadFile(filepath.Join(folder, "variant-puzzles.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(text))
}

// ToRoute is Rows with a tenth of the hand-set ones, unless SUDOKUBOT_LONG is set: their routes take minutes, nearly all in trials.
func ToRoute(t testing.TB) (rows []Row) {
	for i, row := range Rows(t) {
		if !row.HandSet || i%10 == 0 || os.Getenv("SUDOKUBOT_LONG") != "" {
			rows = append(rows, row)
		}
	}
	return rows
}

// Sample returns the rows that are kept here. All are quick to solve.
func Sample(t testing.TB) []Row { return parse(t, sample) }

func parse(t testing.TB, text string) (rows []Row) {
	t.Helper()
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	columns := strings.Split(strings.TrimSpace(lines[0]), "\t")
	for i, line := range lines[1:] {
		fields := strings.Split(strings.TrimRight(line, "\r"), "\t")
		field := func(name string) string { return fields[slices.Index(columns, name)] }
		row := Row{HandSet: field("source") == "iss", Kinds: strings.Fields(field("rules")), Logic: field("logic"), Link: field("link"), Drawn: field("scl")}
		row.Name = strings.Join(append([]string{strconv.Itoa(i + 2)}, row.Kinds...), "-")
		paste, err := notation.Read(row.Link)
		if err == nil {
			row.Rules, row.Givens = paste.Rules, paste.Givens()
			row.Count, err = strconv.Atoi(field("count"))
		}
		if err == nil && row.Count == 1 {
			row.Solution, err = engine.ParseLine(field("solution"))
		}
		if err != nil {
			t.Fatalf("row %s: %v", row.Name, err)
		}
		rows = append(rows, row)
	}
	return rows
}
