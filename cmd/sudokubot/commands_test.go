package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
)

// The ratings are those that Sudoku Explainer gives.
const (
	xWingPuzzle      = ".......6......9...6.12..7..9.......37.....25..4..73.....46..9...2..8.....3..1...8" // 3.2/1.2/1.2
	diabolicalPuzzle = "...7........6..3.8....4...135.......7...81.6.6.......9268..59...9......6......48." // 9.0/1.2/1.2
)

func solutionOf(t *testing.T, puzzle string) string {
	t.Helper()
	line := strings.TrimSpace(answer(t, "", "solve", puzzle))
	grid, err := engine.ParseGrid(line)
	if err != nil || grid.Filled() != engine.AllCells() || !grid.Clashes().Empty() || !regexp.MustCompile(puzzle).MatchString(line) {
		t.Fatalf("%q does not solve %s", line, puzzle)
	}
	return line
}

func expect(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestSolve(t *testing.T) {
	want := []object{{"puzzle": hardPuzzle, "solution": solutionOf(t, hardPuzzle)}}
	expect(t, want, objects(t, answer(t, hardPuzzle, "solve", "--json")))
}

func TestCountAnswersEveryGrid(t *testing.T) {
	expect(t, "1\n0\n0\n2\n", answer(t, hardPuzzle, "solve", "--count", "-",
		pastesFolder+"refuse-duplicate-in-row.txt", pastesFolder+"refuse-no-solution.txt", pastesFolder+"refuse-16-clues.txt"))
	expect(t, []object{{"puzzle": hardPuzzle, "count": 1.0}}, objects(t, answer(t, hardPuzzle, "solve", "--count", "--json")))
	expect(t, exitFailure, sudokubot(t, hardPuzzle[1:], "solve", "--count").status)
}

func TestAFramedGridIsLaidOutAsOnForums(t *testing.T) {
	grid, err := engine.ParseGrid("5.4..............7.6..2........45.729..27..51...8.1...159...26.........82.8...9..")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, readFile(t, pastesFolder+"forum-grid.txt")+"\n", string(appendFramedGrid(nil, engine.Rules{}, grid)))
}

func TestRate(t *testing.T) {
	want := []object{{"puzzle": xWingPuzzle, "er": 3.2, "ep": 1.2, "ed": 1.2, "exact": true, "level": "hard", "technique": "X-Wing", "givens": 22.0, "seconds": 1600.0}}
	expect(t, want, objects(t, answer(t, xWingPuzzle, "rate", "--json", "--timeout", "1h")))
	expect(t, xWingPuzzle+"  # SE 3.2, hard, X-Wing\n", answer(t, xWingPuzzle, "rate"))
	expect(t, xWingPuzzle+" ED=3.2/1.2/1.2\n", answer(t, xWingPuzzle, "rate", "--format", "serate"))
}

func TestALowerBoundNeverPassesAsExact(t *testing.T) {
	for format, want := range map[string]string{"--json": `"exact":false`, "--format=plain": "# SE at least ", "--format=serate": " ED>="} {
		if got := answer(t, diabolicalPuzzle, "rate", "--timeout", "1ns", format); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", format, got, want)
		}
	}
}

// placements checks the steps against the solution and says which of them place a digit.
func placements(t *testing.T, steps any, solution string) (places []bool) {
	t.Helper()
	isTrue := func(effect any, format string) bool {
		var row, column, digit int
		if _, err := fmt.Sscanf(effect.(string), format, &row, &column, &digit); err != nil {
			t.Fatalf("%q is not like %s", effect, format)
		}
		return int(solution[engine.CellAt(row-1, column-1)]-'0') == digit
	}
	for _, element := range steps.([]any) {
		step := element.(object)
		place, placed := step["place"]
		removals := step["remove"].([]any)
		removesTruth := slices.ContainsFunc(removals, func(removal any) bool { return isTrue(removal, "r%dc%d-%d") })
		if placed && !isTrue(place, "r%dc%d=%d") || !placed && len(removals) == 0 || removesTruth {
			t.Errorf("wrong effect in %v", step)
		}
		if step["technique"].(string) == "" || step["text"].(string) == "" || step["rating"].(float64) < 1 {
			t.Errorf("incomplete step %v", step)
		}
		places = append(places, placed)
	}
	return places
}

func TestStepsFillTheGrid(t *testing.T) {
	rated := objects(t, answer(t, xWingPuzzle, "rate", "--json", "--steps"))[0]
	places := placements(t, rated["steps"], solutionOf(t, xWingPuzzle))
	steps := len(places)
	expect(t, strings.Count(xWingPuzzle, "."), len(slices.DeleteFunc(places, func(placed bool) bool { return !placed })))

	_, plain, _ := strings.Cut(answer(t, xWingPuzzle, "rate", "--steps"), "\n")
	expect(t, steps, len(regexp.MustCompile(`(?m)^ ?[ \d]\d\. .+ \(SE \d\.\d\): r\dc\d`).FindAllString(plain, -1)))
	for line := range strings.SplitSeq(plain, "\n") {
		if len(line) > lineWidth {
			t.Errorf("%q is too wide", line)
		}
	}
}

func TestHintsLeadToTheSolution(t *testing.T) {
	solution, position := solutionOf(t, xWingPuzzle), []byte(xWingPuzzle)
	for string(position) != solution {
		hint := objects(t, answer(t, string(position), "hint", "--json"))[0]
		expect(t, []string{"puzzle", "steps"}, slices.Sorted(maps.Keys(hint)))
		places := placements(t, hint["steps"], solution)
		if slices.Index(places, true) != len(places)-1 {
			t.Fatalf("%v does not end at its first placement", hint)
		}
		place := hint["steps"].([]any)[len(places)-1].(object)["place"].(string)
		cell := engine.CellAt(int(place[1]-'1'), int(place[3]-'1'))
		if position[cell] != '.' {
			t.Fatalf("%v fills a filled cell", hint)
		}
		position[cell] = place[5]
	}
	expect(t, []object{{"puzzle": solution, "steps": []any{}}}, objects(t, answer(t, solution, "hint", "--json")))
	expect(t, solution+"  # already solved\n", answer(t, solution, "rate"))
}

func TestGeneratedPuzzlesReadBackWithTheSameRating(t *testing.T) {
	for _, level := range generator.Levels() {
		if level > engine.Hard {
			break // The generator's own tests cover the slow levels.
		}
		options := []string{"generate", "--level", strings.ToUpper(level.String()), "--count", "3", "--seed", "7"}
		generated := objects(t, answer(t, "", append(options, "--json")...))
		expect(t, 3, len(generated))
		for _, puzzle := range generated {
			expect(t, level.String(), puzzle["level"])
			expect(t, solutionOf(t, puzzle["puzzle"].(string)), puzzle["solution"])
			delete(puzzle, "solution")
		}
		expect(t, generated, objects(t, answer(t, answer(t, "", options...), "rate", "--json")))
	}
}

func TestSeeds(t *testing.T) {
	generate := func(options ...string) string {
		return answer(t, "", append([]string{"generate", "--level=easy", "--count=20"}, options...)...)
	}
	zero := generate("--seed=0", "--jobs=1")
	expect(t, zero, generate("--seed=0", "--jobs=5"))
	all := slices.Sorted(strings.Lines(zero + generate("--seed=1") + generate() + generate()))
	expect(t, 80, len(slices.Compact(all)))
}
