package play

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/engine/game"
)

// KeepLive has a message edited from now on, whenever its subject changes.
func (s *Posts) KeepLive(ctx context.Context, m daily.LiveMessage) error {
	return s.db.KeepLive(ctx, m, s.now())
}

// Bulletin returns what a daily's post should say now, or ErrGone, and when that changes by itself or the zero time.
func (s *Posts) Bulletin(ctx context.Context, id game.PostID) (b game.Bulletin, again time.Time, err error) {
	if b, err = s.db.Bulletin(ctx, id, s.now()); b.Playing > 0 {
		again = b.Day.OverEverywhere()
	}
	return b, again, ifAbsent(err, ErrGone)
}
