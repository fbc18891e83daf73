package hint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/prose"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// aligned goes through every way to fill the base cells that uses a removed candidate.
func aligned(step *logic.Step) string {
	lines := []string{fmt.Sprintf("Try the ways to fill %s together.", withCandidates(step, step.Key))}
	for x := range step.Remove.All() {
		lines = append(lines, fmt.Sprintf("Suppose %v is %v:", x.Cell, x.Digit))
		cases, _ := failedCases(step, []engine.Candidate{x})
		lines = append(lines, cases...)
	}
	return strings.Join(lines, "\n") + "\nEvery case fails."
}

// failedCases says why each way to fill the other base cells fails, and names the cells that it would empty.
func failedCases(step *logic.Step, chosen []engine.Candidate) (lines []string, emptied engine.Cells) {
	last, open := chosen[len(chosen)-1], step.Key
	var used engine.Digits
	var choices []string
	for _, x := range chosen {
		open, used = open.Without(x.Cell), used|x.Digit.Set()
		choices = append(choices, fmt.Sprintf("%v in %v", x.Digit, x.Cell))
	}
	failure := func(why string, args ...any) []string {
		return []string{"• With " + prose.And(slices.Values(choices[min(1, len(choices)-1):])) + ", " + fmt.Sprintf(why, args...)}
	}
	for _, x := range chosen {
		if x.Digit == last.Digit && x.Cell.Peers().Has(last.Cell) {
			return failure("%v has two %vs.", sharedHouse(x.Cell, last.Cell), x.Digit), emptied
		}
	}
	for c := range step.Cells.AndNot(step.Key).All() {
		if step.Before.Marks[c]&^used == 0 {
			return failure("nothing is left for %s.", withCandidates(step, engine.CellsOf(c))), engine.CellsOf(c)
		}
	}
	for d := range step.Before.Marks[open.First()].All() {
		more, cells := failedCases(step, append(slices.Clip(chosen), engine.Candidate{Cell: open.First(), Digit: d}))
		lines, emptied = append(lines, more...), emptied.Or(cells)
	}
	return lines, emptied
}

// excluders returns the cells that an aligned exclusion's cases call on.
func excluders(step *logic.Step) (cells engine.Cells) {
	for x := range step.Remove.All() {
		_, emptied := failedCases(step, []engine.Candidate{x})
		cells = cells.Or(emptied)
	}
	return cells
}

// sharedHouse returns a house of two cells that see each other.
func sharedHouse(a, b engine.Cell) engine.House {
	houses := a.Houses()
	return houses[slices.IndexFunc(houses[:], func(h engine.House) bool { return h.Cells().Has(b) })]
}
