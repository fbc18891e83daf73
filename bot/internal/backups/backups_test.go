package backups_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/bot/internal/backups"
)

// Inside synctest the clock starts at midnight on 1 January 2000.
func TestBackupsKeepTheirPaceAndNumberThroughRestartsAndFailures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		plan := backups.Plan{Folder: t.TempDir(), Every: 24 * time.Hour, Keep: 2}
		others := []string{"sudokubot-by-hand.db", "sudokubot.db"}
		for _, name := range append(others, "sudokubot-19991231T120000Z.db.partial-123", "sudokubot-20990101T000000Z.db") {
			if err := os.WriteFile(filepath.Join(plan.Folder, name), nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		var tries int
		var failure error
		runFor := func(d time.Duration) {
			ctx, cancel := context.WithTimeout(t.Context(), d)
			defer cancel()
			backups.NewKeeper(plan, func(_ context.Context, path string) error {
				if tries++; failure != nil {
					return failure
				}
				return os.WriteFile(path, nil, 0o600)
			}, time.Now, slog.New(slog.DiscardHandler)).Run(ctx)
		}
		want := func(wantTries int, older, newer string) {
			t.Helper()
			names, _ := filepath.Glob(filepath.Join(plan.Folder, "*"))
			for i := range names {
				names[i] = filepath.Base(names[i])
			}
			kept := append([]string{"sudokubot-" + older + "Z.db", "sudokubot-" + newer + "Z.db"}, others...)
			if diff := cmp.Diff(kept, names); diff != "" || tries != wantTries {
				t.Errorf("%d tries, want %d; %s", tries, wantTries, diff)
			}
		}

		for range 11 {
			runFor(5 * time.Hour)
		}
		want(3, "20000102T000000", "20000103T000000")

		time.Sleep(5 * 24 * time.Hour)
		failure = errors.New("the disk is full")
		runFor(50 * time.Minute)
		want(7, "20000102T000000", "20000103T000000")

		failure = nil
		runFor(time.Hour)
		want(8, "20000103T000000", "20000108T075000")
	})
}
