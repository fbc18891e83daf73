package view

import (
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/when"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
)

func inEachLanguage(t *testing.T, test func(*testing.T, Writer)) {
	for _, tag := range words.Languages {
		t.Run(tag.String(), func(t *testing.T) { test(t, NewWriter(words.English.For(tag.String()))) })
	}
}

func checkLimits(t *testing.T, reply Reply) {
	t.Helper()
	fit := func(text string, limit int) {
		if utf8.RuneCountInString(text) > limit {
			t.Errorf("this is over %d characters: %q", limit, text)
		}
	}
	switch reply := reply.(type) {
	case Suggestions:
		for _, name := range reply {
			fit(name, 100)
		}
	case Form:
		fit(reply.Title, 45)
		fit(reply.Fields[0].Label, 45)
		fit(reply.Fields[0].Placeholder, 100)
	case Message:
		for _, m := range []Message{reply, reply.WithoutFiles()} {
			if fit(m.Content, 2000); len(m.Embeds) > 0 {
				fitted(t, m)
			}
		}
		for _, b := range slices.Concat(reply.Rows...) {
			fit(b.Label, 80)
		}
	}
}

func TestEverySampleAndLessonFitsInEveryLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws each picture six times")
	}
	topics := learn.All()[:len(coach.Lessons())]
	examples := make([]hint.Lesson, len(topics))
	for i, topic := range topics {
		var err error
		if examples[i], err = hint.Demonstrate(t.Context(), solvedLine(t, topic.Example().Grid.String()), topic.Example().Marks, topic.Technique); err != nil {
			t.Fatal(err)
		}
	}
	inEachLanguage(t, func(t *testing.T, w Writer) {
		for _, reply := range slices.Concat(postSamples(t, w), trackSamples(w), gameSamples(t, w), hintSamples(t, w), []Reply{w.TopicList("")}) {
			checkLimits(t, reply)
		}
		for i, topic := range topics {
			checkLimits(t, w.TopicPage(topic, examples[i], 0))
		}
	})
}

func TestEveryNameThatIsShownCanBeTypedAndSoCanItsEnglish(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, w Writer) {
		for _, topic := range learn.All() {
			for _, typed := range []string{w.Tell(topic), english.Tell(topic)} {
				if found, _ := learn.Find(w.TechniqueInEnglish(typed)); found.ID != topic.ID || !slices.Contains(w.SuggestTopics(typed), w.Tell(topic)) {
					t.Errorf("%q finds %q, and suggests %q", typed, found.Slug, w.SuggestTopics(typed))
				}
			}
		}
		for _, id := range technique.All() {
			for _, typed := range []string{w.Tell(id), english.Tell(id)} {
				if found, _ := technique.Parse(w.TechniqueInEnglish(typed)); found != id || !slices.Contains(w.SuggestTechniques(typed), w.Tell(id)) {
					t.Errorf("%q finds %v, and suggests %q", typed, found, w.SuggestTechniques(typed))
				}
			}
		}
		for _, kind := range generator.Kinds() {
			for _, typed := range []string{w.Tell(kind), kind.String()} {
				if found, err := generator.ParseKind(w.KindsInEnglish(typed)); found != kind || err != nil || len(w.SuggestKinds(typed)) == 0 {
					t.Errorf("%q finds %v, %v", typed, found, err)
				}
			}
		}
		for season, count := game.SeasonOf(sampleDay), 0; count < 12; season, count = season.Next(), count+1 {
			first := season.First().Date()
			for _, typed := range []string{w.SeasonName(season), first.Format("January 2006"), first.Format("2006-01")} {
				if year, month, _ := when.ParseMonth(w.SeasonInEnglish(typed)); year != first.Year() || month != first.Month() {
					t.Errorf("%q is read as %v %d", typed, month, year)
				}
			}
		}
	})
}

func TestASpoilerIsThePageThatItsPosterSaw(t *testing.T) {
	topic, _ := learn.WithSlug("dynamic-chains")
	lesson, err := hint.Demonstrate(t.Context(), solvedLine(t, topic.Example().Grid.String()), topic.Example().Marks, topic.Technique)
	if err != nil {
		t.Fatal(err)
	}
	inEachLanguage(t, func(t *testing.T, w Writer) {
		for number, seen := range w.LessonPages(lesson) {
			if posted := english.AskedBy(w).pageAsAsked(lesson, number); posted.page.Grade != seen.page.Grade || posted.step != english.Tell(seen.page.Title) {
				t.Errorf("page %d, %q, is posted as %q", number, seen.title, posted.title)
			}
		}
	})
}
