package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/store"
)

// fresh returns a puzzle that the caller's server or direct messages have not had, and posts nothing. A bare level comes
// from the stock at once, while that lasts. If it finds none, the error is ErrHadThemAll or a *generator.Error. Call it under attend.
func (s *Posts) fresh(ctx context.Context, c Caller, asked generator.Request) (p game.Puzzle, err error) {
	if err := asked.CheckQuick(); err != nil {
		return p, err
	}
	place := daily.Place{Guild: c.Guild, Channel: c.home()}
	if p, err = s.scheduler.Stock().Take(ctx, place, asked); !errors.Is(err, store.ErrNotFound) {
		return p, err
	}
	if err := s.searches.Run(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
		p, err = s.scheduler.Stock().Search(limited, place, asked)
		return err == nil || limited.Err() == nil
	}}); err != nil {
		return game.Puzzle{}, err
	}
	return p, err
}
