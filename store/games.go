package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Game returns a player's game. Anyone else's is ErrNotFound.
func (s *Store) Game(ctx context.Context, user game.UserID, id game.ID) (game.Game, error) {
	return fetch(ctx, s, func(t tx) (game.Game, error) { return ownGame(t, user, id) })
}

// Attempt returns a player's game of a post's puzzle. If they have none, it is a new one with no ID.
func (s *Store) Attempt(ctx context.Context, user game.UserID, post game.Post) (game.Game, error) {
	return fetch(ctx, s, func(t tx) (game.Game, error) { return attemptOrNew(t, user, post) })
}

func attemptOrNew(t tx, user game.UserID, post game.Post) (game.Game, error) {
	g, err := attemptAt(t, user, post.Puzzle)
	if errors.Is(err, ErrNotFound) {
		var traced game.Trace
		traced, err = tracedAs(t, user, post.Puzzle)
		g = game.NewAttempt(user, post)
		g.Inherit(traced)
	}
	return g, err
}

type usedGame struct {
	game.Game
	used time.Time
}

// OpenGames returns a player's unfinished boards, shared or not, the latest used first, with when each was used.
func (s *Store) OpenGames(ctx context.Context, user game.UserID) (games []game.Game, used []time.Time, err error) {
	const open = `WHERE user_id = ? AND ending = 0 AND opened_at IS NOT NULL ORDER BY used_at DESC, games.id DESC LIMIT ?`
	var shared []usedGame
	err = s.read(ctx, func(t tx) error {
		if shared, err = sharedOpenGames(t, user); err != nil {
			return err
		}
		if games, err = collect(t, scanGame, selectGames+open, user, nearMissWindow); err != nil {
			return err
		}
		used, err = collect(t, func(row scanner) (at time.Time, err error) {
			err = row.Scan(timeColumn{&at})
			return at, err
		}, `SELECT used_at FROM games `+open, user, nearMissWindow)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	for _, g := range slices.Backward(shared) {
		i := 0
		for i < len(used) && used[i].After(g.used) {
			i++
		}
		games, used = slices.Insert(games, i, g.Game), slices.Insert(used, i, g.used)
	}
	return games, used, nil
}
