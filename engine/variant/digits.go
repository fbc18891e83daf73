package variant

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

const (
	digitSets  = int(engine.AllDigits) + 1
	largestSum = 45
)

// digitSums has the sum of each set of digits.
var digitSums = func() (sums [digitSets]uint8) {
	for set := 1; set < digitSets; set++ {
		sums[set] = sums[set&(set-1)] + uint8(engine.Digits(set).First())
	}
	return sums
}()

// Combinations lists the sets of so many different digits, from among some, that add up to a total.
func Combinations(among engine.Digits, count, total int) (sets []engine.Digits) {
	for set := range among + 1 {
		if set&^among == 0 && int(digitSums[set]) == total && set.Count() == count {
			sets = append(sets, set)
		}
	}
	return sets
}

func lowest(s engine.Digits) int { return bits.TrailingZeros16(uint16(s)) + 1 }

func highest(s engine.Digits) int { return bits.Len16(uint16(s)) }

// span returns the digits from low to high.
func span(low, high int) engine.Digits {
	low, high = max(low, 1), min(high, engine.ClassicSize)
	if low > high {
		return 0
	}
	return 1<<high - 1<<(low-1)
}

func distance(a, b int) int { return max(a-b, b-a) }
