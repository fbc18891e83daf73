package grader

import (
	"iter"
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

// family is a set of sets of digits: bit n stands for engine.Digits(n). Adding a digit to every set is a shift.
type family [8]uint64

// lacking has, for each of the digits 1 to 6, the bits of a word whose sets lack it. The digits above choose the word.
var lacking = [...]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff,
}

const largestTotal = 45

// totals has the sum of each set, and byTotal the sets with each sum.
var totals, byTotal = func() (totals [engine.AllDigits + 1]uint8, sets [largestTotal + 1]family) {
	for set := range engine.AllDigits + 1 {
		for d := range set.All() {
			totals[set] += uint8(d)
		}
		sets[totals[set]].add(set)
	}
	return totals, sets
}()

func (f *family) add(set engine.Digits) { f[set/64] |= 1 << (set % 64) }

func (f *family) empty() bool { return f[0]|f[1]|f[2]|f[3]|f[4]|f[5]|f[6]|f[7] == 0 }

func (f *family) merge(other *family) {
	for i := range f {
		f[i] |= other[i]
	}
}

func (f *family) keep(other *family) {
	for i := range f {
		f[i] &= other[i]
	}
}

func (f *family) all() iter.Seq[engine.Digits] {
	return func(yield func(engine.Digits) bool) {
		for i, word := range f {
			for ; word != 0; word &= word - 1 {
				if !yield(engine.Digits(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// with returns each set with one more digit, from among some.
func (f *family) with(digits engine.Digits) (grown family) {
	for d := range digits.All() {
		shift := int(d.Set())
		for i, word := range f {
			if shift < 64 {
				grown[i] |= word & lacking[d-1] << shift
			} else if i&(shift/64) == 0 {
				grown[i+shift/64] |= word
			}
		}
	}
	return grown
}

// without returns each set that has the digit, less that digit.
func (f *family) without(d engine.Digit) (shrunk family) {
	shift := int(d.Set())
	for i, word := range f {
		if shift < 64 {
			shrunk[i] = word >> shift & lacking[d-1]
		} else if i&(shift/64) != 0 {
			shrunk[i-shift/64] = word
		}
	}
	return shrunk
}

// fillings returns the sets that can fill some cells which all differ.
func fillings(marks *engine.PencilMarks, cells engine.Cells) family {
	sets := family{1}
	for c := range cells.All() {
		sets = sets.with(marks[c])
	}
	return sets
}

// fill keeps, in cells that all differ, the candidates that are part of filling them with one of the sets. It reports whether any is.
func fill(marks *engine.PencilMarks, cells engine.Cells, sets family) bool {
	var order [engine.ClassicSize]engine.Cell
	var before [engine.ClassicSize + 1]family
	n := 0
	if before[0][0] = 1; cells.Count() > len(order) {
		return false
	}
	for c := range cells.All() {
		order[n], before[n+1] = c, before[n].with(marks[c])
		n++
	}
	sets.keep(&before[n])
	for n--; n >= 0; n-- {
		var earlier family
		for d := range marks[order[n]].All() {
			rest := sets.without(d)
			if rest.keep(&before[n]); rest.empty() {
				marks[order[n]] &^= d.Set()
			}
			earlier.merge(&rest)
		}
		sets = earlier
	}
	return !sets.empty()
}
