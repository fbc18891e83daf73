package learn

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Chapter is a run of topics under one heading.
type Chapter struct {
	Name   phrase.Phrase
	Topics []Topic
}

// Chapters divides all the topics, in their order.
func Chapters() (chapters []Chapter) {
	rest := All()
	for _, c := range []struct {
		name phrase.Code
		last Topic
	}{
		{"topic.chapter.basics", on(technique.HiddenQuad)},
		{"topic.chapter.patterns", on(technique.Swordfish)},
		{"topic.chapter.uniqueness", on(technique.UniqueLoop)},
		{"topic.chapter.fins", on(technique.SashimiJellyfish)},
		{"topic.chapter.chains", on(technique.AICRing)},
		{"topic.chapter.sets", on(technique.ComplexFish)},
		{"topic.chapter.last-resorts", on(technique.NestedChains)},
		{"topic.variants.chapter", Of(coach.LessonOnKind(generator.Knight))},
		{"topic.variants.rarer", on(technique.Trial)},
	} {
		end := slices.Index(rest, c.last) + 1
		chapters, rest = append(chapters, Chapter{phrase.Of(c.name), rest[:end]}), rest[end:]
	}
	return chapters
}
