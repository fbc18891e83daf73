package format

import (
	"strconv"
	"strings"
)

// puzzLink is a link to puzz.link, pzv.jp or another copy of their player: "/p?sudoku/9/9/g2i8h5k…", or only
// its query. "v:" before the size says that the setter changed the rules.
var puzzLink = format{
	clue:      containing("sudoku/", "/p?", "/p.html?"),
	signature: Pattern(`(?:(/p(?:\.html)?\?)(\w+)|(^|[^\w/.-])(sudoku))/(v:[^/\s]*/)?(?:[a-z]\w*/)?(\d{1,3})/(\d{1,3})\b(?:/([\w+-]*(?:\.+[\w+-]+)*))?`),
	read:      readPuzzLink,
}

func readPuzzLink(match []string) (Item, bool) {
	kind, _, _ := strings.Cut(match[2]+match[4], "_") // A link to the editor has "sudoku_edit".
	columns, _ := strconv.Atoi(match[6])
	rows, _ := strconv.Atoi(match[7])
	isLink, cells := match[1] != "", match[8]
	givens, ok := expandRuns(cells, 'g')
	switch {
	case !isLink && !ok && !strings.ContainsAny(cells, "ghijk"):
		return Item{}, false
	case kind != "sudoku":
		return otherPuzzle("puzz.link")
	case columns != side || rows != side:
		return otherShape(columns, rows)
	case match[5] != "":
		return unreadVariant(unknownVariant)
	case !ok && cells != "":
		return damaged("puzz.link", aPuzzle)
	}
	return Item{Game: &Game{Givens: givens}}, true
}
