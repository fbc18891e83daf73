package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

const ownerOnly = 0o600

var errForeign = errors.New("it is not a sudokubot database")

// Lock claims the database at path for this process, until unlock is called or the process dies.
func Lock(path string) (unlock func() error, err error) {
	resolved, err := resolve(path)
	if err != nil {
		return nil, fmt.Errorf("cannot use the database %s: %w", path, err)
	}
	// The lock has a file of its own, since on some systems one on the database would shut SQLite out too.
	lock := flock.New(resolved+".lock", flock.SetPermissions(ownerOnly))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the database %s: %w", path, err)
	case !locked:
		return nil, fmt.Errorf("another sudokubot serve is already using the database %s, so stop that one first", path)
	}
	return lock.Unlock, nil
}

// resolve returns the full path of the file itself, and creates it if it is absent.
func resolve(path string) (string, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = touch(path)
	} else if err == nil && !info.Mode().IsRegular() {
		err = errors.New("it is not an ordinary file")
	}
	if err != nil {
		return "", err
	}
	// Links go first: after one, ".." is not what it seems.
	if path, err = filepath.EvalSymlinks(path); err != nil || filepath.IsAbs(path) {
		return path, err
	}
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	return filepath.Join(here, path), err
}

// touch checks that a file can be written, and creates it if it is absent.
func touch(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, ownerOnly)
	if err != nil {
		return err
	}
	return file.Close()
}

// keepPrivate is for a database that was copied into place with looser permissions.
func keepPrivate(path string) {
	for _, suffix := range []string{"", "-wal", "-shm"} {
		_ = os.Chmod(path+suffix, ownerOnly) // fails for a file that is absent, or another owner's to decide about
	}
}

func uri(path string) string { return uriWithoutKeys(path) + "&_pragma=foreign_keys(1)" }

func uriWithoutKeys(path string) string { return fileURI(path) + "?_pragma=busy_timeout(5000)" }

func fileURI(path string) string { return "file:" + url.PathEscape(path) }

func forLooking(path string) string {
	if _, err := os.Stat(path + "-wal"); err != nil {
		return uri(path) + "&mode=ro&immutable=1" // or else even a reader leaves a log beside the file
	}
	return uri(path) + "&mode=ro"
}

// vet returns a file's format. It refuses one that this release must not write to, without changing a byte of it.
func vet(ctx context.Context, path string) (format int64, err error) {
	if info, err := os.Stat(path); err == nil && info.Size() == 1 {
		return 0, errForeign // SQLite takes a file of one byte for an empty one
	}
	db, err := sql.Open("sqlite", forLooking(path))
	if err != nil {
		return 0, err
	}
	defer db.Close()
	version, err := formatOf(ctx, db)
	if err != nil {
		return 0, err
	}
	known, err := currentFormat()
	if err == nil && version > known {
		return 0, fmt.Errorf("a newer release of sudokubot wrote it (format %d, where this one reads up to %d), so upgrade this one", version, known)
	}
	return version, err
}

// formatOf returns the number of a database's last migration, which is 0 if it is still empty.
func formatOf(ctx context.Context, db *sql.DB) (version int64, err error) {
	var tables, versioned, ours int
	if err := db.QueryRowContext(ctx, `
		SELECT count(*), count(*) FILTER (WHERE name = 'goose_db_version'), count(*) FILTER (WHERE name IN ('guilds', 'puzzles', 'dailies'))
		FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`).Scan(&tables, &versioned, &ours); err != nil {
		return 0, err
	}
	if versioned == 1 {
		if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
			return 0, err
		}
	}
	if empty := tables == versioned && version == 0; !empty && (version == 0 || ours < 3) {
		return 0, errForeign
	}
	return version, nil
}

// currentFormat returns the number of this release's last migration.
func currentFormat() (int64, error) {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(files[len(files)-1].Name())
}
