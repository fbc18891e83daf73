package logic

import "github.com/sudokubot/sudokubot/engine"

// wing finds an XY-Wing, whose pivot has two candidates, or an XYZ-Wing, whose pivot has three.
func (s *search) wing(technique Technique, pivotSize int) bool {
	bivalue := s.cellsWith(2, 2)
	for pivot := range s.cellsWith(pivotSize, pivotSize).All() {
		var buffer [20]engine.Cell
		wings := buffer[:0]
		for c := range inPeerOrder(pivot, bivalue) {
			if (s.digits(c) | s.digits(pivot)).Count() == 3 {
				wings = append(wings, c)
			}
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
