package words

import (
	"fmt"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// placeholders is go-i18n's parser for messages that hold nothing but {{.Name}}. Its own, text/template, would double the time of a long route.
type placeholders struct{}

func (placeholders) Cacheable() bool { return true }

func (placeholders) Parse(message, _, _ string) (template.ParsedTemplate, error) {
	return pieces(strings.Split(strings.ReplaceAll(message, "}}", "{{."), "{{.")), nil
}

// pieces are text and the names of arguments by turns.
type pieces []string

// arguments are a phrase's, with the speaker that tells them.
type arguments struct {
	speaker *Speaker
	args    []any
}

func (a *arguments) find(name string) (any, bool) {
	for i := 0; i < len(a.args); i += 2 {
		if a.args[i] == name {
			return a.args[i+1], true
		}
	}
	return nil, false
}

func (p pieces) Execute(data any) (string, error) {
	a, _ := data.(*arguments)
	filled := append(make([]string, 0, 16), p...)
	for i := 1; i < len(p); i += 2 {
		name, form, _ := strings.Cut(p[i], formMark)
		value, found := a.find(name)
		if !found {
			return "", fmt.Errorf("%q lacks the argument %s", p, p[i])
		}
		filled[i] = a.speaker.Tell(a.speaker.inForm(value, form))
	}
	return strings.Join(filled, ""), nil
}
