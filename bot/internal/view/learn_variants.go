package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// ActionVariantLessons offers the lesson on each kind of puzzle. It takes no arguments.
const ActionVariantLessons Action = "variantlessons"

// VariantLessons has a button for each kind.
func (w Writer) VariantLessons() Message {
	const inRow = 3
	m := w.card(phrase.Of("topic.variants.title"), neutralColour, phrase.Of("topic.variants.intro"))
	var buttons []discordgo.Button
	for _, l := range coach.KindLessons() {
		buttons = append(buttons, topicButton(w.plain.Tell(l), blue, learn.Of(l)))
	}
	m.Rows = slices.Collect(slices.Chunk(append(buttons, w.button("course.back", grey, ActionCourse)), inRow))
	return m
}

func (w Writer) variantsButton() discordgo.Button {
	return w.button("topic.variants.chapter", grey, ActionVariantLessons)
}
