package coach

import (
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Lesson is a stop on the course, by its slug: a technique's, or that of a way of working.
type Lesson string

// The lessons on how to work, which come first.
const (
	FullHouse   Lesson = "full-house"
	Scanning    Lesson = "scanning"
	PencilMarks Lesson = "pencil-marks"
)

// LessonOn returns the lesson that teaches a technique.
func LessonOn(id technique.ID) Lesson {
	if id == technique.Search { // which is a trial too long to tell
		id = technique.Trial
	}
	return Lesson(id.Slug())
}

// Lessons returns the course in classic Sudoku, in its order.
func Lessons() []Lesson {
	all := []Lesson{FullHouse, Scanning, PencilMarks}
	for _, id := range technique.All() {
		all = append(all, LessonOn(id))
	}
	return all
}

// Technique returns what the lesson teaches, or 0 for a way of working or a kind of puzzle.
func (l Lesson) Technique() technique.ID { return technique.WithSlug(string(l)) }

// Phrase returns the lesson's name.
func (l Lesson) Phrase() phrase.Phrase {
	if id := l.Technique(); id != 0 {
		return id.Phrase()
	}
	if kind := l.Kind(); kind != generator.Classic {
		return kind.Heading()
	}
	return phrase.Of("topic.name." + phrase.Code(l))
}
