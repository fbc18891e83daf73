package game

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Verdict is what may be said about an answer. Short of a right answer, it
// holds only what the player could see unaided, so submitting is no way to get hints.
type Verdict struct {
	Right bool
	// Changed holds the givens that the answer alters or leaves out.
	Changed engine.Cells
	// Clashes holds the cells whose digit visibly breaks a rule.
	Clashes engine.Cells
	// Blanks is the number of cells left empty.
	Blanks int
}

// Judge checks an answer to a puzzle.
func Judge(p engine.Puzzle, answer engine.Grid) Verdict {
	return Verdict{
		Right:   Finishes(p, answer),
		Changed: ChangedGivens(p.Givens, answer),
		Clashes: variant.Clashing(p.Rules, answer),
		Blanks:  p.Rules.Cells().AndNot(answer.Filled()).Count(),
	}
}

// ChangedGivens returns the givens that a grid alters or leaves out.
func ChangedGivens(givens, answer engine.Grid) engine.Cells {
	var changed engine.Cells
	for c := range givens.Filled().All() {
		if answer[c] != givens[c] {
			changed = changed.With(c)
		}
	}
	return changed
}

// IsSlip reports whether a grid is no try at an answer, and so costs nothing: the bare givens, or a miscopy of them.
func IsSlip(givens, answer engine.Grid) bool {
	return answer == givens || !ChangedGivens(givens, answer).Empty()
}
