package game

import (
	"slices"
	"testing"
	"time"
)

func TestATrendSetsTheLatestTimesBesideThoseBefore(t *testing.T) {
	for _, c := range []struct {
		latestFirst []time.Duration
		percent     int
		known       bool
	}{
		{[]time.Duration{100, 200, 300}, 0, false},
		{[]time.Duration{150, 150, 200, 200, 9000}, -25, true},
		{[]time.Duration{102, 9000, 101, 100, 100, 100}, 0, true},
		{slices.Concat(slices.Repeat([]time.Duration{120}, 10), slices.Repeat([]time.Duration{100}, 10), slices.Repeat([]time.Duration{900}, 30)), 20, true},
	} {
		for i := range c.latestFirst {
			c.latestFirst[i] *= 1e9 // they are seconds
		}
		if percent, known := TrendOf(c.latestFirst).Percent(); percent != c.percent || known != c.known {
			t.Errorf("%v gives %d%%, %v", c.latestFirst, percent, known)
		}
	}
}
