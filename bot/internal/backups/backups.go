// Package backups keeps a folder of the latest copies of the database.
package backups

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/store"
)

// Plan says where backups go, how often they are made, and how many are kept.
type Plan struct {
	Folder string
	Every  time.Duration
	Keep   int
}

const (
	// A backup's name is its time in UTC and its database's tag. The files are the only record, so a restart changes nothing.
	timeLayout = "20060102T150405Z"
	// longestSleep lets the keeper notice a clock that has jumped.
	longestSleep = time.Minute
	// retryAfter is long because a try on a nearly full disk fills it for a moment.
	retryAfter = 15 * time.Minute
)

// anyBackup matches the time, the tag, which the first releases left out, and the end of a copy that was never finished.
var anyBackup = regexp.MustCompile(`^sudokubot-(\d{8}T\d{6}Z)(?:-([0-9a-f]{8}))?\.db(\.partial-\d+)?$`)

// Database is what is backed up.
type Database interface {
	Origin() store.Origin
	Backup(ctx context.Context, path string) error
	// Made reports whether a backup with another tag is this database's all the same.
	Made(ctx context.Context, path string) bool
}

// Keeper carries out a Plan.
type Keeper struct {
	plan   Plan
	db     Database
	now    func() time.Time
	log    *slog.Logger
	latest atomic.Int64
	// strangers is how many backups of other databases the log has told of.
	strangers int
}

// NewKeeper returns a keeper that does nothing until Run.
func NewKeeper(plan Plan, db Database, now func() time.Time, log *slog.Logger) *Keeper {
	return &Keeper{plan: plan, db: db, now: now, log: log}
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

type backup struct {
	path string
	at   time.Time
}

// pass makes a backup if one is due, and only then deletes old ones. It returns when the next is due.
func (k *Keeper) pass(ctx context.Context) (next time.Time, err error) {
	now := k.now().UTC().Truncate(time.Second)
	if err := os.MkdirAll(k.plan.Folder, 0o700); err != nil {
		return next, err
	}
	ahead, made, err := k.list(ctx, now)
	if err != nil {
		return next, err
	}
	if len(made) > 0 {
		k.latest.Store(made[len(made)-1].at.Unix())
	}
	if len(made) == 0 || now.Sub(made[len(made)-1].at) >= k.plan.Every {
		path := filepath.Join(k.plan.Folder, "sudokubot-"+now.Format(timeLayout)+"-"+k.db.Origin().Tag+".db")
		if err := k.db.Backup(ctx, path); err != nil {
			return next, err
		}
		k.log.Info("made a backup", "file", path)
		k.latest.Store(now.Unix())
		made = append(made, backup{path, now})
	}
	// Those dated ahead by a wrong clock go first, or they would never age out.
	all := slices.Concat(ahead, made)
	for _, old := range all[:max(0, len(all)-max(1, k.plan.Keep))] {
		err = errors.Join(err, os.Remove(old.path))
	}
	return made[len(made)-1].at.Add(k.plan.Every), err
}

// list returns this database's backups after and up to now, in order, and clears away what a kill left half-written.
func (k *Keeper) list(ctx context.Context, now time.Time) (ahead, made []backup, err error) {
	var strangers []string
	entries, err := os.ReadDir(k.plan.Folder)
	for _, entry := range entries {
		parts := anyBackup.FindStringSubmatch(entry.Name())
		if parts == nil || !entry.Type().IsRegular() {
			continue
		}
		path, tagged, unfinished := filepath.Join(k.plan.Folder, entry.Name()), parts[2] == k.db.Origin().Tag, parts[3] != ""
		switch at, noTime := time.Parse(timeLayout, parts[1]); {
		case noTime != nil || unfinished && !tagged:
		case unfinished:
			err = errors.Join(err, os.Remove(path))
		case !tagged && !k.db.Made(ctx, path):
			strangers = append(strangers, path)
		case at.After(now):
			ahead = append(ahead, backup{path, at})
		default:
			made = append(made, backup{path, at})
		}
	}
	if len(strangers) > k.strangers && ctx.Err() == nil {
		k.strangers = len(strangers)
		k.log.Warn("the backup folder has backups of another database, which this one never deletes", "files", len(strangers), "newest", strangers[len(strangers)-1])
	}
	return ahead, made, err
}

// Newest returns the time of the latest whole backup with a tag, or with "" of any, or the zero time.
func Newest(folder, tag string) (newest time.Time) {
	entries, _ := os.ReadDir(folder) // one that is absent has none
	for _, entry := range entries {
		if parts := anyBackup.FindStringSubmatch(entry.Name()); parts != nil && parts[3] == "" && (tag == "" || parts[2] == tag) {
			newest, _ = time.Parse(timeLayout, parts[1]) // they come in order
		}
	}
	return newest
}
