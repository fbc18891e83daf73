package logic

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"runtime"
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
				t.Errorf("%s: the path ends after %d steps", path.Puzzle, i)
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

// checkRows rates each row, compares the result with Sudoku Explainer's, and checks every step.
func checkRows(t *testing.T, rows []reference.Row) {
	t.Helper()
	for _, row := range rows {
		got := Rate(t.Context(), row.Puzzle, Options{Steps: true, Workers: runtime.GOMAXPROCS(0)})
		if !got.Exact || got.ER != row.ER || got.EP != row.EP || got.ED != row.ED {
			t.Errorf("%v: got %v/%v/%v (exact %t), want %v/%v/%v", row.Givens, got.ER, got.EP, got.ED, got.Exact, row.ER, row.EP, row.ED)
		}
		if row.Hardest != "" && got.Hardest != row.Hardest {
			t.Errorf("%v: the hardest step is %s, want %s", row.Givens, got.Hardest, row.Hardest)
		}
		checkPath(t, row.Puzzle, got.Steps)
		if got.Steps = nil; row.ER < 100 && !reflect.DeepEqual(got, Rate(t.Context(), row.Puzzle, Options{})) {
			t.Errorf("%v: the rating differs when no steps are kept", row.Givens)
		}
	}
}

func TestSampleRatingsEqualSudokuExplainers(t *testing.T) { checkRows(t, reference.Sample(t)) }

func TestAllRatingsEqualSudokuExplainers(t *testing.T) {
	t.Parallel()
	checkRows(t, reference.Load(t, reference.Shared(t, "ratings/ratings.tsv")))
}

// One published 11.9 is 11.8 here and in sukaku-forge.
func TestHardestRatingsAreThePublishedOnesButForOne(t *testing.T) {
	t.Parallel()
	misses := 0
	for _, row := range reference.Load(t, reference.Shared(t, "ratings/hardest.tsv")) {
		got := Rate(t.Context(), row.Puzzle, Options{Steps: true, Workers: runtime.GOMAXPROCS(0)})
		checkPath(t, row.Puzzle, got.Steps)
		if got.ER != row.ER {
			misses++
		}
		if misses > 1 || got.ER+1 < row.ER || got.ER > row.ER+1 || got.EP != row.EP || got.ED != row.ED {
			t.Errorf("%v: got %v/%v/%v, want %v/%v/%v", row.Givens, got.ER, got.EP, got.ED, row.ER, row.EP, row.ED)
		}
	}
}
