// Package reference loads puzzles with Sudoku Explainer's own ratings, for tests.
package reference

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/solver"
)

// Row is a rated puzzle.
type Row struct {
	engine.Puzzle
	ER, EP, ED engine.Rating
	// Hardest is SE's name for the hardest step, where the file has it.
	Hardest string
}

// Sample returns the rows in testdata, for a test in a package directly under engine.
func Sample(t testing.TB) []Row { return Load(t, filepath.Join("..", "..", "testdata", "ratings.tsv")) }

// Shared returns the path of a file in the full reference sets, or skips the test.
func Shared(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("SUDOKUBOT_SHARED")
	if folder == "" {
		t.Skip("SUDOKUBOT_SHARED does not name the full reference sets")
	}
	return filepath.Join(folder, name)
}

// Load reads a table with a header line and the columns puzzle, er, ep, ed and, optionally, hardest.
func Load(t testing.TB, path string) []Row {
	t.Helper()
	var rows []Row
	for _, line := range Lines(t, path)[1:] {
		fields := append(strings.Split(line, "\t"), "")
		row := Row{Puzzle: Puzzle(t, fields[0]), Hardest: fields[4]}
		for i, rating := range []*engine.Rating{&row.ER, &row.EP, &row.ED} {
			var err error
			if *rating, err = engine.ParseRating(fields[1+i]); err != nil {
				t.Fatal(err)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// Lines returns a file's lines.
func Lines(t testing.TB, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// Grid reads 81 characters with dots or zeros for blanks.
func Grid(t testing.TB, line string) engine.Grid {
	t.Helper()
	g, err := engine.ParseGrid(strings.ReplaceAll(line, "0", "."))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Puzzle reads and solves a line.
func Puzzle(t testing.TB, line string) engine.Puzzle {
	t.Helper()
	p, err := solver.Solve(Grid(t, line))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return p
}
