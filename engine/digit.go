package engine

import (
	"iter"
	"math/bits"
)

// Digit is 1 to 9, or Blank.
type Digit uint8

// Blank is the Digit of an empty cell.
const Blank Digit = 0

// String writes the digit, or a dot for Blank.
func (d Digit) String() string { return digitSymbols[d : d+1] }

const digitSymbols = ".123456789"

// Set returns the set that holds only d. For Blank, that is a bit outside AllDigits.
func (d Digit) Set() Digits { return 1 << ((d - 1) & 15) }

// Digits is a set of digits, with 1 as the lowest bit. Use |, & and &^ on it.
type Digits uint16

// AllDigits holds 1 to 9.
const AllDigits Digits = 1<<9 - 1

// Has reports whether d is in the set.
func (s Digits) Has(d Digit) bool { return s&d.Set() != 0 }

// Count returns the number of digits.
func (s Digits) Count() int { return bits.OnesCount16(uint16(s)) }

// First returns the lowest digit of a set that is not empty.
func (s Digits) First() Digit { return Digit(bits.TrailingZeros16(uint16(s)) + 1) }

// All yields the digits in ascending order.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1
		}
	}
}
