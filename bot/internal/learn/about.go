package learn

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Term is a word that a lesson defines or stresses, which a front end may set in italics.
type Term phrase.Code

// Phrase returns the word.
func (t Term) Phrase() phrase.Phrase { return phrase.Of("topic.term." + phrase.Code(t)) }

// Sign is a piece of notation, which a front end may set as code.
type Sign string

// terms are the arguments that any lesson may use.
var terms = []any{
	"Pencil",
	phrase.Strong{Value: phrase.Of("topic.pencil-button")},
	"StrongSign", Sign("="), "WeakSign", Sign("-"),
	"AlmostLockedSet", Term("almost-locked-set"), "AlternatingInferenceChain", Term("alternating-inference-chain"), "Base", Term("base"),
	"BivalueUniversalGrave", Term("bivalue-universal-grave"), "Candidates", Term("candidates"), "Every", Term("every"),
	"Fins", Term("fins"), "Pair", Term("pair"), "Petal", Term("petal"),
	"Pivot", Term("pivot"), "Roofs", Term("roofs"), "See", Term("see"),
	"Stem", Term("stem"), "StrongLink", Term("strong-link"), "WeakLink", Term("weak-link"),
	"Wing", Term("wing"),
}

// inlineOpening is the one opening that is a sentence, and not a paragraph.
const inlineOpening = "sees"

// About explains the topic.
func (t Topic) About() (text phrase.Text) {
	if t.opening != "" {
		text = append(text, phrase.Of("topic.opening."+phrase.Code(t.opening), terms...))
		if t.opening != inlineOpening {
			text = append(text, phrase.Break, phrase.Break)
		}
	}
	text = append(text, phrase.Of("topic.about."+phrase.Code(t.Slug), terms...))
	if t.closing != "" {
		text = append(text, phrase.Break, phrase.Break, phrase.Of("topic.closing."+phrase.Code(t.closing), terms...))
	}
	return text
}

// Pages suits those of the topic's example, which comes from hint.Demonstrate, to the topic.
func (t Topic) Pages(example hint.Lesson) []hint.Page {
	pages := slices.Clone(example.Pages)
	for i := range pages {
		pages[i].Grade = hint.Move // Nothing is held back here.
		if i == 0 || t.Lesson() == coach.FullHouse {
			pages[i].Title = t.Phrase()
		}
	}
	if opening := &pages[0]; t.Lesson() == coach.PencilMarks {
		opening.Text, opening.Marks, opening.Rating = phrase.Text{phrase.Of("topic.all-marked")}, engine.Marks{}, 0
	}
	return pages
}
