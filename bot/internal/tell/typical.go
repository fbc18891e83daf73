package tell

import (
	"time"

	"github.com/sudokubot/sudokubot/engine/coach/typical"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Typical is "about 8 minutes", or nothing if the time is unknown.
func Typical(t typical.Time) phrase.Phrase {
	minutes := int(max(1, t.Round(time.Minute).Minutes()))
	switch {
	case t.Duration == 0:
		return phrase.Phrase{}
	case t.AtLeast:
		return phrase.Of("typical.at-least", "Count", minutes)
	}
	return phrase.Of("typical.about", "Count", minutes)
}
