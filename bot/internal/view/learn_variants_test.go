package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
)

func TestEveryLessonOnVariantsShowsItsTechniquesUnderItsRules(t *testing.T) {
	for _, lesson := range coach.VariantLessons() {
		topic := learn.Of(lesson)
		example, err := topic.Demonstrate(t.Context(), nil, play.Caller{})
		if err != nil {
			t.Errorf("%s: %v", lesson, err)
			continue
		}
		kind, _ := generator.KindOf(example.Rules)
		if lesson.Technique() == 0 && kind != lesson.Kind() || example.Rules.Classic() ||
			!slices.EqualFunc(example.Route, lesson.Shows(), func(s *hint.Step, id technique.ID) bool { return s.Technique == id }) {
			t.Errorf("%s shows %s in a %v", lesson, english.Tell(example.Summary), kind)
		}
		for number := range english.LessonPages(example) {
			if text := fitted(t, english.TopicPage(topic, example, number)); strings.Contains(text, english.about(topic)) != (number == 0) {
				t.Errorf("page %d of %s is:\n%s", number, lesson, text)
			}
		}
	}
	if offer := english.VariantLessons(); len(slices.Concat(offer.Rows...)) != len(generator.KindWords()) { // with a way back, and without classic
		t.Errorf("the kinds are offered as %v", offer.Rows)
	}
}
