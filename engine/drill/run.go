package drill

import "github.com/sudokubot/sudokubot/engine/coach"

// Length is how many positions a drill has.
const Length = 10

// Run is how far a player has come in a drill.
type Run struct {
	Lesson coach.Lesson
	// Seed makes its positions, and names it.
	Seed int64
	// Number is that of the position at hand, from 0.
	Number int
	// Found counts the positions whose move was found at the first try.
	Found int
	// Tap is the latest at this position, if Tapped.
	Tap    Tap
	Tapped bool
	// Missed says that a tap here was wrong, Shown that the player asked for the answer, and Settled that they have it, either way.
	Missed, Shown, Settled bool
}

// Finished reports whether the last position is settled.
func (r *Run) Finished() bool { return r.Settled && r.Number == Length-1 }

// Answer takes a tap at the position at hand. Once that is settled, nothing changes it.
func (r *Run) Answer(p *Position, t Tap) {
	if r.Settled {
		return
	}
	outcome := p.Judge(t).Outcome
	r.Tap, r.Tapped, r.Settled, r.Missed = t, true, outcome == Right, r.Missed || outcome == Wrong
	if r.Settled && !r.Missed {
		r.Found++
	}
}

// Show settles the position at hand without the player.
func (r *Run) Show(p *Position) {
	if !r.Settled {
		r.Missed, r.Shown = true, true
		r.Answer(p, p.Answer)
	}
}

// Advance goes on from a settled position to the next.
func (r *Run) Advance() {
	if r.Settled && !r.Finished() {
		*r = Run{Lesson: r.Lesson, Seed: r.Seed, Number: r.Number + 1, Found: r.Found}
	}
}
