package render

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/bot/words"
)

func TestEveryCharacterOfEveryCatalogueHasAGlyph(t *testing.T) {
	// Emoji and the like are for messages, which Discord and the browser draw.
	drawn := func(r rune) bool {
		return !unicode.In(r, unicode.So, unicode.Cc, unicode.Cf, unicode.Variation_Selector)
	}
	for _, tag := range words.Languages {
		seen := map[rune]bool{}
		for _, m := range words.Catalogue(tag) {
			for _, r := range m.One + m.Other {
				if !seen[r] && drawn(r) && slices.ContainsFunc([]*weight{regularWeight, mediumWeight, boldWeight}, func(w *weight) bool { return !w.latin.has(r) && !w.japanese.has(r) }) {
					t.Errorf("%s in %v has %#U, which a font lacks", m.ID, tag, r)
				}
				seen[r] = true
			}
		}
	}
}

func TestLinesBreakAsTheLanguageAllows(t *testing.T) {
	for text, want := range map[string]string{
		"同じ数字は入りません。「ケージ」の合計は45です。": "同じ数字は入りませ|ん。「ケージ」の合計|は45です。",
		"SE 7.2 の問題を解いてみましょう":       "SE 7.2 の問題|を解いてみましょう",
		"une règle\u00a0: rien":     "une|règle\u00a0:|rien",
		"Extraordinarily so":        "Extraordin|arily so",
	} {
		if got := strings.Join(wrap(text, 10, func(line string) float64 { return float64(utf8.RuneCountInString(line)) }), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLongWordsShrinkToFitACard(t *testing.T) {
	card, err := png.Decode(bytes.NewReader(CardPNG(Card{
		Title: "Tägliches Sudoku Nr. 1234 · Mini-Anti-Springer", Headline: "1 Std. 04 Min. 07 Sek.", Lines: []string{"ヒント3回とチェック2回で12分30秒を加算"},
	})))
	if err != nil {
		t.Fatal(err)
	}
	size := card.Bounds().Max
	for y := 20; y < size.Y; y++ {
		for x := size.X - 12; x < size.X; x++ {
			if card.At(x, y) != card.At(size.X-1, size.Y-1) {
				t.Fatalf("text reaches the edge at %v", image.Pt(x, y))
			}
		}
	}
}

func TestABookletCarriesTheJapaneseFontOnlyIfItNeedsIt(t *testing.T) {
	for title, want := range map[string]bool{"Søndag": false, "日曜日の数独": true} {
		file, err := PDF(words.English, Booklet{Puzzles: printedPuzzles(t, 1), Title: title})
		if got := bytes.Contains(file, []byte("/utf8"+japanesePDFFont)); err != nil || got != want {
			t.Errorf("%s: %v, %v", title, got, err)
		}
	}
}
