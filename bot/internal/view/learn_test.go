package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
)

func TestEveryTopicShowsItsTechnique(t *testing.T) {
	for _, topic := range learn.All()[:len(coach.Lessons())] {
		t.Run(topic.Slug, func(t *testing.T) {
			shown := topic.Example()
			example, err := hint.Demonstrate(t.Context(), solvedLine(t, shown.Grid.String()), shown.Marks, topic.Technique)
			if err != nil {
				t.Fatal(err)
			}
			if got := example.Route[0].Technique; !topic.Technique.Covers(got) {
				t.Fatalf("the example is of %v", got)
			}
			checkNothingHarderFollows(t, topic)
			pages := checkLesson(t, example)
			for _, number := range []int{0, pages - 1} {
				m := english.TopicPage(topic, example, number)
				if text := fitted(t, m); strings.Contains(text, english.about(topic)) != (number == 0) || m.Rows[0][len(m.Rows[0])-1].Label != "Practise" {
					t.Errorf("page %d is:\n%s", number, text)
				}
			}
		})
	}
}

// checkNothingHarderFollows is for a reader who plays an example on. It leaves out the rater's own techniques.
func checkNothingHarderFollows(t *testing.T, topic learn.Topic) {
	t.Helper()
	if topic.Technique > technique.ComplexFish || strings.HasPrefix(topic.Slug, "direct-") {
		return
	}
	shown := topic.Example()
	steps, err := hint.Route(t.Context(), solvedLine(t, shown.Grid.String()), shown.Marks)
	if err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(steps, func(s *hint.Step) bool { return s.Technique > topic.Technique }) {
		t.Errorf("the example goes on with %s", english.Tell(hint.Summary(steps)))
	}
}

func TestEveryTopicIsListedAndSuggested(t *testing.T) {
	all := fitted(t, english.TopicList(""))
	for _, topic := range learn.All() {
		if name := english.Tell(topic); !slices.Contains(english.SuggestTopics(name), name) || !strings.Contains(all, name) {
			t.Errorf("%s is not suggested or listed", name)
		}
	}
	if got := len(english.SuggestTopics("")); got != MaxSuggestions {
		t.Errorf("an empty option has %d suggestions", got)
	}
}
