package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// MadeTo adds to a puzzle's post what was asked for, if that is more than a level.
func (m Message) MadeTo(r generator.Request) Message {
	if r.Bare() {
		return m
	}
	symmetry := phrase.Of("chat.wish.symmetry", "Name", r.Symmetry)
	if r.Symmetry == generator.NoSymmetry {
		symmetry = phrase.Of("chat.wish.no-symmetry")
	}
	var wishes []any
	for _, wish := range []struct {
		made bool
		what any
	}{
		{r.Level != 0, r.Level},
		{r.Highest != 0, wishedRatings(r.Lowest, r.Highest)},
		{r.Technique != 0, phrase.Of("chat.wish.hardest", "Technique", r.Technique)},
		{r.Technique == 0 && r.Pattern != 0, phrase.Of("chat.wish.pattern", "Technique", r.Pattern)},
		{r.Most != 0, wishedGivens(r.Fewest, r.Most)},
		{r.Symmetry != 0, symmetry},
		{r.Minimal, phrase.Of("chat.wish.minimal")},
	} {
		if wish.made {
			wishes = append(wishes, wish.what)
		}
	}
	m.addLine(m.w.Say("chat.wish.all", "Label", strong(phrase.Of("chat.wish.label")), "Wishes", m.w.commas(wishes...)))
	return m
}

func wishedRatings(from, to engine.Rating) phrase.Phrase {
	switch to {
	case from:
		return tell.Rating(from)
	case engine.MaxRating:
		return phrase.Of("chat.wish.rating-or-more", "From", from)
	}
	return phrase.Of("chat.level.band", "From", from, "To", to)
}

func wishedGivens(from, to int) phrase.Phrase {
	switch to {
	case from:
		return phrase.Of("chat.fact.givens", "Count", from)
	case engine.CellCount:
		return phrase.Of("chat.wish.givens-or-more", "Count", from)
	}
	return phrase.Of("chat.wish.givens-between", "From", from, "Count", to)
}

// SuggestTechniques lists the techniques that fit what has been typed so far.
func (w Writer) SuggestTechniques(text string) (names Suggestions) {
	for _, id := range like(w, text, technique.All(), technique.Matching(text)) {
		names = append(names, w.Tell(id))
	}
	return names[:min(len(names), MaxSuggestions)]
}
