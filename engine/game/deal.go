package game

import (
	"context"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// dealTries bounds the search for a copy. Most disguises keep the rating.
const dealTries = 40

// Deal returns a private copy of a puzzle: relabelled, permuted and of the same rating, which a disguise
// can change because the scale breaks ties by position. rate returns 0 for a rating that it did not finish.
func Deal(ctx context.Context, p Puzzle, random *rand.Rand, rate func(engine.Puzzle) engine.Rating) (engine.Puzzle, bool) {
	for try := 0; try < dealTries && ctx.Err() == nil; try++ {
		transform := engine.RandomTransform(random)
		dealt := transform.Apply(p.Puzzle)
		if !Fits(dealt.Givens, p.Solution) && !Fits(p.Givens, dealt.Solution) && rate(dealt) == p.Rating {
			return dealt, true
		}
	}
	return engine.Puzzle{}, false
}

// Turn returns a variant turned or mirrored at random. One whose rules allow neither stays as it is.
func Turn(p engine.Puzzle, random *rand.Rand) engine.Puzzle {
	turns := variant.Of(p.Rules).Turns()
	return turns[random.IntN(len(turns))].Apply(p)
}
