package notation

import (
	"slices"
	"strings"
	"unicode"
)

// sureness is how clearly a grid ends where a window does.
type sureness uint8

const (
	open   sureness = iota // the cells go on
	likely                 // they go on, but seem to belong to the text beside the grid
	certain
)

type direction int

const (
	backward direction = -1
	forward  direction = 1
)

// longestNumber is the most cells that a number or date beside a grid is taken to have.
const longestNumber = 24

// edge judges one end of the window. Places here are indexes of gaps.
func (w window) edge(sh shape, d direction) sureness {
	at, header := w.end(), w.end()
	if d == backward {
		at, header = w.first, w.first-side
	}
	g := w.gaps[at]
	switch {
	case g.kind == titled || w.labelsAt(header, 1):
		return certain
	case g.kind == touching || sh.occursInRow(g):
		return w.neighbourIsText(sh, at, d)
	case g.letters <= 1 && sh.row != touching && w.rowBeyond(sh, at, d) && !w.wholeGridsFrom(at, d):
		return open
	}
	return certain
}

// neighbourIsText judges the word beside the window, where only its looks set it apart.
func (w window) neighbourIsText(sh shape, at int, d direction) sureness {
	far, length := at+int(d), 1
	for ; w.gaps[far].kind == touching; far, length = far+int(d), length+1 {
		if length == longestNumber {
			return open
		}
	}
	joined := w.gaps[at].kind == touching
	beyond := w.gaps[far]
	byText, outside := beyond.textFirst, w.cells[max(far-1, 0)].end
	if d == backward {
		byText, outside = beyond.textLast, w.cells[far].start-1
	}
	inWord := byText && !unicode.IsSpace(w.text[outside])
	isLabel := beyond.letters == 1 && !inWord
	switch {
	case !joined && sh.cell != touching && sh.row != touching && (length > 1 || inWord && beyond.letters != 1):
		return certain
	case !byText && (joined || length == 1 || sh.cell == touching) || isLabel || sh.lined:
		return open
	case joined && sh.row != touching && sh.cell == touching:
		return open
	case sh.anchored(), !joined && d == backward && (inWord || w.followsNumberingWord(far)):
		return likely
	}
	return open
}

// followsNumberingWord reports whether a cell is a digit after a word such as "level".
func (s *sequence) followsNumberingWord(i int) bool {
	start := s.cells[i].start
	words := strings.Fields(strings.ToLower(string(s.text[max(start-len(" difficulty "), 0):start])))
	return s.cells[i].digits != 0 && len(words) > 0 && slices.Contains(
		[]string{"puzzle", "sudoku", "grid", "daily", "day", "level", "difficulty", "number", "no", "page", "book", "round"},
		words[len(words)-1])
}

// rowBeyond reports whether the cells past a gap make a tenth row.
func (w window) rowBeyond(sh shape, at int, d direction) bool {
	far := at + int(d)*w.stride()
	if far < 0 || far >= len(w.gaps) {
		return false
	}
	first := min(at, far) + w.left
	return !slices.ContainsFunc(w.gaps[first+1:first+side], func(g gap) bool { return !sh.occursInRow(g) }) &&
		!sh.occursInRow(w.gaps[far])
}

// wholeGridsFrom reports whether the cells from a gap to the next text are as many as whole grids have.
func (w window) wholeGridsFrom(at int, d direction) bool {
	const mostGrids = 20
	size := side * w.stride()
	for grids := 1; grids <= mostGrids; grids++ {
		far := at + int(d)*grids*size
		if far < 0 || far >= len(w.gaps) {
			break
		}
		if w.gaps[far].kind == titled || w.gaps[far].letters > 1 {
			return true
		}
	}
	return false
}

// borrowsPunctuation reports whether the window fills up with the full stop or
// question mark of a sentence beside it.
func (w window) borrowsPunctuation(sh shape) bool {
	cells := w.cells[w.index(0, 0):w.index(side-1, side)]
	first, last := cells[0], cells[len(cells)-1]
	endsWord := first.blank != 0 && first.blank != '0' && first.start > 1 &&
		unicode.IsLetter(w.text[first.start-1]) && unicode.IsLetter(w.text[first.start-2])
	if endsWord && sh.cell != touching && sh.row != touching {
		return true
	}
	return loneBlank(cells, first.blank) || loneBlank(cells, last.blank)
}

// loneBlank reports whether a blank occurs only at the ends of cells that use another one.
func loneBlank(cells []cell, blank rune) bool {
	if blank == 0 || strings.ContainsRune("-–—", blank) && hasDash(cells[3:len(cells)-3]) {
		return false
	}
	for len(cells) > 0 && cells[0].blank == blank {
		cells = cells[1:]
	}
	for len(cells) > 0 && cells[len(cells)-1].blank == blank {
		cells = cells[:len(cells)-1]
	}
	return !slices.ContainsFunc(cells, func(c cell) bool { return c.blank == blank }) &&
		slices.ContainsFunc(cells, func(c cell) bool { return c.blank != 0 })
}

func hasDash(cells []cell) bool {
	return slices.ContainsFunc(cells, func(c cell) bool { return strings.ContainsRune("-–—", c.blank) })
}
