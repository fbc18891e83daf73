package work

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"
)

// roundBackoff keeps a lasting fault, such as a full disk, from filling the log.
var roundBackoff = Backoff{First: time.Second, Longest: 30 * time.Second}

// Repeat runs a round of background work until ctx ends, each time after the pause that the last one asked for.
// A round that fails or panics is logged as what it was doing, and tried again.
func Repeat(ctx context.Context, log *slog.Logger, doing string, round func() (pause time.Duration, err error)) {
	var pause time.Duration
	for failures := 0; ctx.Err() == nil; Sleep(ctx, pause) {
		if err := Safely(func() (err error) {
			pause, err = round()
			return err
		}); err == nil {
			failures = 0
		} else if ctx.Err() == nil {
			log.Error(doing+" failed; trying again", "error", err)
			pause = roundBackoff.After(failures)
			failures++
		}
	}
}

// Each does something with all the items at once, and returns the first error or panic.
func Each[T any](items []T, do func(T) error) error {
	var group errgroup.Group
	for _, item := range items {
		group.Go(func() error { return Safely(func() error { return do(item) }) })
	}
	return group.Wait()
}
