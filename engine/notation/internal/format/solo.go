package format

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/engine"
)

// solo is a game ID of Simon Tatham's Solo, alone or in a link: "3x3:a2c8b5e3_2b…". Its parameters are the boxes'
// height and width and letters for rules, symmetry and level. A "#" in place of the colon begins a random seed.
var solo = format{
	clue: mayHoldSoloID,
	signature: Pattern(`(?:(?:sgtatham/puzzles/\w+/(\w+)|\b(solo))\.html#(\d{1,2})(?:x(\d{1,2}))?|#?\b(\d{1,2})(?:x(\d{1,2})|(j)))` +
		`([a-z][a-z0-9]{0,9})?(?:(:)(\w+)((?:,\w+)*)|(?:#|%23)\w{10,})`),
	read: readSolo,
}

func mayHoldSoloID(text string) bool {
	for i := 1; i < len(text); i++ {
		if (text[i] == 'x' || text[i] == 'j') && isDigit(text[i-1]) || text[i] == '#' && text[i-1] == 'l' {
			return true
		}
	}
	return false
}

func readSolo(match []string) (Item, bool) {
	page, letters, isSeed, cells, rest := match[1]+match[2], match[7]+match[8], match[9] == "", match[10], match[11]
	height, _ := strconv.Atoi(match[3] + match[5])
	width, _ := strconv.Atoi(match[4] + match[6])
	// A jigsaw states its size, and square boxes may state one side.
	size := height * cmp.Or(width, height)
	if width == 0 && strings.Contains(letters, "j") {
		size = height
	}
	classic := height == 3 && size == side && !strings.ContainsAny(letters, "xjk")
	const largest = 36
	switch {
	case page != "" && page != "solo":
		return refused(CauseVariant, "paste.other-tatham-puzzle")
	case page == "" && (size > largest || !isSeed && !looksLikeSoloCells(cells+rest) && (classic || !fitsSolo(size, cells))):
		// That is a label, such as "9x9:", before something else.
		return Item{}, false
	case size < engine.SmallestSize || size > side:
		return outOfSize(size)
	case isSeed:
		return unread("paste.unread.solo-seed")
	case !classic:
		return readSoloVariant(size, height, letters, strings.Split(cells+rest, ","))
	}
	givens, ok := expandRuns(strings.ReplaceAll(cells, "_", ""), 'a')
	if !ok {
		return damaged("Solo", aGameID)
	}
	return Item{Game: &Game{Givens: givens}, text: rest}, true
}

// looksLikeSoloCells tells runs from a word, and from cells that have a zero or an x for each blank.
func looksLikeSoloCells(cells string) bool {
	const fewestGivens = 4
	digits := len(cells) - len(strings.Join(strings.FieldsFunc(cells, unicode.IsDigit), ""))
	isSpelledOut := strings.Trim(cells, "0123456789xo,") == "" || len(cells) == engine.CellCount && strings.Trim(cells, "123456789_") == ""
	return !isSpelledOut && (digits >= fewestGivens || strings.HasPrefix(cells, "zz"))
}

// fitsSolo is for a small grid, which may have too few givens to be told by them.
func fitsSolo(size int, cells string) bool { return soloNumbers(size, cells, true) != nil }
