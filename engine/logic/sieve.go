package logic

import "github.com/sudokubot/sudokubot/engine"

// Subsets are rare, and eight families look for them. With the solution, one cheap test
// rules them all out. Let each digit of a house lead to the candidates of its own cell: a candidate
// can be removed by some subset exactly if it does not lead back.

// hasOneWayLink reports whether some i leads to a j that does not lead back to i.
func hasOneWayLink(leadsTo *[9]spots) bool {
	const ones = 1 | 1<<9 | 1<<18 | 1<<27 | 1<<36
	pack := func(a, b, c, d spots) uint64 { return uint64(a) | uint64(b)<<9 | uint64(c)<<18 | uint64(d)<<27 }
	low := pack(leadsTo[0], leadsTo[1], leadsTo[2], leadsTo[3]) | uint64(leadsTo[4])<<36
	high := pack(leadsTo[5], leadsTo[6], leadsTo[7], leadsTo[8])
	// Warshall's closure. A multiplication hands k's row to all the rows that lead to k.
	for k := range uint(5) {
		row := low >> (9 * k) & uint64(allSpots)
		low, high = low|low>>k&ones*row, high|high>>k&ones*row
	}
	for k := uint(5); k < 9; k++ {
		row := high >> (9 * (k - 5)) & uint64(allSpots)
		low, high = low|low>>k&ones*row, high|high>>k&ones*row
	}
	// If every link is two-way, each row equals the rows of all that it leads to.
	var differences uint64
	for k, rows := uint(0), low; k < 9; k, rows = k+1, rows>>9 {
		if k == 5 {
			rows = high
		}
		missing := ^rows & uint64(allSpots)
		differences |= low&(low>>k&ones*missing) | high&(high>>k&ones*missing)
	}
	return differences != 0
}

// housesWithSubsets returns the houses in which a subset might remove something that it could not last time.
func (s *search) housesWithSubsets() (fresh engine.Houses) {
	if s.keepAll {
		return 1<<engine.HouseCount - 1
	}
	s.noteChanges()
	if stale := engine.AllCells().AndNot(s.sieved); !stale.Empty() {
		for h := range engine.House(engine.HouseCount) {
			if stale.And(h.Cells()).Empty() {
				continue
			}
			if s.withSubsets &^= h.Set(); s.openIn[h] < 3 {
				continue
			}
			var leadsTo [16]spots
			for i := range 9 {
				c := h.Cell(i)
				leadsTo[s.solution[c]&15] = s.slots[c]
			}
			if hasOneWayLink((*[9]spots)(leadsTo[1:])) {
				s.withSubsets |= h.Set()
			}
		}
		s.sieved = engine.AllCells()
	}
	for h := range s.withSubsets.All() {
		if !s.unchanged(h.Cells()) {
			fresh |= h.Set()
		}
	}
	return fresh
}
