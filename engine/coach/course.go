package coach

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/technique"
)

// Skills are a player's, by lesson.
type Skills map[Lesson]Skill

// Course is where a player stands.
type Course struct {
	Skills Skills
	// Learned has the classic lessons, in the order of the course. Due has any, the longest overdue first.
	Learned, Due []Lesson
	// Next is the lesson to take now. It is empty once all are learned.
	Next Lesson
	// NextVariant is the one to take now in the variants that the player has taken up. It is empty if there are none.
	NextVariant Lesson
	// passedOver are not learned, but have given no trouble to a player who finds harder moves in their games.
	passedOver []Lesson
}

// Course works out what is learned, due and next.
func (s Skills) Course(now time.Time) Course {
	c, lessons := Course{Skills: s}, Lessons()
	reached := 0
	for i, l := range lessons {
		if skill := s[l]; skill.Learned() && l.Technique() >= technique.Pointing && skill.count(Showing.wentWell) >= BoardsToLearn {
			reached = i
		}
	}
	for i, l := range lessons {
		switch skill := s[l]; {
		case skill.DueBy(now):
			c.Learned, c.Due = append(c.Learned, l), append(c.Due, l)
		case skill.Learned():
			c.Learned = append(c.Learned, l)
		case i < reached && skill.count(Showing.wentBadly) == 0:
			c.passedOver = append(c.passedOver, l)
		case c.Next == "":
			c.Next = l
		}
	}
	if c.Next == "" && len(c.passedOver) > 0 {
		c.Next = c.passedOver[0]
	}
	c.NextVariant = s.nextVariant()
	c.Due = append(c.Due, slices.DeleteFunc(VariantLessons(), func(l Lesson) bool { return !s[l].DueBy(now) })...)
	slices.SortStableFunc(c.Due, func(a, b Lesson) int { return s[a].Due.Compare(s[b].Due) })
	return c
}

// After returns the lesson to take when one has been passed, which keeps to classic Sudoku or to variants. It may be empty.
func (c Course) After(l Lesson) Lesson {
	if l.Variant() {
		return c.NextVariant
	}
	return c.Next
}

func (c Course) knows(l Lesson) bool {
	return c.Skills[l].Learned() || slices.Contains(c.passedOver, l)
}

func (s Skill) count(such func(Showing) bool) (games int) {
	for _, game := range s.Games {
		if such(game) {
			games++
		}
	}
	return games
}
