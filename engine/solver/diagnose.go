package solver

import (
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/prose"
)

const (
	fewestGivens    = 17
	mostClashesSaid = 4
)

// Diagnose returns the cells that Solve's refusal of g points at, or none if g is a puzzle.
func Diagnose(g engine.Grid) engine.Cells {
	_, cells := diagnose(&g)
	return cells
}

func diagnose(g *engine.Grid) (*engine.Refusal, engine.Cells) {
	if clashes := g.Clashes(); !clashes.Empty() {
		return &engine.Refusal{Cause: engine.CauseConflict, Message: describeClashes(g)}, clashes
	}
	switch found := solve(g, 2); found.Count {
	case 0:
		return diagnoseUnsolvable(g)
	case 1:
		return nil, engine.Cells{}
	default:
		return diagnoseSeveral(g, &[2]engine.Grid{found.Solutions[0].Grid(), found.Solutions[1].Grid()})
	}
}

func describeClashes(g *engine.Grid) string {
	var groups []engine.Cells
	var clashes []string
	for h := range engine.House(engine.HouseCount) {
		// Rows and columns are easier to check than boxes, so they are named first.
		h = (h + engine.FirstRow) % engine.HouseCount
		var holders [10]engine.Cells
		for c := range h.Cells().All() {
			holders[g[c]] = holders[g[c]].With(c)
		}
		for d := range engine.AllDigits.All() {
			if cells := holders[d]; cells.Count() > 1 && !slices.Contains(groups, cells) {
				groups = append(groups, cells)
				clashes = append(clashes, fmt.Sprintf("%v is repeated in %v, at %s", d, h, prose.And(cells.All())))
			}
		}
	}
	if more := len(clashes) - mostClashesSaid; more > 0 {
		clashes = append(clashes[:mostClashesSaid], fmt.Sprintf("and %d more", more))
	}
	return "The givens clash: " + prose.Clauses(clashes) + "."
}

// diagnoseUnsolvable looks for one wrong given, since a typo is the usual cause.
func diagnoseUnsolvable(g *engine.Grid) (*engine.Refusal, engine.Cells) {
	var mending, toOneSolution engine.Cells
	for c := range g.Filled().All() {
		without := *g
		without[c] = engine.Blank
		switch Count(without, 2) {
		case 1:
			toOneSolution = toOneSolution.With(c)
			fallthrough
		case 2:
			mending = mending.With(c)
		}
	}
	message := "This grid has no solution, although no digit is repeated. "
	switch mending.Count() {
	case 0:
		message += "Removing any one given does not mend it, so at least two are wrong or a row has slipped."
	case 1:
		message += fmt.Sprintf("Removing %v would mend it, so check that cell for a typo.", mending.First())
	default:
		message += fmt.Sprintf("Removing any one of %s would mend it, so check those for a typo.", prose.Or(mending.All()))
		if !toOneSolution.Empty() && toOneSolution != mending {
			message += fmt.Sprintf(" Without %s it has exactly one solution.", prose.Or(toOneSolution.All()))
		}
	}
	return &engine.Refusal{Cause: engine.CauseNoSolution, Message: message}, mending
}

func diagnoseSeveral(g *engine.Grid, two *[2]engine.Grid) (*engine.Refusal, engine.Cells) {
	var c engine.Cell
	for two[0][c] == two[1][c] {
		c++
	}
	message := fmt.Sprintf("This grid has more than one solution: %v can be %v or %v. ",
		c, min(two[0][c], two[1][c]), max(two[0][c], two[1][c]))
	if givens := g.Filled().Count(); givens < fewestGivens {
		message += fmt.Sprintf("A puzzle needs at least %d givens, and this has %d.", fewestGivens, givens)
	} else {
		message += "A given may be missing."
	}
	return &engine.Refusal{Cause: engine.CauseMultipleSolutions, Message: message}, engine.CellsOf(c)
}
