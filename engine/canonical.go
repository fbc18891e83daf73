package engine

import (
	"slices"
	"sync"
)

// lineOrders lists the 1,296 ways to order nine lines that keep their groups of three.
var lineOrders = sync.OnceValue(func() (orders [][9]uint8) {
	threes := [6][3]uint8{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	for n := range 6 * 6 * 6 * 6 {
		var order [9]uint8
		for i, within := range [3]int{n % 6, n / 6 % 6, n / 36 % 6} {
			for j, line := range threes[within] {
				order[i*3+j] = threes[n/216][i]*3 + line
			}
		}
		orders = append(orders, order)
	}
	return orders
})

// Canonical returns the same grid for two puzzles exactly when one is a Transform of the other:
// the givens of the disguise whose solution, and then whose givens, read lowest.
func (p Puzzle) Canonical() Grid {
	best := Puzzle{Solution: Grid{10}}
	for range 2 {
		for top := range 9 {
			for i := range lineOrders() {
				p.lowerWith(top, &lineOrders()[i], &best)
			}
		}
		for c := range Cell(CellCount) {
			if mirror := CellAt(c.Column(), c.Row()); c < mirror {
				p.Givens[c], p.Givens[mirror] = p.Givens[mirror], p.Givens[c]
				p.Solution[c], p.Solution[mirror] = p.Solution[mirror], p.Solution[c]
			}
		}
	}
	return best.Givens
}

// lowerWith replaces best if the lowest disguise with this top row and order of columns is lower.
func (p *Puzzle) lowerWith(top int, columns *[9]uint8, best *Puzzle) {
	var label [10]Digit
	for i, column := range columns {
		label[p.Solution[top*9+int(column)]] = Digit(i + 1)
	}
	// The rows differ in their first digit, so that alone sorts them.
	lead := func(row int) Digit { return label[p.Solution[row*9+int(columns[0])]] }
	band := top / 3 * 3
	if best.Solution[9] != Blank && min(lead(band+(top+1)%3), lead(band+(top+2)%3)) > best.Solution[9] {
		return
	}
	bands := [3][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}
	for i := range bands {
		slices.SortFunc(bands[i][:], func(a, b int) int { return int(lead(a)) - int(lead(b)) })
	}
	slices.SortFunc(bands[:], func(a, b [3]int) int { return int(lead(a[0])) - int(lead(b[0])) })
	var next Puzzle
	lower := false
	for c := range Cell(CellCount) {
		source := bands[c.Row()/3][c.Row()%3]*9 + int(columns[c.Column()])
		next.Givens[c], next.Solution[c] = label[p.Givens[source]], label[p.Solution[source]]
		if lower = lower || next.Solution[c] < best.Solution[c]; !lower && next.Solution[c] > best.Solution[c] {
			return
		}
	}
	if lower || slices.Compare(next.Givens[:], best.Givens[:]) < 0 {
		*best = next
	}
}
