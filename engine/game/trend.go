package game

import (
	"math"
	"time"
)

// Trend sets the median of a level's latest times beside that of as many before them. Both are zero if there are too few.
type Trend struct{ Earlier, Lately time.Duration }

const (
	// How many solves each side of a trend takes.
	fewestInTrend, mostInTrend = 2, 10
	// steadyPercent is a change that is put down to chance.
	steadyPercent = 5
)

// TrendOf takes times with the latest first.
func TrendOf(times []time.Duration) Trend {
	n := min(len(times)/2, mostInTrend)
	if n < fewestInTrend {
		return Trend{}
	}
	return Trend{Median(times[n : 2*n]), Median(times[:n])}
}

// Percent is the change in time, or 0 if that is slight.
func (t Trend) Percent() (percent int, known bool) {
	if t.Earlier == 0 {
		return 0, false
	}
	change := math.Round(100 * float64(t.Lately-t.Earlier) / float64(t.Earlier))
	if math.Abs(change) < steadyPercent {
		return 0, true
	}
	return int(change), true
}
