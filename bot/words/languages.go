package words

import "golang.org/x/text/language"

// Languages are those that have a catalogue, with English first.
var Languages = []language.Tag{language.English, language.German, language.Spanish, language.French, language.BrazilianPortuguese, language.Japanese}
