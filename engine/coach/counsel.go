package coach

// Habit is what a player tends to do where a move is called for.
type Habit string

// The habits.
const (
	Misses Habit = "misses"
)

// Counsel names the habit that costs a player most, and the lesson for it.
type Counsel struct {
	Lesson Lesson
	Habit  Habit
	// Games counts the latest games that showed it.
	Games int
}

// Counsel reports false for a player whose games show no habit to mend.
func (s Skills) Counsel() (worst Counsel, found bool) {
	for _, l := range s.Met() {
		skill := s[l]
		if games := skill.count(Showing.wentBadly); games > worst.Games && (!skill.Learned() || skill.Shaky) {
			worst = Counsel{l, Misses, games}
		}
	}
	return worst, worst.Games > 0
}
