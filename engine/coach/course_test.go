package coach_test

import (
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/coach/coachtest"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
)

const day = 24 * time.Hour

func took(skills coach.Skills, at time.Time, uses ...coach.Use) {
	maps.Copy(skills, skills.Played(&coach.Review{Uses: uses}, at))
}

func drilled(skills coach.Skills, found int, lessons ...coach.Lesson) {
	for _, l := range lessons {
		skill := skills[l]
		skill.Drilled(found, 10, noon)
		skills[l] = skill
	}
}

func TestALessonIsLearnedOnSeveralBoardsAndComesBackLessAndLessOften(t *testing.T) {
	skills, now, wing := coach.Skills{}, noon, coach.LessonOn(technique.XWing)
	play := func(use coach.Use) coach.Skill {
		use.Technique = technique.XWing
		took(skills, now, use)
		return skills[wing]
	}
	for _, use := range []coach.Use{{Hinted: 1}, {Leapt: 3}, {Found: 9}, {Leapt: 1}, {Found: 1}} {
		if play(use).Learned() {
			t.Fatalf("it is learned after %+v", skills[wing].Games)
		}
	}
	for _, days := range []int{1, 3, 7, 21, 60, 180, 180} {
		play(coach.Use{Found: 1})
		due := play(coach.Use{Found: 1}).Due
		if due != now.Add(time.Duration(days)*day) || slices.Contains(skills.Course(due.Add(-time.Second)).Due, wing) || !slices.Contains(skills.Course(due).Due, wing) {
			t.Fatalf("it is due in %v, want %d days", due.Sub(now), days)
		}
		now = due
	}
	play(coach.Use{Found: 1})
	if once := play(coach.Use{Missed: 1}); !once.DueBy(now) {
		t.Errorf("a miss did not bring it back: %+v", once)
	}
	if twice := play(coach.Use{Hinted: 1}); twice.Learned() || len(twice.Games) != 20 {
		t.Errorf("two misses running left %+v", twice)
	}
}

func TestTheCourseStartsAtFullHouseAndSkipsWhatGamesHaveShown(t *testing.T) {
	skills := coach.Skills{}
	want := func(next coach.Lesson) {
		t.Helper()
		if got := skills.Course(noon).Next; got != next {
			t.Errorf("next is %q, want %q", got, next)
		}
	}
	drilled(skills, 10, coach.LessonOn(technique.XWing))
	drilled(skills, coach.PassMark(10)-1, coach.FullHouse)
	want(coach.FullHouse)
	for range coach.BoardsToLearn {
		took(skills, noon, coach.Use{Technique: technique.HiddenSingle, Found: 40, Missed: 1})
	}
	want(coach.PencilMarks)
	if learning := skills.Course(noon).Learning(); learning != coach.LessonOn(technique.DirectPointing) {
		t.Errorf("a puzzle would be about %q", learning)
	}
	for range coach.BoardsToLearn {
		took(skills, noon, coach.Use{Technique: technique.Skyscraper, Found: 1})
	}
	want(coach.LessonOn(technique.Kite))
	took(skills, noon, coach.Use{Technique: technique.HiddenPair, Missed: 1})
	want(coach.LessonOn(technique.HiddenPair))
	drilled(skills, coach.PassMark(10), coach.Lessons()...)
	want("")
}

func skillsOf(t *testing.T, player coachtest.Player, lowest, highest engine.Rating) coach.Skills {
	skills, rows := coach.Skills{}, ratedBetween(t, lowest, highest)
	for i, row := range rows[:min(len(rows), 30)] {
		r := studied(t, played(t, player, row.Puzzle, i).Solve)
		maps.Copy(skills, skills.Played(&r, noon))
	}
	return skills
}

func TestCounselNamesASimulatedPlayersHabit(t *testing.T) {
	for _, marks := range everyMark {
		blind := skillsOf(t, coachtest.Player{Marks: marks, BlindTo: technique.HiddenPair}, 20, 42)
		pair := coach.LessonOn(technique.HiddenPair)
		// With no marks, a digit that was reached the long way round cannot be told from one that took the pair.
		seen := blind[pair].Tally().Found > 0 && marks >= coachtest.Filled
		if c, _ := blind.Counsel(); c.Lesson != pair || c.Habit != coach.Stalled || blind[pair].Learned() || seen {
			t.Errorf("marks %d: one who never sees a hidden pair gets %+v, with %+v", marks, c, blind[pair])
		}
		drilled(blind, 10, pair)
		if c, _ := blind.Counsel(); c.Lesson == pair {
			t.Errorf("marks %d: a passed drill leaves %+v", marks, c)
		}
		if c, _ := skillsOf(t, coachtest.Player{Marks: marks, Guesses: true}, 66, 85).Counsel(); c.Lesson.Technique() < technique.XChain || c.Habit != coach.Guessed {
			t.Errorf("marks %d: one who guesses at chains gets %+v", marks, c)
		}
		if c, _ := skillsOf(t, coachtest.Player{Marks: marks, SlipOn: 5}, 12, 23).Counsel(); c.Habit != coach.Slipped {
			t.Errorf("marks %d: one who slips gets %+v", marks, c)
		}
		flawless := skillsOf(t, coachtest.Player{Marks: marks}, 26, 66)
		if c, found := flawless.Counsel(); found && (c.Habit != coach.Leapt || marks >= coachtest.Filled) {
			t.Errorf("marks %d: a flawless player gets %+v", marks, c)
		}
		if single := flawless[coach.LessonOn(technique.HiddenSingle)]; !single.Learned() || single.Tally().Time == 0 {
			t.Errorf("marks %d: a flawless player's hidden singles are %+v", marks, single.Tally())
		}
	}
}

func TestAPuzzleFitsItsPlayer(t *testing.T) {
	lessons := coach.Lessons()
	for i, learning := range lessons {
		id := learning.Technique()
		if os.Getenv("SUDOKUBOT_LONG") == "" && id > technique.HiddenPair && id != technique.XYWing {
			continue
		}
		skills := coach.Skills{}
		drilled(skills, 10, lessons[:i]...)
		made, err := skills.Course(noon).Fit(t.Context(), 1)
		if err != nil {
			t.Errorf("%s: %v", learning, err)
			continue
		}
		if id != 0 && id.Rated() && made.Rating.Technique != id.Kin() {
			t.Errorf("%s: the hardest step is %v", learning, made.Rating.Technique)
		}
		route, err := hint.Route(t.Context(), made.Puzzle, nil)
		if err != nil {
			t.Fatal(err)
		}
		hardest := slices.MaxFunc(route, func(a, b *hint.Step) int { return int(a.Technique) - int(b.Technique) }).Technique
		if id == 0 && hardest != technique.HiddenSingle || (!id.Rated() || id >= technique.Pointing && id <= technique.XYWing) && !id.Covers(hardest) {
			t.Errorf("%s: the route takes %v", learning, hardest)
		}
	}
}
