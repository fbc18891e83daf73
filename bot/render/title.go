package render

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"

	"github.com/sudokubot/sudokubot/engine/phrase"
)

// longestTitle is how many characters stay legible in the two lines of a page's heading.
const longestTitle = 150

// CheckTitle says why a booklet's title cannot be printed, or returns nil.
func CheckTitle(title string) error {
	if !utf8.ValidString(title) || strings.ContainsRune(title, utf8.RuneError) {
		return phrase.Of("booklet.title-not-utf8")
	}
	title = tidyTitle(title)
	if length := utf8.RuneCountInString(title); length > longestTitle {
		return phrase.Of("booklet.title-too-long", "Count", length, "Most", longestTitle)
	}
	font, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		return fmt.Errorf("reading the font: %w", err)
	}
	for _, symbol := range title {
		if glyph, err := font.GlyphIndex(nil, symbol); err != nil || glyph == 0 || unicode.IsControl(symbol) {
			return phrase.Of("booklet.title-not-in-font", "Character", fmt.Sprintf("%#U", symbol))
		}
	}
	return nil
}

// tidyTitle drops what is invisible, joins accents to their letters, and leaves one space between words.
func tidyTitle(title string) string {
	return strings.Join(strings.Fields(visible(title)), " ")
}

// halves breaks a line at the space nearest its middle or, if none is near, at the middle itself.
func halves(line string) (first, second string) {
	symbols := []rune(line)
	middle := len(symbols) / 2
	for distance := range middle / 2 {
		for _, at := range []int{middle + distance, middle - distance} {
			if symbols[at] == ' ' {
				return string(symbols[:at]), string(symbols[at+1:])
			}
		}
	}
	return string(symbols[:middle]), string(symbols[middle:])
}

// wrap breaks text into lines of some width, between words unless one is wider than that.
func wrap(text string, room float64, width func(string) float64) (lines []string) {
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && width(lines[last]+" "+word) <= room {
			lines[last] += " " + word
			continue
		}
		start := 0
		for end, symbol := range word {
			if end > start && width(word[start:end]+string(symbol)) > room {
				lines, start = append(lines, word[start:end]), end
			}
		}
		lines = append(lines, word[start:])
	}
	return lines
}
