package coach

import "slices"

// habitWindow is how many of the latest games that called for a move show whether a habit lasts.
const habitWindow = 6

// Counsel names the habit that a player's reviews come back to most, and the lesson for it.
type Counsel struct {
	Lesson Lesson
	Habit  Reason
	// Games counts the latest games that showed it.
	Games int
}

// Counsel reports false for a player whose games show no habit. Any trouble comes before a leap, which may be no fault.
func (s Skills) Counsel() (Counsel, bool) {
	if worst := s.commonest(troubles[:]...); worst.Games > 0 {
		return worst, true
	}
	leap := s.commonest(Leapt)
	return leap, leap.Games > 0
}

// commonest leaves out what has gone well more often than not, and breaks a tie towards the easier lesson.
func (s Skills) commonest(habits ...Reason) (worst Counsel) {
	most := 0
	for _, l := range AllLessons() {
		games := s[l].Games
		latest := Skill{Games: games[max(0, len(games)-habitWindow):]}
		shown := latest.count(func(game Showing) bool { return slices.Contains(habits, game.Habit) })
		if shown <= most || shown < latest.count(func(game Showing) bool { return game.wentWell() && game.Habit == "" }) {
			continue
		}
		most, worst = shown, Counsel{}
		for _, habit := range habits {
			if times := latest.count(func(game Showing) bool { return game.Habit == habit }); times > worst.Games {
				worst = Counsel{l, habit, times}
			}
		}
	}
	return worst
}
