package tell

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// MostDue is how many of the lessons that are due get a name and a button.
const MostDue = 3

// Standing says where a player is in the course, what is next and what is due, a line for each.
func Standing(c coach.Course, now time.Time) phrase.Text {
	if len(c.Skills) == 0 {
		return phrase.Text{phrase.Of("course.welcome"), phrase.Break, phrase.Break, phrase.Of("course.first", "Lesson", strong(c.Next))}
	}
	said := phrase.Text{phrase.Of("course.learned", "Number", len(c.Learned), "Count", len(coach.Lessons()))}
	if c.Next != "" {
		said = append(said, phrase.Break, phrase.Of("course.next", "Lesson", strong(c.Next)))
	}
	if boards := c.Skills[c.Next].Boards; boards > 0 && !c.Skills[c.Next].Learned() {
		said = append(said, phrase.Of("course.boards", "Number", boards, "Count", coach.BoardsToLearn))
	}
	if c.NextVariant != "" {
		said = append(said, phrase.Break, phrase.Of("topic.variants.next", "Lesson", strong(c.NextVariant)))
	}
	switch named := phrase.Commas(slices.Values(c.Due[:min(len(c.Due), MostDue)])); {
	case len(c.Due) > MostDue:
		said = append(said, phrase.Break, phrase.Of("course.due-more", "Lessons", strong(named), "Count", len(c.Due)-MostDue))
	case len(c.Due) > 0:
		said = append(said, phrase.Break, phrase.Of("course.due", "Lessons", strong(named)))
	case len(c.Learned) > 0:
		first := slices.MinFunc(c.Learned, func(a, b coach.Lesson) int { return c.Skills[a].Due.Compare(c.Skills[b].Due) })
		said = append(said, phrase.Break, phrase.Of("course.none-due", "Lesson", first, "Count", daysUntil(c.Skills[first].Due, now)))
	}
	return said
}

func daysUntil(then, now time.Time) int {
	return max(1, int(then.Sub(now).Round(24*time.Hour).Hours())/24)
}

// Counsel names a habit.
func Counsel(c coach.Counsel) phrase.Phrase {
	if kind := c.Lesson.Kind(); kind != generator.Classic {
		return phrase.Of("topic.variants.lost-time", "Kind", strong(kind), "Count", c.Games)
	}
	return phrase.Of("course.habit."+phrase.Code(c.Habit), "Lesson", strong(c.Lesson), "Count", c.Games)
}

// Fitted says what is new in a puzzle that is made for its player.
func Fitted(learning coach.Lesson) phrase.Phrase {
	if learning.Technique() <= technique.HiddenSingle {
		return phrase.Of("course.fitted-easy")
	}
	return phrase.Of("course.fitted", "Lesson", strong(learning))
}

// DrillTitle is "Scanning: 3 of 10".
func DrillTitle(d play.Drill) phrase.Phrase {
	return phrase.Of("drill.title", "Lesson", d.Lesson, "Number", d.Number+1, "Count", drill.Length)
}

// DrillVerdict says how the latest tap went, and why. Before any, it says at most where to look.
func DrillVerdict(d play.Drill, v drill.Verdict) phrase.Text {
	var lead phrase.Phrase
	switch {
	case d.Shown:
		lead = phrase.Of("drill.shown")
	case v.Outcome == drill.Wrong:
		lead = phrase.Of("drill.wrong")
	case v.Outcome == drill.Right && d.Missed:
		lead = phrase.Of("drill.right-at-last")
	case v.Outcome == drill.Right:
		lead = phrase.Of("drill.right")
	default:
		return v.Why
	}
	return append(phrase.Text{phrase.Of("drill.verdict", "Verdict", strong(lead))}, v.Why...)
}

// DrillPassed reports whether a finished drill showed its lesson.
func DrillPassed(d play.Drill) bool { return d.Found >= coach.PassMark(drill.Length) }

// DrillScore sums up a finished drill.
func DrillScore(d play.Drill, now time.Time) phrase.Text {
	said := phrase.Text{phrase.Of("drill.score", "Found", d.Found, "Count", drill.Length)}
	if !DrillPassed(d) {
		return append(said, phrase.Of("drill.not-yet", "Count", coach.PassMark(drill.Length)))
	}
	return append(said, phrase.Of("drill.learned", "Lesson", strong(d.Lesson), "Count", daysUntil(d.Course.Skills[d.Lesson].Due, now)))
}
