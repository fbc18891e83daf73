package store

import (
	"context"
	"hash/crc32"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Profile returns a puzzle's kept rating, or ErrNotFound if this version of the rater has not finished it.
func (s *Store) Profile(ctx context.Context, id engine.PuzzleID, version int) (game.Profile, error) {
	return fetch(ctx, s, func(t tx) (game.Profile, error) {
		profile := game.Profile{Exact: true}
		err := t.row(`SELECT rating, hardest, path FROM ratings WHERE hash = ? AND version = ?`, id, version).
			Scan(&profile.Rating, &profile.Hardest, jsonColumn{&profile.Path})
		return profile, err
	})
}

// RatedPuzzle returns a puzzle that KeepProfile or KeepVariant was given, without its solution, or ErrNotFound.
func (s *Store) RatedPuzzle(ctx context.Context, id engine.PuzzleID) (game.Puzzle, error) {
	return fetch(ctx, s, func(t tx) (p game.Puzzle, err error) {
		err = t.row(`SELECT rules, givens, about FROM ratings WHERE hash = ?`, id).Scan(rulesColumn{&p.Rules}, gridColumn{&p.Givens}, jsonColumn{&p.About})
		return p, err
	})
}

// KeepProfile keeps a puzzle from now on, and its rating if that is finished. A lower bound is not kept, since a later try may get further.
func (s *Store) KeepProfile(ctx context.Context, now time.Time, p engine.Puzzle, version int, profile game.Profile) error {
	return s.write(ctx, func(t tx) error {
		if err := t.exec(`INSERT INTO ratings (hash, rules, givens, kept_at) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET kept_at = excluded.kept_at`,
			p.ID(), p.Rules.String(), p.Rules.Line(p.Givens), now.UnixMilli()); err != nil || !profile.Exact {
			return err
		}
		return t.exec(`UPDATE ratings SET (version, rating, hardest, path) = (?, ?, ?, ?) WHERE hash = ?`,
			version, profile.Rating, profile.Hardest, jsonColumn{profile.Path}, p.ID())
	})
}

// KeepVariant keeps a variant that has been graded, and returns what RatedPuzzle knows it by.
// That goes by its title too, so that nobody is shown one that somebody else gave it.
func (s *Store) KeepVariant(ctx context.Context, now time.Time, p game.Puzzle) (engine.PuzzleID, error) {
	id := p.ID() ^ engine.PuzzleID(crc32.ChecksumIEEE([]byte(p.About.Title+"\n"+p.About.Author)))
	return id, s.write(ctx, func(t tx) error {
		return t.exec(`INSERT INTO ratings (hash, rules, givens, about, kept_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET kept_at = excluded.kept_at`,
			id, p.Rules.String(), p.Rules.Line(p.Givens), jsonColumn{p.About}, now.UnixMilli())
	})
}
