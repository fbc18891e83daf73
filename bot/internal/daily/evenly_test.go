package daily

import (
	"context"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach/typical"
	"github.com/sudokubot/sudokubot/engine/generator"
)

func TestDailiesOfOneLevelVaryLess(t *testing.T) {
	levels, count := []engine.Level{engine.Easy, engine.Medium}, 30
	if os.Getenv("SUDOKUBOT_LONG") != "" {
		levels, count = append(levels, engine.Hard, engine.Expert, engine.Master), 100
	}
	for _, level := range levels {
		// spread is the ratio of the ninth decile to the first.
		spread := func(generate func(context.Context, uint64, generator.Request) (generator.Rated, error)) (float64, time.Duration) {
			var times []time.Duration
			for seed := range count {
				rated, err := generate(t.Context(), uint64(seed*mostDraws), generator.Request{Level: level})
				if check(t, err); rated.Rating.ER.Level() != level {
					t.Fatalf("SE %v is not %v", rated.Rating.ER, level)
				}
				times = append(times, typical.Of(rated.Puzzle, rated.Rating.ER).Duration)
			}
			slices.Sort(times)
			return float64(times[count*9/10]) / float64(times[count/10]), times[count/2]
		}
		plain, median := spread(generator.Generate)
		even, _ := spread(generateEvenly)
		t.Logf("%v: median %v, spread %.2f, and %.2f when chosen", level, median, plain, even)
		if even >= plain || even > 1.3 {
			t.Errorf("%v spreads by %.2f, against %.2f", level, even, plain)
		}
	}
}
