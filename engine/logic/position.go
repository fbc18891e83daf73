package logic

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

// slot is something that exactly one candidate must fill: a cell (0 to 80),
// or a digit in a house. Every candidate competes for four of them.
type slot uint16

const slotCount = engine.CellCount + engine.HouseCount*9

func houseSlot(h engine.House, d engine.Digit) slot {
	return engine.CellCount - 1 + slot(h)*9 + slot(d)
}

func (k slot) isCell() bool { return k < engine.CellCount }

func (k slot) house() engine.House { return engine.House((k - engine.CellCount) / 9) }

// spots is a set of a slot's nine members: digits of a cell, or places in a house.
type spots uint16

const allSpots spots = 1<<9 - 1

// spotCounts beats bits.OnesCount, which checks the processor's features at every call.
var spotCounts = func() (counts [allSpots + 1]uint8) {
	for s := range counts {
		counts[s] = uint8(bits.OnesCount(uint(s)))
	}
	return counts
}()

func (s spots) count() int { return int(spotCounts[s&allSpots]) }

func (s spots) first() int { return bits.TrailingZeros32(uint32(s)) }

func (s spots) several() bool { return s&(s-1) != 0 }

// cells turns places in h into cells.
func (s spots) cells(h engine.House) (cells engine.Cells) {
	for ; s != 0; s &= s - 1 {
		cells = cells.With(h.Cell(s.first()))
	}
	return cells
}

// candidate numbers an engine.Candidate by cell, then digit.
type candidate uint16

const candidateCount = engine.CellCount * 9

func candidateOf(c engine.Cell, d engine.Digit) candidate { return candidate(c)*9 + candidate(d) - 1 }

func (x candidate) cell() engine.Cell { return engine.Cell(x / 9) }

func (x candidate) digit() engine.Digit { return engine.Digit(x%9) + 1 }

func (x candidate) public() engine.Candidate {
	return engine.Candidate{Cell: x.cell(), Digit: x.digit()}
}

// seat is a candidate's place in one slot.
type seat struct {
	slot slot
	spot spots
}

var (
	// seats lists a candidate's cell, box, row and column.
	seats [candidateCount][4]seat
	// members is the reverse of seats, padded so that a masked index needs no bounds check.
	members [slotCount][16]candidate
)

func init() {
	var filled [slotCount]int
	for x := range candidate(candidateCount) {
		h, d := x.cell().Houses(), x.digit()
		for i, k := range [4]slot{slot(x.cell()), houseSlot(h[0], d), houseSlot(h[1], d), houseSlot(h[2], d)} {
			seats[x][i] = seat{k, 1 << filled[k]}
			members[k][filled[k]] = x
			filled[k]++
			slotKeys[x] |= uint64(k) << (16 * i)
		}
	}
}

// member returns the first of the given members of k.
func (k slot) member(s spots) candidate { return members[k][s.first()&15] }

// slots holds the candidates left, seen from every slot.
type slots [slotCount]spots

func (s *slots) digits(c engine.Cell) engine.Digits { return engine.Digits(s[c]) }

func (s *slots) places(h engine.House, d engine.Digit) spots { return s[houseSlot(h, d)] }

// placesByDigit returns the places in h of each digit, from 1.
func (s *slots) placesByDigit(h engine.House) *[9]spots { return (*[9]spots)(s[houseSlot(h, 1):]) }

func (s *slots) erase(x candidate) {
	for _, at := range &seats[x] {
		s[at.slot] &^= at.spot
	}
}

// position is a puzzle part-way through its solution.
type position struct {
	slots
	grid       engine.Grid
	candidates engine.Candidates
	open       engine.Cells
	openIn     [engine.HouseCount]uint8
	timesUsed  [10]uint8
	// lone holds the digits that have exactly one place in each house.
	lone [32]engine.Digits
	// changed gathers the cells that lose a candidate, until the search takes note of them.
	changed engine.Cells
}

// spread holds digits 1 to 5 and 6 to 9 of a set in 9-bit fields, so that one
// addition gives a cell to the places of all its digits in a house.
var spread = func() (table [allSpots + 1][2]uint64) {
	for digits := range table {
		for d := range 9 {
			table[digits][d/5] |= uint64(digits>>d&1) << (d % 5 * 9)
		}
	}
	return table
}()

