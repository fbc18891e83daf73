package game

// Streak is a run of one server's dailies that a player solved, each on its day. It
// counts posts and not hours, so a clock change or a day with no post cannot break it.
type Streak struct {
	Length, Best int
	// Last is the latest day in it.
	Last Day
}

// With returns the streak after a solve of day's daily. previous is the day of the server's daily before that.
func (s Streak) With(day, previous Day) Streak {
	if s.Last != previous {
		s.Length = 0
	}
	return Streak{Length: s.Length + 1, Best: max(s.Best, s.Length+1), Last: day}
}

// Current returns the length while the streak can go on, given the day of the server's last daily but one.
func (s Streak) Current(previous Day) int {
	if s.Last < previous {
		return 0
	}
	return s.Length
}
