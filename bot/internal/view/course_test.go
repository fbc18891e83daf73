package view

import (
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
)

func TestAVeteransCourseAndSkillsFitAndNameEachHabit(t *testing.T) {
	const mostRows = 5
	now, skills := time.Unix(1e9, 0), coach.Skills{}
	shown := coach.Showing{Found: 9999, Missed: 9999, Leapt: 9999, Time: 25 * time.Hour}
	for _, l := range coach.Lessons()[1:] {
		skills[l] = coach.Skill{Stage: 1, Due: now, Games: []coach.Showing{shown}}
	}
	stats := game.Stats{Levels: []game.LevelStats{{Level: engine.Hard, Solves: 9, Best: time.Minute, Trend: game.Trend{Earlier: 4 * time.Minute, Lately: 3 * time.Minute}}}}
	for habit, words := range map[coach.Reason]string{
		coach.Stalled: "stalled", coach.Hinted: "hint", coach.Guessed: "wrong guess", coach.Slipped: "slipped", coach.Unmarked: "rubbed out", coach.Leapt: "A drill will tell",
	} {
		skills["x-wing"].Games[0].Habit = habit
		course := english.Course(skills.Course(now), now, "https://sudoku.example.org/")
		if text := fitted(t, course); !strings.Contains(text, words) || !strings.Contains(text, "and 62 more") || len(course.Rows) > mostRows {
			t.Errorf("%d rows, and:\n%s", len(course.Rows), text)
		}
		text := fitted(t, english.Stats(Player{ID: 7}, stats, skills.Course(now)))
		if !strings.Contains(text, words) || !strings.Contains(text, "/learn x-wing") || !strings.Contains(text, "25% faster") {
			t.Errorf("the statistics are:\n%s", text)
		}
	}
	var all string
	for page := 0; ; page++ {
		m, ok := english.Skills(7, skills, page)
		if !ok {
			break
		}
		all += fitted(t, m)
	}
	if got := strings.Count(all, "found 9999 of 19998"); got != len(skills) {
		t.Errorf("%d of %d skills are listed", got, len(skills))
	}
}