func (p *position) reset(grid *engine.Grid, marks *engine.PencilMarks) {
	*p = position{grid: *grid, open: engine.AllCells().AndNot(grid.Filled()), changed: engine.AllCells()}
	for c, d := range grid {
		p.timesUsed[d]++
		p.slots[c] = spots(marks[c])
	}
	for h := range engine.House(engine.HouseCount) {
		var low, high uint64
		var once, twice spots
		for i := 8; i >= 0; i-- {
			digits := p.slots[h.Cell(i)] & allSpots
			low, high = 2*low+spread[digits][0], 2*high+spread[digits][1]
			once, twice = once|digits, twice|once&digits
		}
		field := func(word uint64, i int) spots { return spots(word>>(9*i)) & allSpots }
		*p.placesByDigit(h) = [9]spots{
			field(low, 0), field(low, 1), field(low, 2), field(low, 3), field(low, 4),
			field(high, 0), field(high, 1), field(high, 2), field(high, 3),
		}
		p.lone[h], p.openIn[h] = engine.Digits(once&^twice), uint8(p.open.And(h.Cells()).Count())
	}
	for d := range engine.AllDigits.All() {
		var cells engine.Cells
		for row := range 9 {
			cells = cells.WithRow(row, uint16(p.places(engine.FirstRow+engine.House(row), d)))
		}
		p.candidates.AddAll(cells, d.Set())
	}
}

func (p *position) board() *Board {
	b := &Board{Grid: p.grid}
	for c := range p.open.All() {
		b.Marks[c] = p.digits(c)
	}
	return b
}

// remove takes a digit out of cells that all have it.
func (p *position) remove(cells engine.Cells, d engine.Digit) {
	p.candidates.DeleteAll(cells, d)
	p.changed = p.changed.Or(cells)
	for c := range cells.All() {
		p.unseat(c, d)
	}
}

func (p *position) unseat(c engine.Cell, d engine.Digit) {
	at, bit := &seats[candidateOf(c, d)], d.Set()
	p.slots[c] &^= spots(bit)
	leave := func(at seat, h engine.House) {
		left := p.slots[at.slot] &^ at.spot
		p.slots[at.slot] = left
		// Without a branch, this sets the bit when one place is left and clears it when none is.
		p.lone[h&31] ^= bit & engine.Digits((uint32(left&(left-1))-1)>>16)
	}
	h := c.Houses()
	leave(at[1], h[0])
	leave(at[2], h[1])
	leave(at[3], h[2])
}

// removeFrom takes digits out of a cell that has them all.
func (p *position) removeFrom(c engine.Cell, digits engine.Digits) {
	p.changed = p.changed.With(c)
	for d := range digits.All() {
		p.candidates.Delete(engine.Candidate{Cell: c, Digit: d})
		p.unseat(c, d)
	}
}

func (p *position) place(c engine.Cell, digit engine.Digit) {
	p.removeFrom(c, p.digits(c))
	p.remove(p.candidates.Of(digit).And(c.Peers()), digit)
	p.grid[c] = digit
	p.open = p.open.Without(c)
	p.timesUsed[digit]++
	for _, h := range c.Houses() {
		p.openIn[h]--
	}
}

func (p *position) apply(step *Step) {
	if step.Places() {
		p.place(step.Place.Cell, step.Place.Digit)
		return
	}
	for d := range step.Remove.Digits().All() {
		p.remove(step.Remove.Of(d), d)
	}
}

// cellsWith returns the cells that have from least to most candidates.
func (p *position) cellsWith(least, most int) engine.Cells {
	return p.candidates.CellsWith(least).AndNot(p.candidates.CellsWith(most + 1))
}

// present returns which of the digits in the cells are still candidates.
func (s *slots) present(cells engine.Cells, digits engine.Digits) (found engine.Candidates) {
	for c := range cells.All() {
		for d := range (s.digits(c) & digits).All() {
			found.Add(engine.Candidate{Cell: c, Digit: d})
		}
	}
	return found
}
