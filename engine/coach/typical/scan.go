package typical

import "github.com/sudokubot/sudokubot/engine"

// sight is what a solver sees in a look at one digit, besides a box with one place for it.
type sight uint8

const (
	// pointing rules out a line to which the digit is confined in another box.
	pointing sight = 1 << iota
	// lines sees a row or a column with one place for it.
	lines
	// lastDigits sees a cell that can take no other.
	lastDigits
)

const (
	// usualOpen is the number of empty cells at which a round of nine looks is one unit of effort.
	usualOpen = 50
	// nearlyDone is the number of empty cells from which the rest takes no search to speak of.
	nearlyDone = 22
)

// furtherSight is by the number of rounds that have found nothing.
var furtherSight = [...]sight{0, lines, lines | pointing | lastDigits}

// scanner is a solver who looks at each digit in turn, from 1 to 9, and places all of it that they see.
type scanner struct {
	open      bands
	openCount int
	// barred has the cells that see each digit.
	barred [9]bands
}

func newScanner(givens *engine.Grid) scanner {
	var holding [10]bands
	for i := range 27 {
		holding[givens[i]].upper |= 1 << i
		holding[givens[27+i]].upper |= 1 << (32 + i)
		holding[givens[54+i]].lower |= 1 << i
	}
	s := scanner{open: bands{wholeBand * bothHalves, wholeBand}}
	for digit, cells := range holding[1:] {
		s.place(cells, digit)
	}
	return s
}

func (s *scanner) place(cells bands, digit int) {
	s.open, s.barred[digit] = s.open.andNot(cells), s.barred[digit].or(cells.seen())
	s.openCount = s.open.count()
}

// effort counts the rounds that a solver with this habit takes, until they finish or are stuck.
// A round costs as the square of the empty cells, as there are more
// places to look and fewer digits to go by.
func (s scanner) effort(habit sight) float64 {
	cost, idle := 0, 0
	// A look that found nothing finds nothing again, until the digit's places or the sight change.
	var fruitless [9]bands
	for digit := 0; s.openCount > nearlyDone && idle/9 < len(furtherSight); digit = (digit + 1) % 9 {
		seeing := habit | furtherSight[idle/9]
		idle++
		for places := s.places(digit); !places.empty() && (places != fruitless[digit] || seeing != habit); places = s.places(digit) {
			found := s.look(digit, places, seeing)
			if fruitless[digit] = places; found.empty() {
				break
			}
			s.place(found, digit)
			idle = 0
		}
		cost += s.openCount * s.openCount
	}
	return float64(cost) / (9 * usualOpen * usualOpen)
}

func (s *scanner) places(digit int) bands { return s.open.andNot(s.barred[digit]) }

// look returns those of a digit's places in which it is seen to go.
func (s *scanner) look(digit int, places bands, seeing sight) (found bands) {
	if seeing&lines != 0 {
		found = places.aloneInLines()
	}
	if seeing&lastDigits != 0 {
		last := places
		for other, barred := range &s.barred {
			if other != digit {
				last = last.and(barred)
			}
		}
		found = found.or(last)
	}
	if seeing&pointing != 0 {
		places = places.pointed()
	}
	return found.or(places.aloneInBoxes())
}
