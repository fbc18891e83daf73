package render

import (
	"strings"
	"unicode"
)

// A line of Japanese may break between any two characters, but not before the first of these or after the second.
const (
	neverFirst = "、。，．・：；？！）」』】〉》〕ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)"
	neverLast  = "（「『【〈《〔("
)

func setsSolid(r rune) bool {
	return r > unicode.MaxLatin1 && (unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune(neverFirst+neverLast, r))
}

// unbreakable splits text wherever a line may end. A piece that followed a space starts with one.
func unbreakable(text string) (pieces []string) {
	const noBreakSpace = '\u00a0'
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) && r != noBreakSpace }) {
		piece, before := " ", ' '
		for _, r := range word {
			if piece != " " && (setsSolid(before) || setsSolid(r)) && !strings.ContainsRune(neverFirst, r) && !strings.ContainsRune(neverLast, before) {
				pieces, piece = append(pieces, piece), ""
			}
			piece, before = piece+string(r), r
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// wrap breaks text into lines of some width, and within a word only if that is wider.
func wrap(text string, room float64, width func(string) float64) (lines []string) {
	for _, piece := range unbreakable(text) {
		if last := len(lines) - 1; last >= 0 && width(lines[last]+piece) <= room {
			lines[last] += piece
			continue
		}
		word, start := strings.TrimPrefix(piece, " "), 0
		for end, symbol := range word {
			if end > start && width(word[start:end]+string(symbol)) > room {
				lines, start = append(lines, word[start:end]), end
			}
		}
		lines = append(lines, word[start:])
	}
	return lines
}
