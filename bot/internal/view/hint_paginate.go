package view

import (
	"strings"
	"unicode/utf8"
)

// pageBytes keeps a page to about a screen of a phone, and within Discord's limit even if all of it is escaped.
const pageBytes = 900

// paginate splits text into parts of at most limit bytes, at a line's or a sentence's end where it can.
func paginate(text string, limit int) (parts []string) {
	for len(text) > limit {
		cut := limit
		for !utf8.RuneStart(text[cut]) {
			cut--
		}
		for _, gap := range []string{"\n", ". ", "。", " ", "、"} {
			if i := strings.LastIndex(text[:limit], gap); i >= limit/2 {
				cut = i + len(gap)
				break
			}
		}
		parts, text = append(parts, strings.TrimSpace(text[:cut])), strings.TrimSpace(text[cut:])
	}
	return append(parts, text)
}
