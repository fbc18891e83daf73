package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/engine/phrase"
)

// A language may ask for an argument in a grammatical form of its own, as in {{.House_of}}. That is the message
// house.box_of where there is one, and otherwise the plain argument, as the Text of the message form.of.
const (
	formMark = "_"
	// capitalForm starts a name with a capital, in any language. It may follow another form.
	capitalForm = "cap"
)

type capitalised struct{ phrase phrase.Phrase }

func capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return strings.Replace(text, text[:size], string(unicode.ToTitle(first)), min(size, 1))
}

func (s *Speaker) inForm(value any, forms string) any {
	if forms == "" {
		return value
	}
	form, others, _ := strings.Cut(forms, formMark)
	switch v := value.(type) {
	case phrase.Strong:
		return phrase.Strong{Value: s.inForm(v.Value, forms)}
	case phrase.List:
		v.Items = slices.Clone(v.Items)
		for i, item := range v.Items {
			if form != capitalForm || i == 0 {
				v.Items[i] = s.inForm(item, form)
			}
		}
		return s.inForm(v, others)
	case phrase.Phraser:
		p := v.Phrase()
		if form == capitalForm {
			return capitalised{p}
		}
		if p.Code += phrase.Code(formMark + form); s.load().messages[p.Code] != nil {
			return s.inForm(p, others)
		}
	}
	if form == capitalForm {
		return value // cells and users' text keep their case
	}
	return s.inForm(phrase.Of(phrase.Code("form."+form), "Text", value), others)
}
