package words

import (
	"strings"

	"golang.org/x/text/language"
)

// Languages are those that have a catalogue, with English first. Buttons carry their places, so a new one goes last.
var Languages = []language.Tag{language.English, language.German, language.Spanish, language.French, language.BrazilianPortuguese, language.Japanese}

// speakers are by language, whatever the region: Portugal is better served by Brazil's words than by English.
var speakers = func() map[string]*Speaker {
	all := map[string]*Speaker{"en": English}
	for _, tag := range Languages[1:] {
		all[withoutRegion(tag.String())] = New(tag, nil)
	}
	return all
}()

func withoutRegion(locale string) string {
	name, _, _ := strings.Cut(strings.ToLower(locale), "-")
	return name
}

// Has reports whether there is a catalogue for a locale such as "es-419".
func Has(locale string) bool { return speakers[withoutRegion(locale)] != nil }

// For returns the speaker of a locale. English, and any language that has no catalogue, is left to s.
func (s *Speaker) For(locale string) *Speaker {
	if found := speakers[withoutRegion(locale)]; found != nil && found != English {
		return found
	}
	return s
}

// Accepting is For the most wanted language of an Accept-Language header that has a catalogue.
func (s *Speaker) Accepting(header string) *Speaker {
	wanted, _, _ := language.ParseAcceptLanguage(header) // one that is malformed wants nothing
	for _, tag := range wanted {
		if Has(tag.String()) {
			return s.For(tag.String())
		}
	}
	return s
}

// NameOf returns what the language of a locale calls itself, without loading its whole catalogue.
func NameOf(locale string) string {
	for _, m := range area("language", English.For(locale).Language) {
		if m.ID == "language.name" {
			return m.Other
		}
	}
	return locale
}
