// Package when reads times of day and time zones as people type them. Its
// errors are phrases for the person, and quote none of their text.
package when

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

var clockPattern = regexp.MustCompile(`^(\d{1,2})(?: ?[:.h時]? ?(\d\d)(?::00|分)?)? ?(?:([ap])\.? ?(?:m\.?)?|h|o['’]?clock|uhr|horas?|heures?|時)?$`)

// halfFirst is Japanese for am and pm, which come before the time.
var halfFirst = strings.NewReplacer("午前", "a", "午後", "p")

var errNotATime = phrase.Of("when.not-a-time")

// ParseTime reads "9", "9am", "9:30 pm", "21.30", "0900", "noon" and the like.
func ParseTime(text string) (game.TimeOfDay, error) {
	text = strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(text))), " ")
	switch text {
	case "noon", "midday", "12 noon":
		return 12 * 60, nil
	case "midnight", "12 midnight":
		return 0, nil
	}
	if half := halfFirst.Replace(text); half != text {
		text = strings.TrimSuffix(strings.TrimSpace(half[1:]), "時") + half[:1]
	}
	parts := clockPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, errNotATime
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2]) // 0 when left out
	switch half := parts[3]; {
	case minute > 59, hour*60+minute > 24*60, half == "a" && hour > 12, half == "p" && (hour == 0 || hour == 24):
		return 0, errNotATime
	case half == "a":
		hour %= 12
	case half == "p":
		hour = hour%12 + 12
	}
	return game.TimeOfDay(hour%24*60 + minute), nil
}
