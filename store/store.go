// Package store keeps everything that the bot remembers, in one SQLite file.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

var (
	// ErrNotFound is returned when what was asked for is not stored.
	ErrNotFound = errors.New("not found")
	// ErrDiskFull marks a change that the disk would not take. None of it was stored.
	ErrDiskFull = errors.New("the disk is full or takes no writes")
)

// Store is the database. It is safe for concurrent use.
type Store struct {
	// writer has one connection, so writers queue in Go and do not poll SQLite's lock.
	writer *pool
	batch  batch
	reader *pool
	// folder is the connection that folds the write-ahead log.
	folder *pool
	health *health
	origin Origin
	background
	logIsBehind atomic.Bool
	backingUp   atomic.Int32
	// zones caches time.LoadLocation, by name.
	zones   sync.Map
	watcher atomic.Pointer[func(Act)]
}

const readers = 4

// Open opens the database at path, creating and migrating it as needed.
// A file that another program or a newer release wrote is refused and left as it is.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot use the database %s: %w", path, err)
	}
	return s, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	path, err := resolve(path)
	if err != nil {
		return nil, err
	}
	// SQLite would open an unwritable file read-only and fail at the first write, hours later.
	if err := touch(path); err != nil {
		return nil, err
	}
	format, err := vet(ctx, path)
	if err != nil {
		return nil, err
	}
	keepPrivate(path)
	s := &Store{origin: Origin{Path: path, New: format == 0}}
	if !s.origin.New {
		if s.origin.Restored, err = endRestoredLinks(ctx, path); err != nil {
			return nil, err
		}
	}

	if err := migrate(ctx, path); err != nil {
		return nil, err
	}

	if err := s.connect(ctx, path); err != nil {
		return nil, err
	}
	s.startJobs()
	if err := s.write(ctx, func(t tx) error { return errors.Join(skipUsedIDs(t), s.origin.identify(t)) }); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) connect(ctx context.Context, path string) (err error) {
	var opened []*pool
	connect := func(source string, connections int) (p *pool) {
		if err == nil {
			p, err = openPool(source, connections)
		}
		if err == nil {
			opened, err = append(opened, p), p.PingContext(ctx)
		}
		return p
	}
	s.writer = connect(uri(path)+forWriting+withoutFolding, 1)
	s.reader = connect(uri(path)+"&mode=ro", readers)
	s.folder = connect(fileURI(path)+forFolding, 1)
	if err == nil {
		s.reader.SetMaxOpenConns(readers + 1) // a backup takes no reader's place
		s.health, err = newHealth(path)
	}
	if err != nil {
		for _, p := range slices.Backward(opened) {
			err = errors.Join(err, p.Close())
		}
	}
	return err
}

const forWriting = "&_pragma=journal_mode(WAL)&_pragma=secure_delete(1)&_pragma=synchronous(FULL)&_txlock=immediate"

// withoutFolding leaves that to foldLog, and gives back the room that a long log took.
const withoutFolding = "&_pragma=wal_autocheckpoint(0)&_pragma=journal_size_limit(33554432)"

// migrate takes one transaction for each migration. Foreign keys are off, as SQLite requires for rebuilding a table.
func migrate(ctx context.Context, path string) (err error) {
	db, err := sql.Open("sqlite", uriWithoutKeys(path)+forWriting)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.SetMaxOpenConns(1)
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error {
	s.stop()
	s.running.Wait()
	s.health.stopScans()
	defer s.health.file.Close()
	// The writer goes last, as only it can fold the write-ahead log into the file.
	return errors.Join(s.reader.Close(), s.folder.Close(), s.writer.Close())
}
