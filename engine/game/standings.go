package game

import "time"

// Period is the stretch of a server's days that a leaderboard covers.
type Period string

// Today is ranked by time, and the others by points.
const (
	Today   Period = "today"
	Week    Period = "week"
	Month   Period = "month"
	AllTime Period = "all"
)

// First returns the first day of the period that holds the given day. Weeks begin on Monday.
func (p Period) First(day Day) Day {
	switch p {
	case Week:
		return day - Day(day.sinceMonday())
	case Month:
		return day - Day(day.Date().Day()-1)
	case AllTime:
		return 0
	default:
		return day
	}
}

// Standing is a line of a leaderboard.
type Standing struct {
	Place int
	User  UserID
	// Time and Wrong are set in a ranking by time.
	Time  time.Duration
	Wrong int
	// Points and Solves are set in a ranking by points.
	Points int
	Solves int
}

// Leaderboard is the top of a ranking, and one player's own line.
type Leaderboard struct {
	Top []Standing
	// Own has Place 0 if the player is not ranked.
	Own     Standing
	Players int
}

// AssignPlaces numbers standings that are sorted best first. Equal times or
// equal points share a place, and the next place is skipped: 1, 1, 3.
func AssignPlaces(standings []Standing) {
	for i := range standings {
		s := &standings[i]
		s.Place = i + 1
		if i > 0 && s.Time == standings[i-1].Time && s.Points == standings[i-1].Points {
			s.Place = standings[i-1].Place
		}
	}
}
