package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/coach"
)

// Frames replays a game that Of has reviewed, and so one that is over.
func (s *Reviews) Frames(ctx context.Context, c Caller, r *Reviewed) (frames []coach.Frame, err error) {
	err = s.run(ctx, c, func(limited context.Context) (err error) {
		frames, err = coach.Frames(limited, solveOf(&r.Game))
		return err
	})
	return frames, err
}
