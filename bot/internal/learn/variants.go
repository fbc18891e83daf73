package learn

import (
	"context"
	_ "embed"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// variantTable has a row for each of coach.VariantLessons, with one of our own puzzles whose route has all that the lesson Shows.
//
//go:embed variants.tsv
var variantTable string

func variantTopics() (all []Topic) {
	_, rows, _ := strings.Cut(variantTable, "\n")
	for row := range strings.Lines(rows) {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		t := Topic{Slug: fields[0], Technique: coach.Lesson(fields[0]).Shows()[0]}
		t.ID, _ = strconv.ParseInt(fields[1], 10, 64) // the table is compiled in
		t.tour = new(sync.OnceValues(func() (hint.Lesson, error) { return tourOf(t.Lesson(), fields[2], fields[3], fields[4]) }))
		all = append(all, t)
	}
	return all
}

// tourOf takes a moment, and is kept for everyone, so no one caller's leaving may cut it short.
func tourOf(lesson coach.Lesson, givens, solution, rules string) (hint.Lesson, error) {
	var p engine.Puzzle
	var errs [3]error
	p.Givens, errs[0] = engine.ParseLine(givens)
	p.Solution, errs[1] = engine.ParseLine(solution)
	p.Rules, errs[2] = engine.ParseRules(rules)
	if err := errors.Join(errs[:]...); err != nil {
		return hint.Lesson{}, err
	}
	tour, err := hint.Tour(context.Background(), p, lesson.Shows())
	if lesson.Kind() != generator.Classic {
		tour.Pages = slices.Insert(tour.Pages, 0, hint.Page{Grid: p.Givens, Text: phrase.Text{phrase.Of("topic.variants.start")}})
	}
	return tour, err
}

// Demonstrate walks through the topic's example.
func (t Topic) Demonstrate(ctx context.Context, lessons *play.Lessons, c play.Caller) (hint.Lesson, error) {
	if t.tour != nil {
		return (*t.tour)()
	}
	return lessons.Example(ctx, c, t.Example(), t.Technique)
}

// otherNames has what else people call the variants' topics, in letters alone. A rule that is no kind leads to its technique.
var otherNames = map[coach.Lesson][]string{
	"mini": {"6x6"}, "thermo": {"thermometer"}, "whispers": {"germanwhispers"}, "diagonal": {"sudokux"}, "jigsaw": {"irregular"}, "knight": {"antiknight"},
	"cage-combination": {"cages", "combinations"}, "rule-of-45": {"45rule", "ruleof21"}, "innies-and-outies": {"innies", "outies"},
	"marked-cell": {"oddeven", "oddandeven"}, "higher-or-lower": {"minmax", "minimum", "maximum", "fortress"}, "twin-cells": {"palindrome", "clone"},
	"between-bounds": {"betweenline"}, "diagonal-sum": {"littlekiller"}, "equal-sums": {"regionsumline"}, "xv-pair": {"xv"}, "trial": {"search", "bifurcation"},
}

// variantsNamed returns the variants' topics that have such a name.
func variantsNamed(such func(name string) bool) (found []Topic) {
	for _, t := range All() {
		if t.tour != nil && (such(lettersOf(t.Slug)) || slices.ContainsFunc(otherNames[t.Lesson()], such)) {
			found = append(found, t)
		}
	}
	return found
}

// findVariant reads the whole name of a variant's topic, or a kind as /play takes it.
func findVariant(typed string) (Topic, bool) {
	singular := strings.TrimSuffix(lettersOf(typed), "s")
	if named := variantsNamed(func(name string) bool { return strings.TrimSuffix(name, "s") == singular }); named != nil {
		return named[0], true
	}
	kind, err := generator.ParseKind(typed)
	if err != nil || len(singular) < 2 { // "x" is more likely the start of X-Wing
		return Topic{}, false
	}
	return WithSlug(string(coach.LessonOnKind(kind)))
}
