package store

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Forget deletes all that is stored about a person.
func (s *Store) Forget(ctx context.Context, user game.UserID) error {
	return s.write(ctx, func(t tx) error {
		// Results and submissions go with their games.
		for _, table := range []string{"games", "hints", "scores", "streaks", "records", "times"} {
			if err := t.exec(`DELETE FROM `+table+` WHERE user_id = ?`, user); err != nil {
				return err
			}
		}
		return nil
	})
}
