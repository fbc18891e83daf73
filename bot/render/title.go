package render

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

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
	file := boldWeight.latin
	if boldWeight.needsJapanese(title) {
		file = boldWeight.japanese // a line of a PDF is set in one font
	}
	for _, symbol := range title {
		if !file.has(symbol) || unicode.IsControl(symbol) {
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
