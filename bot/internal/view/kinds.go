package view

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// SuggestKinds lists what to type for each kind that has all the words typed so far.
func (w Writer) SuggestKinds(typed string) (names Suggestions) {
	parts := strings.Fields(strings.ReplaceAll(strings.ToLower(typed), "-", " "))
	meant, err := generator.ParseKind(typed)
	spelling := func(kind generator.Kind) string { return strings.ReplaceAll(kind.String(), "-", " ") }
	inEnglish := slices.DeleteFunc(generator.Kinds(), func(kind generator.Kind) bool {
		return (err != nil || kind != meant) && slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(spelling(kind), part) })
	})
	for _, kind := range like(w, typed, generator.Kinds(), inEnglish) {
		if w.Language == words.English.Language {
			names = append(names, spelling(kind))
		} else {
			names = append(names, w.plain.Tell(kind))
		}
	}
	return names
}

// SuggestRotas is SuggestKinds for the last of a list.
func (w Writer) SuggestRotas(typed string) (names Suggestions) {
	const longestChoice = 100
	typed = strings.NewReplacer("、", ",", "，", ",").Replace(typed)
	last := strings.LastIndex(typed, ",") + 1
	if strings.HasPrefix(game.Rotating, strings.ToLower(strings.TrimSpace(typed))) {
		names = append(names, game.Rotating)
	}
	for _, kind := range w.SuggestKinds(typed[last:]) {
		if name := strings.TrimSpace(typed[:last] + " " + kind); utf8.RuneCountInString(name) <= longestChoice {
			names = append(names, name)
		}
	}
	return names
}

func kindOf(v game.Variety) phrase.Phrase {
	if v == game.Classic {
		return phrase.Of("variety.classic")
	}
	return tell.Variety(v)
}

// rotaLine is a setting. It is empty for a track of classic puzzles.
func (w Writer) rotaLine(t game.Track, now time.Time) string {
	const week = 7
	var kinds []phrase.Phrase
	for _, v := range t.Rota.Varieties() {
		kinds = append(kinds, kindOf(v))
	}
	next := t.Day(now) + 1
	if due, isDue := t.Due(now); isDue {
		next = due
	}
	setting := phrase.Of("variant.settings.by-turns", "Kinds", phrase.Commas(slices.Values(kinds)), "Next", kindOf(t.Rota.On(next)))
	switch {
	case t.Rota == "":
		return ""
	case len(kinds) == 1:
		setting = kinds[0]
	case len(kinds) == week:
		setting = phrase.Of("variant.settings.by-weekday", "Kinds", phrase.Commas(slices.Values(kinds)))
	}
	return w.labelled("variant.settings.kind", setting)
}

// rotaNotes says how a track's variants differ from what its other settings suggest.
func rotaNotes(t game.Track) (said phrase.Text) {
	highest := engine.Diabolical
	if !slices.ContainsFunc(t.Rota.Varieties(), func(v game.Variety) bool { return v != game.Classic }) {
		return nil
	}
	for _, v := range t.Rota.Varieties() {
		highest = min(highest, slices.Max(v.Kind().Levels()))
	}
	said = phrase.Text{phrase.Of("variant.settings.hidden")}
	if t.Level == game.Rising {
		said = append(said, phrase.Of("variant.settings.rises-to", "Highest", highest))
	} else if t.Level > highest {
		said = append(said, phrase.Of("variant.settings.capped", "Level", t.Level, "Highest", highest))
	}
	return said
}
