package search

import "github.com/sudokubot/sudokubot/engine"

// blame notes the cells of a contradiction.
func (r *run) blame(cells ...engine.Cell) {
	for _, c := range cells {
		r.blamed[c]++
	}
}

// choose returns the next guess, or false if every cell is filled.
func (r *run) choose() (cell engine.Cell, digits engine.Digits, open bool) {
	var best float32
	for _, c := range r.cells {
		if count := r.marks[c].Count(); count > 1 {
			if score := r.blamed[c] / float32(count); score > best {
				cell, best = c, score
			}
		}
	}
	digits = r.marks[cell]
	if best > 0 && r.options.Random != nil {
		for range r.options.Random.IntN(digits.Count()) {
			digits &= digits - 1
		}
	}
	return cell, digits & -digits, best > 0
}
