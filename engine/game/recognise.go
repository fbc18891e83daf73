package game

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Fits reports whether a grid is work on these givens, right or wrong. It allows for
// a quarter of them being mistyped or left out: by chance, a grid agrees with one in nine.
func Fits(givens, grid engine.Grid) bool {
	return givens != engine.Grid{} && ChangedGivens(givens, grid).Count()*4 <= givens.Filled().Count()
}

// Closest returns the index of the classic post that a grid fits best, or -1 if it fits none.
func Closest(posts []Post, grid engine.Grid) int {
	closest, fewest := -1, engine.CellCount
	for i, post := range posts {
		givens := post.Puzzle.Givens
		if changed := ChangedGivens(givens, grid).Count(); changed < fewest && post.Puzzle.Rules.Classic() && Fits(givens, grid) {
			closest, fewest = i, changed
		}
	}
	return closest
}

// Fingerprint is the same for two puzzles when one's solution is a disguise of the other's, whatever their givens and clues.
// A solution that is no classic one can only be turned.
func Fingerprint(p engine.Puzzle) engine.Grid {
	if p.Rules.Size() == engine.ClassicSize && !Unchecked(p) && p.Solution.Clashes().Empty() {
		return engine.Puzzle{Givens: p.Solution, Solution: p.Solution}.Canonical()
	}
	least := p.Solution
	for _, turn := range variant.Of(p.Rules).Turns() {
		if turned := turn.Apply(p).Solution; slices.Compare(turned[:], least[:]) < 0 {
			least = turned
		}
	}
	return least
}

// KnownBySolution is false for a grid so small that unrelated puzzles often share a solution.
func KnownBySolution(rules engine.Rules) bool { return rules.Size() >= miniSize }

// Contest is a puzzle on which help is not free: a live post, or one that the player is in the middle of.
type Contest struct {
	// Post has no ID unless it is in the player's present server.
	Post Post
	// Copy is the player's private copy, or zero.
	Copy engine.Puzzle
}

// Recognise finds the contest that a pasted grid is work on, and the form of its puzzle that the grid is in.
// It must come before any verdict on the grid, since "no solution" would tell for free that an entry is wrong.
func Recognise(contests []Contest, s *Sample) (found Contest, form engine.Puzzle, ok bool) {
	// The best fit wins, or a member could post a look-alike that takes another puzzle's answers.
	fewest := Unlike
	for _, contest := range contests {
		for _, candidate := range slices.Compact([]engine.Puzzle{contest.Copy, contest.Post.Puzzle.Puzzle}) {
			if turned, changed := s.Match(candidate); changed < fewest {
				found, form, ok, fewest = contest, turned, true, changed
			}
		}
	}
	return found, form, ok
}

// Unmask finds the daily that a puzzle is a disguise of, such as a friend's copy, part-filled or not.
// Races are too many to fingerprint here, so it knows only a relabelled variant among them. fingerprint is Fingerprint, which the caller may cache.
func Unmask(contests []Contest, p engine.Puzzle, fingerprint func(engine.Puzzle) engine.Grid) (Contest, bool) {
	for _, contest := range contests {
		if KnownBySolution(p.Rules) &&
			(contest.Post.IsDaily() && fingerprint(contest.Post.Puzzle.Puzzle) == fingerprint(p) || isRelabelled(contest.Post.Puzzle.Puzzle, p)) {
			return contest, true
		}
	}
	return Contest{}, false
}

// isRelabelled reports whether a puzzle is a variant with other digits, turned or not, and perhaps part-filled.
func isRelabelled(original, p engine.Puzzle) bool {
	// No turn changes the length of the rules' text.
	if original.Rules.Classic() || p.Rules.Classic() || len(original.Rules.String()) != len(p.Rules.String()) {
		return false
	}
	return slices.ContainsFunc(variant.Of(original.Rules).Turns(), func(turn variant.Turn) bool {
		turned := turn.Apply(original)
		var digits [engine.ClassicSize + 1]engine.Digit
		for c := range p.Rules.Cells().All() {
			d := turned.Solution[c]
			if digits[d] = cmp.Or(digits[d], p.Solution[c]); digits[d] != p.Solution[c] {
				return false
			}
		}
		return turned.Rules == p.Rules && turned.Givens.Filled().AndNot(p.Givens.Filled()).Empty()
	})
}
