package coach

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/technique"
)

// implied are the lessons that no route names, by the technique whose move shows them too.
var implied = map[technique.ID][]Lesson{
	technique.HiddenSingle:  {FullHouse, Scanning},
	technique.Pointing:      {LessonOn(technique.DirectPointing)},
	technique.HiddenPair:    {LessonOn(technique.DirectHiddenPair)},
	technique.HiddenTriplet: {LessonOn(technique.DirectHiddenTriplet)},
}

// Played takes in the review of an ended game, and returns the skills that it changed.
func (s Skills) Played(r *Review, ended time.Time) (changed Skills) {
	if r.Variant {
		return s.playedVariant(r, ended)
	}
	changed = Skills{}
	shown, uses := map[Lesson]bool{}, r.Uses
	habit := s.isHabit(r.Advice)
	if habit && !slices.ContainsFunc(uses, func(use Use) bool { return use.Technique == r.Advice.Technique }) {
		uses = append(slices.Clip(uses), Use{Technique: r.Advice.Technique})
	}
	for _, use := range uses {
		lesson, game := LessonOn(use.Technique), Showing{Found: use.Found, Missed: use.Missed, Hinted: use.Hinted, Leapt: use.Leapt, Time: use.Time}
		if habit && use.Technique == r.Advice.Technique {
			game.Habit = r.Advice.Why
		}
		skill := s[lesson]
		skill.played(game, ended)
		if changed[lesson] = skill; !game.wentWell() {
			continue
		}
		for _, l := range implied[use.Technique] {
			shown[l] = true
		}
		if technique.UniqueRectangle.Covers(use.Technique) {
			shown[LessonOn(technique.UniqueRectangle)] = true
		}
		if use.Technique >= technique.Pointing {
			shown[PencilMarks] = true
		}
	}
	for lesson := range shown {
		if _, counted := changed[lesson]; !counted {
			skill := s[lesson]
			skill.pass(1, ended)
			changed[lesson] = skill
		}
	}
	return changed
}

// isHabit reports whether a review's advice finds a fault. A leap says nothing of a move that the player is known to have.
func (s Skills) isHabit(a Advice) bool {
	return slices.Contains(troubles[:], a.Why) || a.Why == Leapt && !s[LessonOn(a.Technique)].Learned()
}

// Met returns the lessons that the player's games have called for, in the order of the course.
func (s Skills) Met() (met []Lesson) {
	for _, l := range AllLessons() {
		if s[l].Tally() != (Showing{}) {
			met = append(met, l)
		}
	}
	return met
}
