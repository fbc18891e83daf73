package game

import (
	"slices"
	"time"
)

// LiveDaily is a daily's post. Its subject is the post's ID.
const LiveDaily LiveKind = "daily"

// Tally is how a daily stands. It says nothing of anyone's grid.
type Tally struct {
	// Solved counts those who are listed, and Playing those with a board open while its day lasts.
	Solved, Playing int
	Podium          []Standing
}

// Recap is how a track's last daily went, for the next to open with.
type Recap struct {
	Day Day
	Tally
	// Bests are the solves that beat all of their player's earlier times at the level, fastest first.
	Bests []Feat
	// Streaks are those that its solves brought to a mark, longest first.
	Streaks []Feat
}

// Feat is something that a player is named for in a recap.
type Feat struct {
	User   UserID
	Name   string
	Time   time.Duration
	Streak int
}

// Bulletin is what a daily's post says beside its puzzle.
type Bulletin struct {
	// Day is the post's own.
	Day Day
	// Role is the one that it pinged, or 0.
	Role  RoleID
	Recap Recap
	Tally
}

// Mark returns the streak's length if that is worth announcing, and otherwise 0.
func (s Streak) Mark() int {
	if slices.Contains([]int{3, 7, 14, 30, 50}, s.Length) || s.Length%100 == 0 || s.Length%365 == 0 {
		return s.Length
	}
	return 0
}
