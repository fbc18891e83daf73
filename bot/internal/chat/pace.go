package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

// withOwnTime adds the caller's own estimate for a puzzle, which is not worth the reply.
func (r *Request) withOwnTime(ctx context.Context, m view.Message, p game.Puzzle) view.Message {
	own, err := r.Standings.OwnTime(ctx, r.caller, p)
	if err != nil {
		r.router.Log.Error("could not work out a player's pace", "error", err)
		return m
	}
	return m.NotingOwnTime(own, r.asker())
}
