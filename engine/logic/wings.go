package logic

import "github.com/sudokubot/sudokubot/engine"

// wing finds an XY-Wing, whose pivot has two candidates, or an XYZ-Wing, whose pivot has three.
func (s *search) wing(technique Technique, pivotSize int) bool {
	bivalue := s.cellsWith(2, 2)
	for pivot := range s.cellsWith(pivotSize, pivotSize).All() {
		// An XY-Wing's wings share one digit with the pivot, and an XYZ-Wing's two.
		var once, twice engine.Cells
		for d := range s.digits(pivot).All() {
			once, twice = once.Or(s.candidates.Of(d)), twice.Or(once.And(s.candidates.Of(d)))
		}
		fitting := twice
		if technique == XYWing {
			fitting = once.AndNot(twice)
		}
		if fitting = fitting.And(bivalue).And(pivot.Peers()); fitting.Count() < 2 {
			continue
		}
		var buffer [20]engine.Cell
		wings := buffer[:0]
		for c := range inPeerOrder(pivot, fitting) {
			wings = append(wings, c)
		}
		for i, first := range wings {
			for _, second := range wings[i+1:] {
				if s.offerWing(technique, pivot, first, second) {
					return true
				}
			}
		}
	}
	return false
}

func (s *search) offerWing(technique Technique, pivot, first, second engine.Cell) bool {
	all, shared := s.digits(first)|s.digits(second), s.digits(first)&s.digits(second)
	if shared.Count() != 1 || s.digits(pivot)|shared != all {
		return false
	}
	targets := s.candidates.Of(shared.First()).And(first.Peers()).And(second.Peers())
	if technique == XYZWing {
		targets = targets.And(pivot.Peers())
	}
	return !targets.Empty() && s.offerRemoval(&Step{
		Technique: technique, Digits: all, Extra: shared,
		Key: engine.CellsOf(pivot), Cells: engine.CellsOf(pivot, first, second),
	}, targets, shared)
}
