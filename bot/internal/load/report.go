package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"
)

// report prints figures and remembers which of them missed their targets.
type report struct {
	out    io.Writer
	missed []string
}

// note prints a figure that has no target.
func (r *report) note(name string, figure any) {
	fmt.Fprintf(r.out, "      %-50s %v\n", name, figure)
}

func (r *report) check(name string, figure any, target string, met bool) {
	mark := "ok"
	if !met {
		mark, r.missed = "MISS", append(r.missed, name)
	}
	fmt.Fprintf(r.out, "%-5s %-50s %-12v target: %s\n", mark, name, figure, target)
}

func (r *report) none(name string, count int) { r.check(name, count, "0", count == 0) }

// some guards against a run that proves nothing.
func (r *report) some(name string, count int) { r.check(name, count, "at least 1", count > 0) }

func (r *report) inTime(name string, took, limit time.Duration) {
	r.check(name, rounded(took), fmt.Sprint("at most ", rounded(limit)), took <= limit)
}

func (r *report) under(name string, used, limit mebibytes) {
	r.check(name, used, fmt.Sprint("under ", limit), used < limit)
}

func (r *report) verdict() error {
	if len(r.missed) > 0 {
		return fmt.Errorf("missed: %s", strings.Join(r.missed, "; "))
	}
	return nil
}

func rounded(d time.Duration) time.Duration { return d.Round(10 * time.Microsecond) }

type mebibytes float64

func (m mebibytes) String() string { return fmt.Sprintf("%.1f MiB", float64(m)) }

// percentile returns the least sample that the given percentage of them do not exceed.
func percentile[T time.Duration | mebibytes](samples []T, percent float64) T {
	if len(samples) == 0 {
		return 0
	}
	rank := int(math.Ceil(percent * float64(len(samples)) / 100))
	return slices.Sorted(slices.Values(samples))[rank-1]
}
