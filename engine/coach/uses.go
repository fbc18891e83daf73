package coach

import (
	"time"

	"github.com/sudokubot/sudokubot/engine/technique"
)

// Use is how one technique figured in a game. Each time that it was called for counts once, under one heading.
type Use struct {
	Technique technique.ID
	// Found counts the moves that were made with it unaided.
	Found int
	// Missed counts the stalls at which it was the way on, and the wrong guesses that were made in its place.
	Missed int
	// Hinted counts the hints that taught it.
	Hinted int
	// Leapt counts the right digits that needed it, where nothing shows whether it was seen or they were guessed.
	Leapt int
	// Time is the median that the found moves took, or 0 if none of them was timed.
	Time time.Duration
}
