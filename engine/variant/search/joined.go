package search

import (
	"math"

	"github.com/sudokubot/sudokubot/engine/variant"
)

// joined returns sums of sums that are further from the average than any of them is alone,
// as high diagonals are that pass through the same boxes.
func joined(m *variant.Model, given []equation) (found []equation) {
	const leastStrain, leastGain = 2, 1.1
	for _, e := range given {
		if !e.minus.Empty() || e.plus.AndNot(m.Peers[e.plus.First()]).Count() <= 1 {
			continue
		}
		for strained := strain(m, e); strained >= 1; {
			next := e
			strained *= leastGain
			for _, f := range given {
				if both := (equation{plus: e.plus.Or(f.plus), total: e.total + f.total}); f.minus.Empty() && e.plus.And(f.plus).Empty() {
					if s := strain(m, both); s > strained {
						next, strained = both, s
					}
				}
			}
			if next == e {
				break
			}
			if e = next; strained >= leastStrain {
				found = append(found, e)
			}
		}
	}
	return found
}

// strain is how many standard deviations a sum of cells lies from the mean, within the rows, the columns or the regions.
func strain(m *variant.Model, e equation) float64 {
	var spreads [3]int
	for i, house := range m.Houses {
		inside := house.Cells.And(e.plus).Count()
		spreads[i/m.Size] += inside * (m.Size - inside)
	}
	spread := min(spreads[0], spreads[1])
	if len(m.Houses) == 3*m.Size {
		spread = min(spread, spreads[2])
	}
	size := float64(m.Size)
	return math.Abs(float64(e.total)-float64(e.length())*(size+1)/2) / math.Sqrt(float64(spread+1)*(size+1)/12)
}
