package words

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/engine/phrase"
)

// otherNames ends the code of a message that lists, with commas, what else people call a thing.
const otherNames = formMark + "also"

// Fold drops what people type in different ways: case, width, accents, the kind of kana, spaces and punctuation.
func Fold(text string) string {
	const toKatakana = 'ア' - 'あ'
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'ぁ' && r <= 'ゖ':
			return r + toKatakana
		case unicode.IsLetter(r), unicode.IsDigit(r), r == '+', r == '\u3099', r == '\u309a': // the last two voice a kana
			return r
		}
		return -1
	}, strings.ReplaceAll(strings.ToLower(norm.NFKD.String(text)), "ß", "ss"))
}

// names returns a thing's name and its other names, folded.
func (s *Speaker) names(thing phrase.Phraser) []string {
	names := []string{Fold(s.Tell(thing))}
	if others := s.load().messages[thing.Phrase().Code+otherNames]; others != nil {
		for _, name := range strings.FieldsFunc(others.Other, func(r rune) bool { return r == ',' || r == '、' }) {
			names = append(names, Fold(name))
		}
	}
	return names
}

// Named returns the thing that has a typed name in a speaker's language. A shown name comes before another thing's other name.
func Named[T phrase.Phraser](s *Speaker, typed string, among []T) (found T, ok bool) {
	typed = Fold(typed)
	for _, thing := range among {
		if at := slices.Index(s.names(thing), typed); at == 0 {
			return thing, true
		} else if at > 0 && !ok {
			found, ok = thing, true
		}
	}
	return found, ok
}

// Like returns the things with a name that holds each word typed so far. Those with a name that starts so come first.
func Like[T phrase.Phraser](s *Speaker, typed string, among []T) []T {
	var starting, holding []T
	start, parts := Fold(typed), strings.Fields(typed)
	for _, thing := range among {
		names := s.names(thing)
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, start) }) {
			starting = append(starting, thing)
		} else if slices.ContainsFunc(names, func(name string) bool {
			return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(name, Fold(part)) })
		}) {
			holding = append(holding, thing)
		}
	}
	return append(starting, holding...)
}
