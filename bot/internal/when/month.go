package when

import (
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"
)

// ParseMonth reads "2027-03", "3/2027", "March 2027" or "mar". The year is 0 if none was given.
func ParseMonth(text string) (year int, month time.Month, ok bool) {
	words := strings.FieldsFunc(width.Narrow.String(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	for _, name := range []string{"1", "Jan", "January"} {
		for _, layout := range []string{name, name + " 2006", "2006 " + name} {
			if t, err := time.Parse(layout, strings.Join(words, " ")); err == nil {
				return t.Year(), t.Month(), true
			}
		}
	}
	return 0, 0, false
}
