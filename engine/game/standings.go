package game

import "slices"

// Period is the stretch of a server's days that a leaderboard covers.
type Period string

// Today is ranked by time, and the others by points.
const (
	Today   Period = "today"
	Week    Period = "week"
	Month   Period = "month"
	AllTime Period = "all"
)

// PointPeriods returns those that each daily's points count in.
func PointPeriods() []Period { return []Period{Week, Month, AllTime} }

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
	// Place is 0 for a player who is listed without one.
	Place int
	User  UserID
	// Name is what the player was last called in the server: any text, or empty if it is not known.
	Name string
	// In a ranking by time, Result is the solve. In one by points, only its Points and its Time are set, as totals.
	Result
	Solves int
}

// PageLines is how many players a page of a leaderboard lists.
const PageLines = 10

// Leaderboard is one page of a ranking, and one player's own line.
type Leaderboard struct {
	// Page counts from 0.
	Page  int
	Lines []Standing
	// Own is nil if the player is not listed.
	Own *Standing
	// Players counts all who are listed.
	Players int
}

// Pages returns how many pages the ranking has.
func (l Leaderboard) Pages() int { return max(1, (l.Players+PageLines-1)/PageLines) }

// Nearest returns the page that is shown for one that was asked for.
func (l Leaderboard) Nearest(page int) int { return max(0, min(page, l.Pages()-1)) }

// PlaceBehind returns a solve's place, given how many players have done better.
func (r Result) PlaceBehind(better int) int {
	if r.Status != Placed {
		return 0
	}
	return better + 1
}

// Podium keeps those of a day's first page who are named in the next daily.
func Podium(lines []Standing) []Standing {
	const places = 3
	return slices.DeleteFunc(lines, func(s Standing) bool { return s.Place == 0 || s.Place > places })
}

// AssignPlaces numbers a stretch of standings that are sorted best first, given how many come before
// it and the place of its first. Equal times, with equal points, share a place, and the next is skipped: 1, 1, 3.
func AssignPlaces(standings []Standing, before, first int) {
	for i := range standings {
		switch s := &standings[i]; {
		case s.Status != Placed:
		case i == 0:
			s.Place = first
		case s.Time == standings[i-1].Time && s.Points == standings[i-1].Points:
			s.Place = standings[i-1].Place
		default:
			s.Place = before + i + 1
		}
	}
}
