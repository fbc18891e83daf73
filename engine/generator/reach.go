package generator

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// What some seconds of search reach. These limits come from trials, and leave in what is only unlikely.
const (
	highestSearched          engine.Rating = 93
	highestSearchedSymmetric engine.Rating = 92
	highestSearchedUnforced  engine.Rating = 89
	fewestSymmetric                        = 20
	mostSearchedMinimal                    = 32
)

// tooRare are the ratings within that reach which a short search does not meet.
var tooRare = []engine.Rating{49, 51, 53, 61, 81}

// mostPadded returns the most givens that padding gives a puzzle without making it easier.
func mostPadded(rating engine.Rating) int {
	switch {
	case rating >= 100:
		return 29
	case rating >= 94:
		return 32
	case rating >= 90:
		return 42
	case rating >= 83:
		return 54
	case rating >= 17:
		return 71
	}
	return mostGivens
}

// CheckQuick is Check for someone who will wait only seconds. It also refuses
// what is not in the embedded stock and is known to take the search far longer.
func (r Request) CheckQuick() error {
	whole, err := r.complete()
	if err != nil || r.Kind != Classic || whole.searchable() || slices.ContainsFunc(whole.inStock(), func(p stocked) bool { return whole.Fewest <= mostPadded(p.rating) }) {
		return err
	}
	hardest := slices.MaxFunc(stock(), func(a, b stocked) int { return cmp.Compare(a.rating, b.rating) }).rating
	if whole.Lowest > hardest {
		return refuse("order.rating-too-rare", "Highest", hardest)
	}
	return refuse("order.too-rare", "Ways", advice(r, "order.way.level-alone"))
}

// searchable reports whether a short search has a chance at a completed request.
func (r *Request) searchable() bool {
	symmetric, highest := r.Symmetry != NoSymmetry, highestSearched
	if symmetric {
		highest = highestSearchedSymmetric
	}
	if pattern.Finds(r.Pattern) {
		highest = highestSearchedUnforced
	}
	if r.Most <= mostStocked || r.Minimal && r.Fewest > mostSearchedMinimal || r.Technique >= logic.DynamicPlus ||
		symmetric && (r.Most < fewestSymmetric || r.Technique == logic.HiddenQuad) {
		return false
	}
	for rating := r.Lowest; rating <= min(r.Highest, highest); rating++ {
		if !slices.Contains(unreachable, rating) && !slices.Contains(tooRare, rating) && r.Fewest <= mostPadded(rating) {
			return true
		}
	}
	return false
}
