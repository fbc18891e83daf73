package daily

import (
	"context"
	"math"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach/typical"
	"github.com/sudokubot/sudokubot/engine/generator"
)

// usualTimes are the medians of what the generator makes. The typical time knows nothing of diabolical puzzles.
var usualTimes = map[engine.Level]time.Duration{
	engine.Easy: 215 * time.Second, engine.Medium: 560 * time.Second, engine.Hard: 820 * time.Second,
	engine.Expert: 1040 * time.Second, engine.Master: 1100 * time.Second,
}

const (
	// nearEnough is a share of the usual time, and mostDraws is when the nearest so far will do.
	nearEnough = 0.12
	mostDraws  = 6
)

// generateEvenly is Generate, but that for a bare level it looks for a puzzle that takes people that level's usual time.
func generateEvenly(ctx context.Context, seed uint64, asked generator.Request) (generator.Rated, error) {
	best, err := generator.Generate(ctx, seed, asked)
	usual, known := usualTimes[asked.Level]
	if err != nil || !known || asked != (generator.Request{Level: asked.Level}) {
		return best, err
	}
	off := func(r generator.Rated) float64 {
		return math.Abs(math.Log(float64(typical.Of(r.Puzzle, r.Rating.ER).Duration) / float64(usual)))
	}
	for draw := uint64(1); draw < mostDraws && off(best) > nearEnough && ctx.Err() == nil; draw++ {
		if other, err := generator.Generate(ctx, seed+draw, asked); err == nil && off(other) < off(best) {
			best = other
		}
	}
	return best, nil
}
