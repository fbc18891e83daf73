package search

import "github.com/sudokubot/sudokubot/engine"

// Measured on the hardest killers: forgetting old blame, sharing it out by a rule's length, blaming the guess itself
// and halving a cell's digits all made more guesses. Looking ahead made fewer, in more time.

// weightPerDepth makes a contradiction count for more the fewer guesses it took.
const weightPerDepth = 0.65

// blame notes the cells of a contradiction.
func (r *run) blame(cells ...engine.Cell) {
	for _, c := range cells {
		r.blamed[c] += r.weight
	}
}

// prime favours the cells with most clues until there is blame to go by.
func (r *run) prime() {
	const perClue = 0.05
	for _, c := range r.cells {
		r.blamed[c] = perClue * (0.2 + float32(len(r.links[c])))
	}
	for _, cells := range r.scopes[r.firstPart:] {
		for _, c := range cells {
			r.blamed[c] += 2 * perClue / float32(len(cells)+1)
		}
	}
}

// choose returns the cell with most blame for each digit, and the digit to try first, which is 0 if every cell is filled.
func (r *run) choose() (cell engine.Cell, digit engine.Digits) {
	var best float32
	for _, c := range r.cells {
		if score := r.blamed[c] * perDigit[r.marks[c].Count()&15]; score > best {
			cell, best = c, score
		}
	}
	if best == 0 {
		return 0, 0
	}
	// Without sums, it pays to follow one digit through the houses.
	if r.marks[cell].Count() > 2 && r.firstSum == r.propagators {
		if c, digit := r.betterPlace(best); digit != 0 {
			return c, digit
		}
	}
	return cell, r.pick(r.marks[cell])
}

var perDigit = [16]float32{2: 1. / 2, 1. / 3, 1. / 4, 1. / 5, 1. / 6, 1. / 7, 1. / 8, 1. / 9}

// betterPlace looks for a digit with two places in a house that beat a score, and returns the more blamed.
func (r *run) betterPlace(best float32) (cell engine.Cell, digit engine.Digits) {
	for _, cells := range r.houses {
		var once, twice, thrice engine.Digits
		for _, c := range cells {
			once, twice, thrice = once|r.marks[c], twice|once&r.marks[c], thrice|twice&r.marks[c]
		}
		for two := twice &^ thrice; two != 0; two &= two - 1 {
			var both, most float32
			var at engine.Cell
			for _, c := range cells {
				if r.marks[c]&two&-two != 0 {
					if both += r.blamed[c]; r.blamed[c] > most {
						most, at = r.blamed[c], c
					}
				}
			}
			if both/4 > best {
				best, cell, digit = both/4, at, two&-two
			}
		}
	}
	return cell, digit
}

func (r *run) pick(digits engine.Digits) engine.Digits {
	if r.random != nil {
		for range r.random.IntN(digits.Count()) {
			digits &= digits - 1
		}
	}
	return digits & -digits
}
