package words

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Speaker puts phrases into one language, as plain text. It is safe for concurrent use.
type Speaker struct {
	Language language.Tag
	load     func() *loaded
	style    Style
}

// Style writes the values that a front end has its own way of showing, such as emphasis and users' text, and reports whether it did.
type Style func(s *Speaker, value any) (string, bool)

// Styled returns a speaker of the same language that offers each value to a style first.
func (s *Speaker) Styled(style Style) *Speaker { return &Speaker{s.Language, s.load, style} }

// Say returns a sentence. The arguments are those of phrase.Of. It panics if the code or an argument is missing.
func (s *Speaker) Say(code phrase.Code, args ...any) string {
	if code == "" {
		return ""
	}
	data := &arguments{s, args}
	config := i18n.LocalizeConfig{MessageID: string(code), TemplateParser: placeholders{}, TemplateData: data}
	if count, counted := data.find("Count"); counted {
		config.PluralCount = s.Tell(count)
	}
	// A message that lacks the count's plural form gives its other one, with an error.
	text, err := s.load().localizer.Localize(&config)
	if text == "" && err != nil {
		panic(err)
	}
	return text
}

// Tell puts into words any value that may be an argument of a phrase.
func (s *Speaker) Tell(value any) string {
	if s.style != nil {
		if text, ok := s.style(s, value); ok {
			return text
		}
	}
	switch v := value.(type) {
	case string:
		return v
	case phrase.Strong:
		return s.Tell(v.Value)
	case phrase.Phraser:
		p := v.Phrase()
		return s.Say(p.Code, p.Args...)
	case capitalised:
		return capitalise(s.Tell(v.phrase))
	case phrase.Text:
		return s.text(v)
	case phrase.List:
		return s.list(v)
	case phrase.Ordinal:
		return s.Say(ordinals[plural.Ordinal.MatchPlural(s.Language, int(v), 0, 0, 0, 0)], "Number", int(v))
	case time.Duration:
		return s.duration(v)
	}
	return fmt.Sprint(value)
}

// ordinals are by CLDR's category, since go-i18n knows only those of cardinals.
var ordinals = map[plural.Form]phrase.Code{
	plural.Zero: "ordinal.if-zero", plural.One: "ordinal.if-one", plural.Two: "ordinal.if-two",
	plural.Few: "ordinal.if-few", plural.Many: "ordinal.if-many", plural.Other: "ordinal.otherwise",
}

func (s *Speaker) text(sentences phrase.Text) string {
	lines := []string{""}
	for _, p := range sentences {
		switch line := &lines[len(lines)-1]; {
		case p.Code == phrase.Break.Code:
			lines = append(lines, "")
		case *line == "":
			*line = s.Tell(p)
		case p.Code != "":
			*line = s.Say("list.sentences", "First", *line, "Second", p)
		}
	}
	return strings.Join(lines, "\n")
}

func (s *Speaker) list(l phrase.List) (text string) {
	for i, item := range l.Items {
		switch i {
		case 0:
			text = s.Tell(item)
		case len(l.Items) - 1:
			text = s.Say(l.Last, "First", text, "Second", item)
		default:
			text = s.Say(l.Rest, "First", text, "Second", item)
		}
	}
	return text
}

func (s *Speaker) duration(d time.Duration) string {
	hours, minutes, seconds := int(d.Hours()), int(d.Minutes())%60, int(d.Seconds())%60
	switch {
	case hours > 0:
		return s.Say("duration.hours", "Hours", hours, "Minutes", fmt.Sprintf("%02d", minutes), "Seconds", fmt.Sprintf("%02d", seconds))
	case minutes == 0:
		return s.Say("duration.seconds", "Seconds", seconds)
	case seconds == 0:
		return s.Say("duration.minutes", "Minutes", minutes)
	}
	return s.Say("duration.minutes-seconds", "Minutes", minutes, "Seconds", fmt.Sprintf("%02d", seconds))
}

// Forms returns the templates whose codes have one of the prefixes, by plural category, for a page to fill in.
func (s *Speaker) Forms(prefixes ...string) map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, m := range s.load().messages {
		if !strings.Contains(m.ID, formMark) && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(m.ID, prefix) }) {
			all[m.ID] = map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
			maps.DeleteFunc(all[m.ID], func(_, form string) bool { return form == "" })
		}
	}
	return all
}
