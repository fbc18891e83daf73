package format

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
)

// sudokuWiki is two characters a cell, in a link or alone. The newer kind has a header: a letter for
// the rules, the size, and "B". The page of a link may name a variant too.
var sudokuWiki = format{
	clue: func(text string) bool {
		return containing("9B", "bd=")(text) || hasRun(text, 2*engine.CellCount, func(b byte) bool { return isDigit(b) || b >= 'a' && b <= 'v' })
	},
	signature: Pattern(`(?i:sudokuwiki\.org/(\w*)[\w.]*\?(?:[\w=]*&)*bd=)([A-Z]9B)?([0-9a-z]*)|\b([A-Z]9B)([0-9a-z]{60,})|\b([0-9a-v]{162})\b`),
	read:      readSudokuWiki,
}

var sudokuWikiRules = map[byte]string{'X': "diagonal", 'J': "jigsaw", 'W': "windoku"}

func readSudokuWiki(match []string) (Item, bool) {
	page, header, cells := match[1], match[2]+match[4], match[3]+match[5]+match[6]
	switch {
	case variantName(page) != unknownVariant:
		return unreadVariant(page)
	case header != "" && header[0] != 'S':
		return unreadVariant(sudokuWikiRules[header[0]])
	case header == "" && (len(cells) < engine.CellCount+side || strings.Trim(cells, "0123456789") == ""):
		// That is a character a cell.
		return Item{}, false
	}
	base, writeCell := 32, writeFlaggedMask
	if header != "" {
		base, writeCell = 36, writeOffsetValue
	}
	var g Game
	ok := len(cells) == 2*engine.CellCount
	for c := 0; ok && c < engine.CellCount; c++ {
		n, err := strconv.ParseUint(cells[2*c:2*c+2], base, 16)
		ok = err == nil && writeCell(&g, c, engine.Digits(n))
	}
	switch {
	case ok:
		return Item{Game: &g}, true
	case match[6] != "":
		return Item{}, false
	}
	return damaged("SudokuWiki", aString)
}

// writeOffsetValue reads 1 to 9 as a given, 10 to 18 as an entry, and the rest as a mask of marks.
func writeOffsetValue(g *Game, c int, n engine.Digits) bool {
	switch {
	case n <= side:
		g.Givens[c] = engine.Digit(n)
	case n <= 2*side:
		g.Entries[c] = engine.Digit(n - side)
	default:
		g.Marks[c] = n - 2*side
	}
	return g.Marks[c] <= engine.AllDigits
}

// writeFlaggedMask reads a mask of digits, above a bit that marks a given.
func writeFlaggedMask(g *Game, c int, n engine.Digits) bool {
	switch digits, given := n>>1, n&1 == 1; {
	case digits.Count() != 1:
		g.Marks[c] = digits
		return !given
	case given:
		g.Givens[c] = digits.First()
	default:
		g.Entries[c] = digits.First()
	}
	return true
}
