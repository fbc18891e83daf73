package learn

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/technique"
)

func TestTopicsAreFoundByNameAndByID(t *testing.T) {
	for i, id := range technique.All() {
		if topic, _ := Find(id.Slug()); topic != All()[len(waysOfWorking)+i] || topic.Technique != id {
			t.Errorf("%v finds %q, or is out of order", id, topic.Slug)
		}
	}
	for i, topic := range All() {
		if topic.Lesson() != coach.AllLessons()[i] {
			t.Errorf("%s is not in its place on the course", topic.Slug)
		}
		name := words.English.Tell(topic)
		byName, _ := Find(name)
		byID, _ := WithID(topic.ID)
		bySlug, _ := WithSlug(topic.Slug)
		if byName != topic || byID != topic || bySlug != topic || topic.ID == 0 || !slices.Contains(Matching(name), topic) {
			t.Errorf("%s is not found or suggested", name)
		}
	}
	for typed, want := range map[string]string{
		"xwing": "x-wing", " Naked triples ": "naked-triplet", "pencil": "pencil-marks", "PencilMarks": "pencil-marks", "sky": "skyscraper",
		"Unique Loop type 2": "unique-loop", "direct claiming": "claiming", "wing": "", "": "", "?": "", "zebra": "",
		"pointing pair": "pointing", "Pointing triples": "pointing", "box/line reduction": "claiming", "Y-Wing": "xy-wing",
		"UR": "unique-rectangle", "w wing": "w-wing", "aic": "aic", "coloring": "simple-colouring", "locked candidates": "pointing",
		"2-string kite": "2-string-kite", "naked quadruple": "naked-quad", "cross-hatching": "scanning",
		"Full House": "full-house", "full": "full-house", "last digit": "full-house",
		"Killer Sudoku": "killer", "mini killer": "killer", "6x6": "mini", "anti-knight": "knight", "German whispers": "whispers", "arrows": "arrow",
		"rule of 45": "rule-of-45", "45": "rule-of-45", "sandwich": "sandwich-filling", "little killer": "diagonal-sum", "search": "trial", "x": "", "classic": "",
	} {
		if topic, _ := Find(typed); topic.Slug != want {
			t.Errorf("%q finds %q, want %q", typed, topic.Slug, want)
		}
	}
}

func TestEveryTopicsWordsAreInTheCatalogue(t *testing.T) {
	pseudo := wordstest.Pseudo()
	for _, topic := range All() {
		if loose := wordstest.Bypassing(pseudo.Tell(PracticeName(topic.Slug)) + " " + pseudo.Tell(topic.About())); loose != nil {
			t.Errorf("%s has %q", topic.Slug, loose)
		}
	}
}

func TestEveryTechniqueOfAVariantLeadsToALesson(t *testing.T) {
	for _, id := range technique.OfVariants() {
		if topic, ok := Find(words.English.Tell(id)); !ok || topic.Lesson() != coach.LessonOn(id) {
			t.Errorf("%v finds %q", id, topic.Slug)
		}
	}
	if next, ok := on(technique.NestedChains).Next(); ok {
		t.Errorf("the classic lessons lead on to %s", next.Slug)
	}
}
