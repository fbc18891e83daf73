package words_test

import (
	"slices"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

func TestArgumentsTakeTheFormThatASentenceAsksFor(t *testing.T) {
	italian := words.New(language.Italian, []*i18n.Message{
		{ID: "form.in", Other: "in {{.Text}}"},
		{ID: "house.box_in", Other: "nel riquadro {{.Number}}"},
		{ID: "house.row_in", Other: "nella riga {{.Number}}"},
		{ID: "where", Other: "{{.X_in_cap}}; {{.X_in}}; {{.X_cap}}"},
	})
	for want, value := range map[string]any{
		"Nel riquadro 1; nel riquadro 1; Box 1": phrase.Strong{Value: engine.House(0)},
		"In r1c1; in r1c1; r1c1":                engine.Cell(0),
		"Nella riga 1 or in column 1; nella riga 1 or in column 1; Row 1 or column 1": phrase.Or(slices.Values([]engine.House{engine.FirstRow, engine.FirstColumn})),
	} {
		if got := italian.Say("where", "X", value); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
