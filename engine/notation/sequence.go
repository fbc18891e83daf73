package notation

import (
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/engine"
)

// side is the number of cells in a row, and of rows in a grid.
const side = 9

// A gapKind is the strongest thing that stands between two cells.
type gapKind uint8

const (
	touching gapKind = iota
	spaced
	listed // commas, tabs and quotes
	stray  // a blank of another kind than the reading's
	barred // bars and brackets
	ruled  // a horizontal border
	broken // a line break
	titled // a line of text, or either end of the paste
)

// gap is what stands between two cells.
type gap struct {
	kind gapKind
	// letters counts the characters that are neither cells nor layout.
	letters int
	// textFirst and textLast say that only spaces part the text from the cell before, and after.
	textFirst, textLast bool
}

// isProse reports whether the gap holds more than a label such as "A" or "Row A".
func (g gap) isProse() bool { return g.letters > len("RowA") || g.kind == titled }

type cell struct {
	digits engine.Digits
	// blank is the symbol of an empty cell.
	blank rune
	span
}

// A sequence is a text as cells and gaps: gaps[i] comes before cells[i], and one more ends it.
type sequence struct {
	reading
	text  []rune
	cells []cell
	gaps  []gap
}

func (r reading) lex(text []rune) *sequence {
	s := &sequence{reading: r, text: text}
	drawn := r.borders(text)
	between := gapBuilder{gap: gap{kind: titled}}
	for i := 0; i < len(text); i++ {
		width := r.width(text[i])
		if drawn[i] {
			between.addLayout(ruled)
			continue
		}
		if width == 0 {
			between.add(text[i])
			continue
		}
		at := span{i, i + 1}
		for r.words && at.end < len(text) && r.width(text[at.end]) > 0 && !drawn[at.end] {
			at.end++
		}
		i = at.end - 1
		digits, ok := digitsOf(text[at.start:at.end])
		if !ok {
			between.addText(at.end - at.start)
			continue
		}
		c := cell{digits: digits, span: at}
		if digits == 0 {
			c.blank = text[i]
		}
		for range width {
			s.cells, s.gaps = append(s.cells, c), append(s.gaps, between.gap)
			between = gapBuilder{}
		}
	}
	between.kind = titled
	s.gaps = append(s.gaps, between.gap)
	return s
}

// digitsOf reads one blank, or digits that are all different.
func digitsOf(word []rune) (engine.Digits, bool) {
	var digits engine.Digits
	for _, r := range word {
		if r < '1' || r > '9' {
			return 0, len(word) == 1 && (r == '0' || anyBlank.width(r) > 0 || r == 'o' || r == 'O')
		}
		digits |= engine.Digit(r - '0').Set()
	}
	return digits, digits.Count() == len(word)
}

type gapBuilder struct {
	gap
	// lettersOnLine counts from the last line break within the gap.
	lettersOnLine int
}

func (b *gapBuilder) add(r rune) {
	switch {
	case r == '\n':
		if b.kind == broken && b.lettersOnLine > 1 {
			b.kind = titled
		}
		b.addLayout(broken)
		b.lettersOnLine = 0
	case r == ' ' || r == '>':
		b.kind = max(b.kind, spaced)
	case strings.ContainsRune(",;\t\"'`", r):
		b.addLayout(listed)
	case strings.ContainsRune("|!:+/()[]{}", r):
		b.addLayout(barred)
	case !unicode.IsLetter(r) && (anyBlank.width(r) > 0 || isStroke(r)):
		b.textFirst = b.textFirst || b.kind <= spaced
		b.kind, b.textLast = max(b.kind, stray), true
	default:
		b.addText(1)
	}
}

func (b *gapBuilder) addLayout(kind gapKind) {
	b.kind, b.textLast = max(b.kind, kind), false
}

func (b *gapBuilder) addText(letters int) {
	b.textFirst = b.textFirst || b.kind <= spaced
	b.kind, b.textLast = max(b.kind, spaced), true
	b.letters += letters
	b.lettersOnLine += letters
}

// counts reports whether nine values go 1 to 9, 0 to 8 or 9 to 1, as labels do.
func counts(at func(i int) engine.Digits) bool {
	up, fromZero, down := true, true, true
	for i := 0; i < side && (up || fromZero || down); i++ {
		digits, label := at(i), engine.Digit(i+1).Set()
		up = up && digits == label
		fromZero = fromZero && digits == label>>1
		down = down && digits == engine.Digit(side-i).Set()
	}
	return up || fromZero || down
}

// labelsAt reports whether nine cells, step apart, are numbered labels.
func (s *sequence) labelsAt(first, step int) bool {
	return first >= 0 && first+(side-1)*step < len(s.cells) &&
		counts(func(i int) engine.Digits { return s.cells[first+i*step].digits })
}
