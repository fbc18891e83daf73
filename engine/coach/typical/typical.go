// Package typical predicts how long people take over a classic puzzle. It is fitted to Sheng-Wei Wang's
// Cloud Sudoku data set (CC0), which is in testdata.
package typical

import (
	"math"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// The puzzles that it was fitted to rate from lowestFitted to highestFitted, and have at least fewestOpen empty cells.
const (
	lowestFitted, highestFitted engine.Rating = 12, 72
	fewestOpen                                = 48
)

// Time is how long a puzzle takes. The zero value is unknown.
type Time struct {
	time.Duration
	// AtLeast says that the puzzle is harder than any that was fitted, and that this is the time of the hardest like it.
	AtLeast bool
}

// features are 1, the logarithms of the effort of two solvers with different habits, and that of the rating.
type features [4]float64

// weights give the logarithm of the seconds. The tests fit them again.
var weights = features{5.168, 0.293, 0.322, 0.328}

func (s scanner) features(rating engine.Rating) features {
	return features{1, math.Log(1 + s.effort(pointing)), math.Log(1 + s.effort(lines)), math.Log(float64(min(max(rating, lowestFitted), highestFitted)) / 10)}
}

func (f features) dot(weights features) (sum float64) {
	for i, weight := range weights {
		sum += weight * f[i]
	}
	return sum
}

// Of returns the time that a puzzle with this rating typically takes, which is unknown for a variant.
func Of(p engine.Puzzle, rating engine.Rating) Time {
	if !p.Rules.Classic() {
		return Time{}
	}
	s := newScanner(&p.Givens)
	seconds := math.Exp(s.features(rating).dot(weights)) * float64(min(s.openCount, fewestOpen)) / fewestOpen
	return Time{time.Duration(math.Round(seconds)) * time.Second, rating > highestFitted}
}

// Solve is what a player took over a puzzle, beside its typical time.
type Solve struct {
	Took    time.Duration
	Typical Time
}

// For returns the time at a player's own pace, which is the median of their solves. It is unknown with fewer than three to go by.
func (t Time) For(solves []Solve) Time {
	var paces []float64
	for _, s := range solves {
		if s.Typical.Duration > 0 && !s.Typical.AtLeast {
			paces = append(paces, float64(s.Took)/float64(s.Typical.Duration))
		}
	}
	if len(paces) < 3 {
		return Time{}
	}
	slices.Sort(paces)
	t.Duration = time.Duration(float64(t.Duration) * (paces[(len(paces)-1)/2] + paces[len(paces)/2]) / 2)
	return t
}
