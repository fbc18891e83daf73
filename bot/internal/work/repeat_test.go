package work

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestRoundsOutliveAPanicAndRestAsAsked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		var logged strings.Builder
		var began []time.Time
		Repeat(ctx, slog.New(slog.NewTextHandler(&logged, nil)), "counting", func() (time.Duration, error) {
			switch began = append(began, time.Now()); len(began) {
			case 2:
				return time.Hour, Each([]int{1, 0}, func(n int) error { _ = 1 / n; return nil })
			case 3:
				panic("lost count")
			case 4:
				stop()
			}
			return time.Hour, ctx.Err()
		})
		if len(began) != 4 || began[1].Sub(began[0]) != time.Hour || slices.ContainsFunc(began[2:], func(at time.Time) bool {
			return !at.After(began[1]) || at.Sub(began[1]) > time.Minute
		}) {
			t.Errorf("the rounds began at %v", began)
		}
		if got := strings.Count(logged.String(), "counting failed"); got != 2 {
			t.Errorf("%d failures were logged, want 2", got)
		}
	})
}
