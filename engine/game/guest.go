package game

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Guest stands for the rule of a puzzle whose rules are not all known.
const Guest = "guest"

// Unchecked reports whether a puzzle is a guest with no stored solution. It can be played, but nothing can tell a wrong digit.
func Unchecked(p engine.Puzzle) bool { return p.Rules.IsGuest() && p.Solution == engine.Grid{} }

// Finishes reports whether a grid is a puzzle's solution or, if that is not known, is full and breaks no rule that is.
func Finishes(p engine.Puzzle, grid engine.Grid) bool {
	if !Unchecked(p) {
		return grid == p.Solution
	}
	return grid.Filled() == p.Rules.Cells() && ChangedGivens(p.Givens, grid).Empty() && variant.Clashing(p.Rules, grid).Empty()
}

// Final returns the board's puzzle. Where that is Unchecked, the digits on the board stand in for its solution.
func (b *Board) Final() engine.Puzzle {
	p := b.Puzzle
	if Unchecked(p) {
		p.Solution = b.Grid()
	}
	return p
}

// Link returns the one to a guest's original, or nothing. SudokuPad checks digits by the
// solution that a short link brings, so an attempt that runs has a link without it.
func (g *Game) Link() string {
	switch drawn := guest.Of(g.Board.Rules); {
	case drawn == nil:
		return ""
	case g.Competes() && !g.Ended():
		return Post{Puzzle: g.Original}.Link()
	default:
		return cmp.Or(g.Original.About.ShortLink, drawn.Link)
	}
}

// Link returns the one that everyone may be shown to a guest's original, or nothing.
func (p Post) Link() string {
	if drawn := guest.Of(p.Puzzle.Rules); drawn != nil && !p.Hidden() {
		return drawn.Link
	}
	return ""
}

// matchGuest knows a guest by its drawing, its rules and its givens, whichever link it came by.
func (s *Sample) matchGuest(p engine.Puzzle) int {
	// An answer to another puzzle could well agree with fewer givens than these.
	const fewestTelling = 4
	givens, changed := p.Givens.Filled().Count(), ChangedGivens(p.Givens, s.grid).Count()
	switch {
	case changed*4 > givens:
		return Unlike
	case s.digitsOnly && !s.rules.IsGuest():
		if s.grid == p.Solution && !Unchecked(p) {
			return 0
		} else if givens >= fewestTelling {
			return changed + 1 // any puzzle that it fits as well is likelier
		}
		return s.nearMiss(p)
	case s.rules == p.Rules && changed == 0 && (givens > 0 || s.alone.Givens == p.Givens):
		return 0
	case !s.rules.IsGuest() || !slices.Equal(s.rules.Regions(), p.Rules.Regions()):
		return Unlike
	case s.alone.Solution != engine.Grid{} && s.alone.Solution != p.Solution:
		return Unlike
	}
	if a, b := guest.Of(s.rules), guest.Of(p.Rules); a.Ruleset != b.Ruleset || !reflect.DeepEqual(a.Figures, b.Figures) {
		return Unlike
	}
	return changed
}

// nearMiss knows a wrong answer to a guest that has next to no givens, which could otherwise be tried again and again for free.
// Nothing but the solution tells it from an answer to another puzzle, and as Fits does, it allows for a quarter.
func (s *Sample) nearMiss(p engine.Puzzle) int {
	if wrong := ChangedGivens(p.Solution, s.grid).Count(); !Unchecked(p) && wrong*4 <= p.Rules.Cells().Count() {
		return wrong
	}
	return Unlike
}
