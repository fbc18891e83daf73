// Package backups keeps a folder of the latest copies of the database.
package backups

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
)

// Plan says where backups go, how often they are made, and how many are kept.
type Plan struct {
	Folder string
	Every  time.Duration
	Keep   int
}

const (
	// A backup's name is its time in UTC. The names are the only record, so a restart changes nothing.
	nameLayout = "sudokubot-20060102T150405Z.db"
	// partial follows the name of a copy that was never finished.
	partial = ".partial-"
	// longestSleep lets the keeper notice a clock that has jumped.
	longestSleep = time.Minute
	// retryAfter is long because a try on a nearly full disk fills it for a moment.
	retryAfter = 15 * time.Minute
)

// Keeper carries out a Plan.
type Keeper struct {
	plan   Plan
	copyTo func(ctx context.Context, path string) error
	now    func() time.Time
	log    *slog.Logger
	latest atomic.Int64
}

// NewKeeper returns a keeper that does nothing until Run.
func NewKeeper(plan Plan, copyTo func(ctx context.Context, path string) error, now func() time.Time, log *slog.Logger) *Keeper {
	return &Keeper{plan: plan, copyTo: copyTo, now: now, log: log}
}

// Latest returns the Unix time of the newest backup, or 0 if there is none.
func (k *Keeper) Latest() int64 { return k.latest.Load() }

// Run makes a backup whenever one is due, until ctx ends. With no folder it returns at once.
func (k *Keeper) Run(ctx context.Context) {
	for wait := time.Duration(0); k.plan.Folder != "" && work.Sleep(ctx, wait); {
		err := work.Safely(func() error {
			next, err := k.pass(ctx)
			wait = min(next.Sub(k.now()), longestSleep)
			return err
		})
		if err != nil && ctx.Err() == nil {
			wait = min(k.plan.Every, retryAfter)
			k.log.Error("a scheduled backup failed", "error", err, "retry_in", wait)
		}
	}
}

// pass makes a backup if one is due, and only then deletes old ones. It returns when the next is due.
func (k *Keeper) pass(ctx context.Context) (next time.Time, err error) {
	now := k.now().UTC().Truncate(time.Second)
	ahead, made, err := k.list(now)
	if err != nil {
		return next, err
	}
	if len(made) > 0 {
		k.latest.Store(made[len(made)-1].Unix())
	}
	if len(made) == 0 || now.Sub(made[len(made)-1]) >= k.plan.Every {
		if err := k.copyTo(ctx, k.path(now)); err != nil {
			return next, err
		}
		k.log.Info("made a backup", "file", k.path(now))
		k.latest.Store(now.Unix())
		made = append(made, now)
	}
	// Those dated ahead by a wrong clock go first, or they would never age out.
	all := slices.Concat(ahead, made)
	for _, old := range all[:max(0, len(all)-max(1, k.plan.Keep))] {
		err = errors.Join(err, os.Remove(k.path(old)))
	}
	return made[len(made)-1].Add(k.plan.Every), err
}

func (k *Keeper) path(made time.Time) string {
	return filepath.Join(k.plan.Folder, made.Format(nameLayout))
}

// list returns the times of the backups after and up to now, in order, and clears away what a kill left half-written.
func (k *Keeper) list(now time.Time) (ahead, made []time.Time, err error) {
	entries, err := os.ReadDir(k.plan.Folder)
	for _, entry := range entries {
		name, _, unfinished := strings.Cut(entry.Name(), partial)
		switch at, notOurs := time.Parse(nameLayout, name); {
		case notOurs != nil || at.Format(nameLayout) != name || !entry.Type().IsRegular():
		case unfinished:
			err = errors.Join(err, os.Remove(filepath.Join(k.plan.Folder, entry.Name())))
		case at.After(now):
			ahead = append(ahead, at)
		default:
			made = append(made, at)
		}
	}
	return ahead, made, err
}
