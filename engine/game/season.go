package game

import "time"

// Season is a calendar month of a server's dailies, named by its first day.
type Season Day

// SeasonOf returns the season that a daily counts in.
func SeasonOf(day Day) Season { return Season(Month.First(day)) }

// First returns its first day.
func (s Season) First() Day { return Day(s) }

// Next returns the season after it.
func (s Season) Next() Season { return Season(DayOf(s.First().Date().AddDate(0, 1, 0))) }

// Last returns its last day.
func (s Season) Last() Day { return s.Next().First() - 1 }

// EarliestEnd is when the first zone reaches the next month.
func (s Season) EarliestEnd() time.Time { return s.Next().First().Date().Add(-14 * time.Hour) }

// TrackSoFar is a track, and the latest of its dailies that has appeared.
type TrackSoFar struct {
	Track
	Latest Day
}

// Over reports whether no more points can be won in the season, on any of a server's tracks.
func (s Season) Over(tracks []TrackSoFar, now time.Time) bool {
	for _, t := range tracks {
		resting := t.Paused != "" && !now.Before(t.Latest.OverEverywhere()) && DayOf(now.In(t.Schedule.Zone)) > s.Last()
		if t.Latest <= s.Last() && !resting {
			return !now.Before(s.Last().OverEverywhere())
		}
	}
	return true
}

// Stale reports whether the season's end is no news any more, as the next has ended too.
func (s Season) Stale(now time.Time) bool { return !now.Before(s.Next().EarliestEnd()) }

// SeasonResult is how a season stands.
type SeasonResult struct {
	Guild  GuildID
	Season Season
	// Podium and Players are for all tracks together.
	Podium  []Standing
	Players int
	// Tracks has those on which points were won, if there are several.
	Tracks []TrackPodium
}

// TrackPodium is the first places on one track.
type TrackPodium struct {
	Track  Track
	Podium []Standing
}

// Champions returns whoever is first on all tracks together: one player, unless their points and their times are equal.
func (r SeasonResult) Champions() (first []Standing) {
	for _, s := range r.Podium {
		if s.Place == 1 {
			first = append(first, s)
		}
	}
	return first
}

// TallyTime is what a result adds to the total time that orders equal points. One with no place has no time to trust, and counts as par.
func (r Result) TallyTime(post Post) time.Duration {
	if r.Status != Placed {
		return post.Puzzle.Stakes().Par
	}
	return r.Time
}

// Crown is the role that a server gives its champion.
type Crown struct {
	// Role is 0 for none.
	Role RoleID
	// Refusal is why it could not be moved the last time, or empty.
	Refusal CrownRefusal
}

// CrownRefusal is why Discord would not move a role. It is stored.
type CrownRefusal string

// The refusals.
const (
	CrownNotAllowed CrownRefusal = "not-allowed"
	CrownNoRole     CrownRefusal = "no-role"
	CrownNoMember   CrownRefusal = "no-member"
)

// Wearer is someone whom the bot has given a role.
type Wearer struct {
	Guild GuildID
	User  UserID
	Role  RoleID
}
