package store

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/game"
)

// LatestEnded returns up to limit of a player's games that are over, the latest first.
func (s *Store) LatestEnded(ctx context.Context, user game.UserID, limit int) ([]game.Game, error) {
	return fetch(ctx, s, func(t tx) ([]game.Game, error) {
		return collect(t, scanGame, selectGames+`WHERE user_id = ? AND ending != 0 AND kind != ? ORDER BY used_at DESC LIMIT ?`, user, game.Practice, limit)
	})
}
