package coach

import (
	"slices"
	"time"
)

const (
	// BoardsToLearn is on how many boards a lesson's move must be found unaided.
	BoardsToLearn = 3
	// findsForAMiss is how many finds outweigh one miss, in a game or a drill.
	findsForAMiss = 4
	// gamesKept is how many of the latest games that called for it a skill is judged by.
	gamesKept = 20

	day = 24 * time.Hour
)

// intervals are how long a learned lesson rests, each time that it is shown again. The last one repeats.
var intervals = [...]time.Duration{day, 3 * day, 7 * day, 21 * day, 60 * day, 180 * day}

// Skill is what is known of a player and one lesson. The zero value is a lesson not yet met.
type Skill struct {
	// Boards counts those on which its move was found unaided, less one for each setback.
	Boards int
	// Stage is 0 until it is learned, and then counts its intervals. Due is when the latest one ends.
	Stage int
	Due   time.Time
	// Shaky says that it is learned, but went badly last time.
	Shaky bool
	// Games are the latest that called for it, oldest first.
	Games []Showing
}

// Showing is a Use as it is kept.
type Showing struct {
	Found  int           `json:"found,omitempty"`
	Missed int           `json:"missed,omitempty"`
	Hinted int           `json:"hinted,omitempty"`
	Leapt  int           `json:"leapt,omitempty"`
	Time   time.Duration `json:"time,omitempty"`
	// Habit is set if the game's review made this the thing to practise, and no drill has been passed since.
	Habit Reason `json:"habit,omitempty"`
}

func (s Showing) unfound() int { return s.Missed + s.Hinted }

func (s Showing) wentWell() bool { return passes(s.Found, s.unfound()) }

func (s Showing) wentBadly() bool { return s.unfound() > 0 && !s.wentWell() }

func passes(found, missed int) bool { return found > 0 && found >= findsForAMiss*missed }

// PassMark is how many of a drill's positions must be found unaided.
func PassMark(positions int) int { return positions - positions/(findsForAMiss+1) }

// Learned reports whether the player has the lesson's move.
func (s Skill) Learned() bool { return s.Stage > 0 }

// DueBy reports whether the lesson has come back.
func (s Skill) DueBy(now time.Time) bool { return s.Learned() && !now.Before(s.Due) }

// Drilled takes a finished drill, each position of which is a board.
func (s *Skill) Drilled(found, positions int, now time.Time) {
	if !passes(found, positions-found) {
		s.fail(now)
		return
	}
	s.pass(found, now)
	s.Games = slices.Clone(s.Games)
	for i := range s.Games {
		s.Games[i].Habit = ""
	}
}

func (s *Skill) played(game Showing, now time.Time) {
	s.Games = append(slices.Clip(s.Games[max(0, len(s.Games)+1-gamesKept):]), game)
	if game.wentWell() {
		s.pass(1, now)
	} else if game.wentBadly() {
		s.fail(now)
	}
}

// pass lengthens the interval only once it has run out, so that cramming earns no rest.
func (s *Skill) pass(boards int, now time.Time) {
	s.Boards, s.Shaky = s.Boards+boards, false
	if s.DueBy(now) || !s.Learned() && s.Boards >= BoardsToLearn {
		s.Due = now.Add(intervals[min(s.Stage, len(intervals)-1)])
		s.Stage++
	}
}

// fail brings a learned lesson back at once. A second time running, it is to be learned anew.
func (s *Skill) fail(now time.Time) {
	switch {
	case s.Shaky:
		*s = Skill{Games: s.Games}
	case s.Learned():
		s.Stage, s.Due, s.Shaky = 1, now, true
	default:
		s.Boards = max(0, s.Boards-1)
	}
}

// Tally sums the latest games. Its Time is the median of those that were timed.
func (s Skill) Tally() (sum Showing) {
	var times []time.Duration
	for _, game := range s.Games {
		sum.Found, sum.Missed, sum.Hinted, sum.Leapt = sum.Found+game.Found, sum.Missed+game.Missed, sum.Hinted+game.Hinted, sum.Leapt+game.Leapt
		if game.Time > 0 {
			times = append(times, game.Time)
		}
	}
	sum.Time = median(times)
	return sum
}
