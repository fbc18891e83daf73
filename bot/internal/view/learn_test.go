package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/logic"
)

func TestEveryTopicShowsAndPractisesItsTechnique(t *testing.T) {
	for _, topic := range topics {
		t.Run(topic.slug, func(t *testing.T) {
			want := topic.technique
			if want == 0 {
				want = map[string]logic.Technique{"scanning": logic.HiddenSingle, pencilTopic: logic.Pointing}[topic.slug]
			}
			shown, practice := topic.Example(), topic.Practice()
			example, err := hint.Example(t.Context(), solvedLine(t, shown.Grid.String()), shown.Marks)
			if err != nil || example.Technique != want {
				t.Fatalf("the example is of %v: %v", example.Technique, err)
			}
			pages := checkLesson(t, example)
			for _, number := range []int{0, pages - 1} {
				m := TopicPage(topic, example, number)
				if text := fitted(t, m); strings.Contains(text, topic.about) != (number == 0) || m.Rows[0][len(m.Rows[0])-1].Label != "Practise" {
					t.Errorf("page %d is:\n%s", number, text)
				}
			}
			lesson, err := hint.Teach(t.Context(), solvedLine(t, practice.Grid.String()), engine.Grid{}, practice.Marks)
			if err != nil || lesson.Technique != want || lesson.Steps[0].Technique != want || practice.Grid == shown.Grid {
				t.Errorf("the hint on the practice board %v is of %v: %v", practice.Grid, lesson.Technique, err)
			}
		})
	}
}

func TestTopicsAreFoundByNameAndByID(t *testing.T) {
	for _, technique := range generator.Techniques() {
		if topic, _ := FindTopic(technique.Slug()); topic.technique != technique {
			t.Errorf("%v finds %q", technique, topic.name)
		}
	}
	all := fitted(t, TopicList(""))
	for _, topic := range topics {
		byName, _ := FindTopic(topic.name)
		byID, _ := TopicWithID(topic.id)
		if byName != topic || byID != topic || !slices.Contains(SuggestTopics(topic.name), topic.name) || !strings.Contains(all, topic.name) {
			t.Errorf("%s is not found, suggested or listed", topic.name)
		}
	}
	for typed, want := range map[string]string{
		"xwing": "X-Wing", " Naked triples ": "Naked Triplet", "pencil": "Pencil marks", "PencilMarks": "Pencil marks", "sword": "Swordfish",
		"Unique Rectangle type 2": "Unique Rectangle", "direct claiming": "Claiming", "wing": "", "": "", "?": "", "zebra": "",
		"pointing pair": "Pointing", "Pointing triples": "Pointing", "box/line reduction": "Claiming", "Y-Wing": "XY-Wing",
		"skyscraper": "Turbot Fish", "2-string kite": "Turbot Fish", "naked quadruple": "Naked Quad", "cross-hatching": "Scanning",
	} {
		if topic, _ := FindTopic(typed); topic.name != want {
			t.Errorf("%q finds %q, want %q", typed, topic.name, want)
		}
	}
	if got := len(SuggestTopics("")); got != MaxSuggestions {
		t.Errorf("an empty option has %d suggestions", got)
	}
}
