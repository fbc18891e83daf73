package play

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
)

// KeepLive has a message edited from now on, whenever its subject changes.
func (s *Posts) KeepLive(ctx context.Context, m daily.LiveMessage) error {
	return s.db.KeepLive(ctx, m, s.now())
}
