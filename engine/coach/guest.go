package coach

import (
	"errors"
	"time"
)

// errGuest keeps logic from looking for moves, which it could only find by rules that it does not know.
var errGuest = errors.New("the puzzle is a guest")

// A guest's stall is a wait for a digit that is long in itself, and beside the player's pace.
const (
	shortestGuestStall = 2 * time.Minute
	guestStallPaces    = 4
)

// guestReview has what the log and the stored solution show without any rule: the long waits, and the wrong digits.
func (s *study) guestReview() Review {
	r := Review{Progress: s.progressMade(), Record: s.record()}
	if r.Record == CopiedIn { // only logic could tell that
		r.Record = MoveByMove
	}
	s.pace = s.usualPace()
	for i := range s.turns {
		if t := &s.turns[i]; !t.removal && !t.untimed && t.thought >= max(shortestGuestStall, guestStallPaces*s.pace) {
			m := t.Moment
			m.Kind, m.Spent, m.Cost = Stall, t.spent, t.thought-s.pace
			s.moments = append(s.moments, m)
		}
	}
	if !s.solve.Unchecked {
		for _, slip := range s.ownSlips() {
			slip.Cost = max(leastLoss, slip.Spent-time.Duration(slip.gained)*s.pace)
			s.moments = append(s.moments, slip.Moment)
		}
	}
	r.Moments = s.chosen()
	for i := range r.Moments {
		r.Moments[i].Guest = true
	}
	return r
}
