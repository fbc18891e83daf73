package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
)

// Origin says which database a Store has open.
type Origin struct {
	// Path is absolute, with links followed.
	Path string
	// New says that opening it created it, and Restored that it was a backup until then.
	New, Restored bool
	// Tag differs between any two databases, even between one and its copy in another place.
	Tag string
}

// Origin returns what Open found.
func (s *Store) Origin() Origin { return s.origin }

// identify records where the database is, so that each of its backups says where it was made.
func (o *Origin) identify(t tx) error {
	id, err := scanOne[string](t.row(`UPDATE this_database SET path = ?1, first_path = iif(first_path = '', ?1, first_path) RETURNING id`, o.Path))
	o.Tag = tagOf(id, o.Path)
	return err
}

func tagOf(id, path string) string {
	hash := sha256.Sum256([]byte(id + path))
	return hex.EncodeToString(hash[:4])
}

// Made reports whether a file is provably a backup of this database, made here or before a move. If a database is
// still where the backup was made, that one is its owner and this one only a copy.
func (s *Store) Made(ctx context.Context, backup string) bool {
	db, err := sql.Open("sqlite", uri(backup)+"&mode=ro&immutable=1")
	if err != nil {
		return false
	}
	defer db.Close()
	var id, madeAt string
	if db.QueryRowContext(ctx, `SELECT id, path FROM this_database`).Scan(&id, &madeAt) == nil {
		_, err = fetch(ctx, s, func(t tx) (int, error) { return scanOne[int](t.row(`SELECT 1 FROM this_database WHERE id = ?`, id)) })
	} else {
		madeAt, err = s.homeOfAncestor(ctx, db)
	}
	return err == nil && !s.anotherIsAt(madeAt)
}

// homeOfAncestor knows a backup from before databases had IDs by the second in which its database was created,
// and by a puzzle that was made at random for it. It returns ErrNotFound for any other's.
func (s *Store) homeOfAncestor(ctx context.Context, backup *sql.DB) (path string, err error) {
	const created = `(SELECT tstamp || '' FROM goose_db_version ORDER BY id LIMIT 1)`
	var when, puzzle string
	if err := backup.QueryRowContext(ctx, `SELECT `+created+`,
		coalesce((SELECT givens FROM puzzles ORDER BY id LIMIT 1), (SELECT givens FROM stock ORDER BY id DESC LIMIT 1))`).Scan(&when, &puzzle); err != nil {
		return "", err
	}
	return fetch(ctx, s, func(t tx) (string, error) {
		return scanOne[string](t.row(`SELECT first_path FROM this_database WHERE `+created+` = ?1
			AND (EXISTS (SELECT 1 FROM puzzles WHERE givens = ?2) OR EXISTS (SELECT 1 FROM stock WHERE givens = ?2))`, when, puzzle))
	})
}

// anotherIsAt is also true of a place that cannot be looked at.
func (s *Store) anotherIsAt(path string) bool {
	there, err := os.Stat(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	own, err := s.health.file.Stat()
	return err != nil || !os.SameFile(own, there)
}
