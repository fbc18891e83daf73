package logic

import (
	"iter"

	"github.com/sudokubot/sudokubot/engine"
)

// The scale breaks ties by scan order, so these orders are part of every rating.

// boxesColumnsRows is the order of houses for singles and subsets.
var boxesColumnsRows = func() (order [engine.HouseCount]engine.House) {
	for i := range engine.House(9) {
		order[i], order[9+i], order[18+i] = engine.FirstBox+i, engine.FirstColumn+i, engine.FirstRow+i
	}
	return order
}()

// inBoxColumnRowOrder yields the houses in that order.
func inBoxColumnRowOrder(houses engine.Houses) iter.Seq[engine.House] {
	return func(yield func(engine.House) bool) {
		const nine = 1<<9 - 1
		places := houses&nine | houses>>engine.FirstColumn<<9 | houses>>engine.FirstRow&nine<<18
		for places != 0 && yield(boxesColumnsRows[places.First()]) {
			places &= places - 1
		}
	}
}

// inPeerOrder yields the peers of c that are among the cells: box mates, then row mates, then column mates.
func inPeerOrder(c engine.Cell, among engine.Cells) iter.Seq[engine.Cell] {
	return func(yield func(engine.Cell) bool) {
		among = among.Without(c)
		for _, h := range c.Houses() {
			for mates := among.And(h.Cells()); !mates.Empty(); {
				peer := mates.First()
				if !yield(peer) {
					return
				}
				mates = mates.Without(peer)
			}
			among = among.AndNot(h.Cells())
		}
	}
}

// subset is a choice among nine sets, with the union of those chosen.
type subset struct{ chosen, union spots }

// appendSubsets adds each way to choose n of the eligible sets so that their union
// with start's has at most limit members, in ascending order of the choice as a bit mask.
func appendSubsets(found []subset, sets *[9]spots, eligible spots, n, limit int, start subset) []subset {
	if n == 0 {
		return append(found, start)
	}
	for rest := eligible; rest != 0; rest &= rest - 1 {
		highest := rest & -rest
		lower := eligible & (highest - 1)
		next := subset{start.chosen | highest, start.union | sets[rest.first()]}
		switch {
		case lower.count() < n-1 || next.union.count() > limit:
		case n == 2:
			// The last choice is made here, which saves most of the calls.
			for ; lower != 0; lower &= lower - 1 {
				if union := next.union | sets[lower.first()]; union.count() <= limit {
					found = append(found, subset{next.chosen | lower&-lower, union})
				}
			}
		default:
			found = appendSubsets(found, sets, lower, n-1, limit, next)
		}
	}
	return found
}

// fitsSize holds 1 for each set with from 2 to n members.
var fitsSize = func() (table [5][allSpots + 1]uint8) {
	for n := range table {
		for set := range allSpots + 1 {
			if set.several() && set.count() <= n {
				table[n][set] = 1
			}
		}
	}
	return table
}()

// sized returns which of the sets have from 2 to n members, for n up to 4. It is the hottest loop below the chains, so it is unrolled.
func sized(sets *[9]spots, n int) spots {
	table := &fitsSize[n]
	three := func(a, b, c spots) spots { return spots(table[a&allSpots] + 2*table[b&allSpots] + 4*table[c&allSpots]) }
	return three(sets[0], sets[1], sets[2]) | three(sets[3], sets[4], sets[5])<<3 | three(sets[6], sets[7], sets[8])<<6
}

// lockedSets returns each choice of n sets, all with two or more members, that have n members
// between them. Subsets and fish are this one pattern. The result lasts until the next call.
func (s *search) lockedSets(sets *[9]spots, n int) []subset {
	eligible := sized(sets, n)
	if eligible.count() < n {
		return nil
	}
	s.subsets = appendSubsets(s.subsets[:0], sets, eligible, n, n, subset{})
	exact := s.subsets[:0]
	for _, set := range s.subsets {
		// A smaller union is a contradiction, which only a supposed position can hold.
		if set.union.count() == n {
			exact = append(exact, set)
		}
	}
	return exact
}

// commonHouses returns the houses that hold all of the cells.
func commonHouses(cells engine.Cells) (common engine.Houses) {
	for _, h := range cells.First().Houses() {
		if cells.AndNot(h.Cells()).Empty() {
			common |= h.Set()
		}
	}
	return common
}

// cellsBefore holds, for each cell, those that come before it in reading order.
var cellsBefore = func() (before [engine.CellCount]engine.Cells) {
	for c := range engine.Cell(engine.CellCount - 1) {
		before[c+1] = before[c].With(c)
	}
	return before
}()
