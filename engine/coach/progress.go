package coach

import (
	"context"
	"slices"
	"time"
)

// Progress is how a grid filled up, on a clock that has no penalties and stops for breaks.
type Progress struct {
	// Reached holds when there was first one right digit, two, and so on.
	Reached []time.Duration
	// Open is how many digits the puzzle takes.
	Open int
	// End is the time of the whole game, and Away that of its breaks.
	End, Away time.Duration
}

// Timed reports whether the digits came at enough different times to be worth a chart.
func (p Progress) Timed() bool {
	const fewest = 3
	return p.End >= time.Second && len(slices.Compact(slices.Clone(p.Reached))) >= fewest
}

func (w *walk) progressMade() Progress {
	return Progress{Reached: w.reached, Open: w.open().Count(), End: w.now, Away: w.away}
}

// longestInMedian is far above real play. It keeps one player's log from slowing everyone's review.
const longestInMedian = 2000

// Median returns the middle time at which each digit was reached in some solves of one puzzle, or of copies of it.
// It leaves out those whose times say nothing. The error is that of ctx.
func Median(ctx context.Context, solves []Solve) (middle Progress, err error) {
	var times [][]time.Duration
	for i := range solves {
		if len(solves[i].Log) > longestInMedian {
			continue
		}
		p := walkThrough(newLogic(ctx, &solves[i]), &solves[i]).progressMade()
		if !solves[i].Solved || !p.Timed() || times != nil && p.Open != len(times) {
			continue
		}
		if times == nil {
			times = make([][]time.Duration, p.Open)
		}
		for digit, at := range p.Reached {
			times[digit] = append(times[digit], at)
		}
	}
	for _, each := range times {
		middle.End = median(each)
		middle.Reached, middle.Open = append(middle.Reached, middle.End), len(times)
	}
	return middle, ctx.Err()
}
