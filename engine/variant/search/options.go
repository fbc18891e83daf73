package search

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/engine"
)

// options has a bit for each set of digits of one size, of which there are at most 126, in the order of their sums.
type options struct{ low, high uint64 }

func (o options) and(p options) options    { return options{o.low & p.low, o.high & p.high} }
func (o options) andNot(p options) options { return options{o.low &^ p.low, o.high &^ p.high} }
func (o options) or(p options) options     { return options{o.low | p.low, o.high | p.high} }
func (o options) empty() bool              { return o.low|o.high == 0 }
func (o options) count() int               { return bits.OnesCount64(o.low) + bits.OnesCount64(o.high) }

func (o options) first() uint8 {
	if o.low != 0 {
		return uint8(bits.TrailingZeros64(o.low))
	}
	return uint8(64 + bits.TrailingZeros64(o.high))
}

func (o options) last() uint8 {
	if o.high != 0 {
		return uint8(63 + bits.Len64(o.high))
	}
	return uint8(bits.Len64(o.low) - 1)
}

// any is 1 unless there is no option.
func (o options) any() engine.Digits {
	word := o.low | o.high
	return engine.Digits((word | -word) >> 63)
}

// rest drops the first.
func (o options) rest() options {
	low, borrow := bits.Sub64(o.low, 1, 0)
	return options{o.low & low, o.high & (o.high - borrow)}
}

func option(i int) options { return options{1 << i, 1 << uint(i-64)} }

const digitSets = 512

// A menu describes the sets of digits of one size.
type menu struct {
	digits [256]engine.Digits
	sum    [256]uint8
	// meeting has the sets that share a digit with some digits, holding those that have them all, and summing those with a sum.
	meeting, holding [digitSets]options
	summing          [64]options
}

var menus = sync.OnceValue(func() *[engine.ClassicSize + 1]menu {
	var all [engine.ClassicSize + 1]menu
	sets := make([]engine.Digits, digitSets)
	for i := range sets {
		sets[i] = engine.Digits(i)
	}
	slices.SortStableFunc(sets, func(a, b engine.Digits) int { return sumOf(a) - sumOf(b) })
	var listed [len(all)]int
	for _, set := range sets {
		m, i, sum := &all[set.Count()], listed[set.Count()], sumOf(set)
		listed[set.Count()]++
		m.digits[i], m.sum[i], m.summing[sum] = set, uint8(sum), m.summing[sum].or(option(i))
		for d := range set.All() {
			m.meeting[d.Set()] = m.meeting[d.Set()].or(option(i))
		}
	}
	for size := range all {
		m := &all[size]
		m.holding[0] = options{^uint64(0), ^uint64(0)}
		for set := 1; set < digitSets; set++ {
			m.meeting[set] = m.meeting[set&-set].or(m.meeting[set&(set-1)])
			m.holding[set] = m.meeting[set&-set].and(m.holding[set&(set-1)])
		}
	}
	return &all
})

func sumOf(set engine.Digits) (sum int) {
	for ; set != 0; set &= set - 1 {
		sum += int(set.First())
	}
	return sum
}

// totals has a bit for the sum of each option.
func (m *menu) totals(o options) (totals uint64) {
	for !o.empty() {
		sum := m.sum[o.first()] & 63
		totals |= 1 << sum
		o = o.andNot(m.summing[sum])
	}
	return totals
}
