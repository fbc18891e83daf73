package logic

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine/internal/reference"
)

func describe(step *Step) string {
	var effects []string
	if step.Places() {
		effects = append(effects, fmt.Sprintf("%v=%v", step.Place.Cell, step.Place.Digit))
	}
	for x := range step.Remove.All() {
		effects = append(effects, fmt.Sprintf("%v-%v", x.Cell, x.Digit))
	}
	return fmt.Sprintf("%v %s: %s", step.Rating, step.Name(), strings.Join(effects, " "))
}

// Sudoku Explainer is deterministic until its first "(+)" step, so up to there every step must be its step.
func TestPathsEqualSudokuExplainers(t *testing.T) {
	file, err := os.Open(reference.Shared(t, "ratings/steps.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(unzipped); decoder.More(); {
		var path struct {
			Puzzle string
			Steps  [][3]any
		}
		if err := decoder.Decode(&path); err != nil {
			t.Fatal(err)
		}
		steps := Rate(t.Context(), reference.Puzzle(t, path.Puzzle), Options{Steps: true}).Steps
		for i, theirs := range path.Steps {
			if i >= len(steps) {
				break
			}
			want := fmt.Sprintf("%.1f %s: %s", theirs[0], theirs[1], theirs[2])
			if got := describe(&steps[i]); got != want {
				t.Errorf("%s, step %d:\n got %s\nwant %s", path.Puzzle, i+1, got, want)
				break
			}
		}
	}
}
