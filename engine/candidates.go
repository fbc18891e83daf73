package engine

import "iter"

// Candidate is a digit in a cell, whether placed or only possible.
type Candidate struct {
	Cell  Cell
	Digit Digit
}

// PencilMarks holds the digits still possible in each cell. A filled cell has none.
type PencilMarks [CellCount]Digits

// Candidates is a set of candidates, kept as the cells of each digit. The zero value is empty.
type Candidates struct{ cells [9]Cells }

// Of returns the cells in which the set holds d.
func (s *Candidates) Of(d Digit) Cells { return s.cells[d-1] }

// Has reports whether c is in the set.
func (s *Candidates) Has(c Candidate) bool { return s.cells[c.Digit-1].Has(c.Cell) }

// Add puts c into the set.
func (s *Candidates) Add(c Candidate) { s.cells[c.Digit-1] = s.cells[c.Digit-1].With(c.Cell) }

// Delete takes c out of the set.
func (s *Candidates) Delete(c Candidate) { s.cells[c.Digit-1] = s.cells[c.Digit-1].Without(c.Cell) }

// DeleteAll takes a digit, in each of the cells, out of the set.
func (s *Candidates) DeleteAll(cells Cells, d Digit) { s.cells[d-1] = s.cells[d-1].AndNot(cells) }

// AddAll puts each of the digits, in each of the cells, into the set.
func (s *Candidates) AddAll(cells Cells, digits Digits) {
	for d := range digits.All() {
		s.cells[d-1] = s.cells[d-1].Or(cells)
	}
}

// CellsWith returns the cells in which the set holds n digits or more, for n from 1 to 10.
func (s *Candidates) CellsWith(n int) Cells {
	if n > len(s.cells) {
		return Cells{}
	}
	atLeast := [10]Cells{AllCells()}
	for _, cells := range &s.cells {
		for k := n; k > 0; k-- {
			atLeast[k] = atLeast[k].Or(atLeast[k-1].And(cells))
		}
	}
	return atLeast[n]
}

// Merge puts all of other into the set.
func (s *Candidates) Merge(other *Candidates) {
	for i, cells := range &other.cells {
		s.cells[i] = s.cells[i].Or(cells)
	}
}

// Meets reports whether the sets have a candidate in common.
func (s *Candidates) Meets(other *Candidates) bool {
	for i, cells := range &other.cells {
		if !s.cells[i].And(cells).Empty() {
			return true
		}
	}
	return false
}

// Cells returns the cells in which the set holds any digit.
func (s *Candidates) Cells() Cells {
	var all Cells
	for _, cells := range &s.cells {
		all = all.Or(cells)
	}
	return all
}

// Digits returns the digits that the set holds in any cell.
func (s *Candidates) Digits() Digits {
	var digits Digits
	for i, cells := range &s.cells {
		if !cells.Empty() {
			digits |= 1 << i
		}
	}
	return digits
}

// All yields the candidates by cell, then by digit.
func (s *Candidates) All() iter.Seq[Candidate] {
	return func(yield func(Candidate) bool) {
		digits := s.Digits()
		// Plain loops, because nested iterators would move to the heap.
		for cells := s.Cells(); !cells.Empty(); cells = cells.Without(cells.First()) {
			for left := digits; left != 0; left &= left - 1 {
				if x := (Candidate{cells.First(), left.First()}); s.Has(x) && !yield(x) {
					return
				}
			}
		}
	}
}
