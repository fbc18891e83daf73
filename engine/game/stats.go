package game

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// Stats is a player's record. Its size does not grow with the number of their solves.
type Stats struct {
	// Levels holds the levels with a solve, by variety and easiest first. The classic ones lead.
	Levels []LevelStats
	// Recent holds the latest timed solves of classic puzzles, oldest first.
	Recent []Solve
	// Streak and BestStreak are in one server.
	Streak, BestStreak int
	// Needed counts the techniques of the latest hints, by slug.
	Needed map[string]int
	// Duels has the record against whoever asked first, and then those against the latest rivals.
	Duels []DuelRecord
}

// LevelStats is a player's record at one level of one variety. The times are zero if no solve was timed.
type LevelStats struct {
	Variety Variety
	Level   engine.Level
	Solves  int
	Best    time.Duration
	// Median is of the latest MedianSolves.
	Median time.Duration
	Trend  Trend
}

// MedianSolves is how many of a level's latest timed solves its median is taken over.
const MedianSolves = 50

// Solve is a timed solve.
type Solve struct {
	Level engine.Level
	Time  time.Duration
}

// Median returns the middle time in whole seconds, or 0 of none.
func Median(times []time.Duration) time.Duration {
	if len(times) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(times))
	return ((sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2).Truncate(time.Second)
}
