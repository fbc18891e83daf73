package coach

import (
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

// Played takes in what an ended game showed, and returns the skills that it changed.
func (s Skills) Played(uses []Use, ended time.Time) (changed Skills) {
	changed = Skills{}
	shown := map[Lesson]bool{}
	for _, use := range uses {
		lesson, game := LessonOn(use.Technique), Showing{Found: use.Found, Missed: use.Missed, Hinted: use.Hinted, Leapt: use.Leapt, Time: use.Time}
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
		if len(s[l].Games) > 0 {
			met = append(met, l)
		}
	}
	return met
}
