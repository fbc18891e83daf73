package game

import (
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// Attempt is one person's go at one puzzle, in whichever servers they meet it.
type Attempt struct {
	StartedAt time.Time
	// SolvedAt is zero until the first right answer.
	SolvedAt time.Time
	// Wrong counts the wrong answers before that.
	Wrong int
}

// Solved reports whether a right answer has come.
func (a Attempt) Solved() bool { return !a.SolvedAt.IsZero() }

// Answer returns the attempt after one more answer. Nothing changes a solved one.
func (a Attempt) Answer(right bool, now time.Time) Attempt {
	switch {
	case a.Solved():
	case right:
		a.SolvedAt = now
	default:
		a.Wrong++
	}
	return a
}

// Result is what a solved attempt is worth on one post.
type Result struct {
	// Time is in whole seconds.
	Time   time.Duration
	Wrong  int
	Points int
	// Ranked is false for a daily that was solved after its day.
	Ranked bool
}

// Score rates a solved attempt. dayOver says that the server has since posted a newer daily.
func Score(post Post, a Attempt, dayOver bool) Result {
	result := Result{
		Time:   max(0, a.SolvedAt.Sub(a.StartedAt)).Truncate(time.Second),
		Wrong:  a.Wrong,
		Ranked: !post.IsDaily() || !dayOver,
	}
	if post.IsDaily() && result.Ranked {
		result.Points = points(post.Puzzle.Level(), result.Time)
	}
	return result
}

// pars holds the time within which a solve earns the whole bonus for speed.
var pars = [...]time.Duration{
	engine.Easy:       5 * time.Minute,
	engine.Medium:     10 * time.Minute,
	engine.Hard:       20 * time.Minute,
	engine.Expert:     30 * time.Minute,
	engine.Master:     45 * time.Minute,
	engine.Diabolical: 90 * time.Minute,
}

// points gives ten a level for turning up, and up to as many again for speed.
// They depend on nobody else's time, so a total never needs to be revised.
func points(level engine.Level, taken time.Duration) int {
	base, par := 10*int(level), pars[level]
	return base + int(time.Duration(base)*par/max(par, taken))
}
