package wordstest

import (
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/bot/words"
)

// Longest is Pseudo with each message from whichever language makes it longest, so that what fits in it fits in all.
func Longest() *words.Speaker {
	longest := map[string]*i18n.Message{}
	length := func(m *i18n.Message) int { return max(utf8.RuneCountInString(m.One), utf8.RuneCountInString(m.Other)) }
	for _, tag := range words.Languages {
		for _, m := range words.Catalogue(tag) {
			if other := longest[m.ID]; other == nil || length(m) > length(other) {
				longest[m.ID] = m
			}
		}
	}
	for _, m := range longest {
		m.One, m.Other = Garble(m.One), Garble(m.Other)
	}
	return words.New(language.MustParse("en-XB"), slices.Collect(maps.Values(longest)))
}
