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
	changed = Skills{}
	shown, uses := map[Lesson]bool{}, r.Uses
	// A leap says nothing of a move that the player is known to have.
	habit := slices.Contains(troubles[:], r.Advice.Why) || r.Advice.Why == Leapt && !s[LessonOn(r.Advice.Technique)].Learned()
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

// Met returns the lessons that the player's games have called for, in the order of the course.
func (s Skills) Met() (met []Lesson) {
	for _, l := range Lessons() {
		if s[l].Tally() != (Showing{}) {
			met = append(met, l)
		}
	}
	return met
}
