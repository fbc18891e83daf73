// Package learn holds the topics that /learn explains and that either front end offers to practise.
package learn

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Topic is something that /learn explains.
type Topic struct {
	// ID is what buttons carry, so it never changes.
	ID   int64
	Slug string
	// Technique is what it teaches or, in a topic on how to work, what its example shows.
	Technique technique.ID

	// opening and closing name the paragraphs that it shares with others.
	opening, closing string
	// grid is a point on the way through one of our own puzzles, and ruledOut what earlier steps removed, as "r1c2-34 r5c6-7".
	grid, ruledOut string
	// tour takes their place in a topic on variants.
	tour *func() (hint.Lesson, error)
}

// table has a row for each topic, in the order of learning. A hyphen is an empty field.
//
//go:embed topics.tsv
var table string

// All returns the topics in an order to learn them, those on variants last. The caller must not change them.
var All = sync.OnceValue(func() (all []Topic) {
	_, rows, _ := strings.Cut(table, "\n")
	for row := range strings.Lines(rows) {
		fields := append(strings.Split(strings.TrimSpace(row), "\t"), "")
		field := func(i int) string { return strings.TrimPrefix(fields[i], "-") }
		t := Topic{Slug: field(0), opening: field(3), closing: field(4), grid: field(5), ruledOut: field(6)}
		t.ID, _ = strconv.ParseInt(field(1), 10, 64) // the table is compiled in
		t.Technique, _ = technique.Parse(cmp.Or(field(2), t.Slug))
		all = append(all, t)
	}
	return append(all, variantTopics()...)
})

// Phrase returns the topic's name.
func (t Topic) Phrase() phrase.Phrase { return t.Lesson().Phrase() }

// Lesson returns the topic's place on the course.
func (t Topic) Lesson() coach.Lesson { return coach.Lesson(t.Slug) }

// Next returns the topic to learn after this one. Classic Sudoku does not lead on to variants.
func (t Topic) Next() (Topic, bool) {
	if next := slices.Index(All(), t) + 1; next < len(All()) && All()[next].Lesson().Variant() == t.Lesson().Variant() {
		return All()[next], true
	}
	return Topic{}, false
}

// Practice describes the topic's practice boards. That of the pencil marks leaves them for the player to make.
func (t Topic) Practice() play.Practice {
	return play.Practice{Lesson: t.Slug, Technique: t.Technique, Pencilled: t.Lesson().Technique() >= technique.Pointing}
}

// PracticeName heads the practice board that has a title. One whose topic has gone keeps the title itself.
func PracticeName(title string) phrase.Phrase {
	if t, ok := WithSlug(title); ok {
		return phrase.Of("topic.practice", "Topic", t)
	}
	return phrase.Of("topic.untitled", "Title", title)
}

// Example returns the position that a classic topic walks through, with pencil marks if its technique works on them.
func (t Topic) Example() game.Position {
	grid, err := engine.ParseGrid(t.grid)
	if err != nil {
		panic(err) // The positions are compiled in.
	}
	if t.Technique < technique.Pointing {
		return game.Position{Grid: grid}
	}
	marks := grid.Candidates()
	for removal := range strings.FieldsSeq(t.ruledOut) {
		cell := engine.CellAt(int(removal[1]-'1'), int(removal[3]-'1'))
		for _, digit := range removal[len("r1c1-"):] {
			marks[cell] &^= engine.Digit(digit - '0').Set()
		}
	}
	return game.Position{Grid: grid, Marks: &marks}
}
