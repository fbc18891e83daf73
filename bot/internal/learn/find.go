package learn

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// WithID returns the topic that a button names.
func WithID(id int64) (Topic, bool) { return first(func(t Topic) bool { return t.ID == id }) }

// WithSlug returns the topic that the page or a practice board's title names.
func WithSlug(slug string) (Topic, bool) { return first(func(t Topic) bool { return t.Slug == slug }) }

// Find reads a topic's name, or a part that only one name has.
func Find(typed string) (Topic, bool) {
	// A Full House is a Hidden Single to the engine, but has a lesson of its own.
	if letters := lettersOf(typed); slices.ContainsFunc(waysOfWorking[coach.FullHouse], func(name string) bool {
		return len(letters) >= len("full") && strings.HasPrefix(name, letters)
	}) {
		return Of(coach.FullHouse), true
	}
	id, known := technique.Parse(typed)
	if !known {
		// The rater names its steps with their type, as in "Unique Loop type 2".
		name, _, _ := strings.Cut(strings.ToLower(typed), " type")
		if rung, isRung := logic.ParseTechnique(name); isRung {
			id, known = cmp.Or(technique.Of(rung), technique.Claiming), true // Direct Claiming has no lesson of its own.
		}
	}
	if known {
		return on(id), true
	}
	if t, ok := findVariant(typed); ok {
		return t, true
	}
	if matches := Matching(typed); len(matches) == 1 {
		return matches[0], true
	}
	return Topic{}, false
}

// waysOfWorking holds the names, in letters alone, of the topics that are not techniques.
var waysOfWorking = map[coach.Lesson][]string{
	coach.FullHouse: {"fullhouse", "lastdigit"}, coach.Scanning: {"scanning", "crosshatching"}, coach.PencilMarks: {"pencilmarks", "notes"},
}

func lettersOf(typed string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}

// Matching returns the topics with a name that contains what was typed.
func Matching(typed string) (matches []Topic) {
	letters := lettersOf(typed)
	for _, t := range All() {
		if slices.ContainsFunc(waysOfWorking[t.Lesson()], func(name string) bool { return strings.Contains(name, letters) }) {
			matches = append(matches, t)
		}
	}
	for _, id := range technique.Matching(typed) {
		matches = append(matches, on(id))
	}
	return append(matches, variantsNamed(func(name string) bool { return strings.Contains(name, letters) })...)
}

// Nearest returns the n topics whose names are most like an unknown one.
func Nearest(typed string, n int) (nearest []Topic) {
	for _, id := range technique.Nearest(typed, n) {
		nearest = append(nearest, on(id))
	}
	return nearest
}

// Of returns a lesson's topic.
func Of(lesson coach.Lesson) Topic {
	t, _ := WithSlug(string(lesson))
	return t
}

func on(id technique.ID) Topic { return Of(coach.LessonOn(id)) }

func first(wanted func(Topic) bool) (Topic, bool) {
	if i := slices.IndexFunc(All(), wanted); i >= 0 {
		return All()[i], true
	}
	return Topic{}, false
}
