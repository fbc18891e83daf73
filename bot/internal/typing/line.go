package typing

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/engine"
)

// A line is one line of the text, taken as cells.
type line struct {
	text string
	// side is the number of cells in a row.
	side int
	// row is the number that it was given, from 1, or else 0.
	row int
	// cells is nil if the line holds anything else.
	cells []engine.Digit
	// dotted says that it has a blank other than 0, which no move does.
	dotted bool
}

const (
	blanks = ".-_*x?o·•–—"
	layout = ",;|/`[]"
)

var (
	rowName = regexp.MustCompile(`^(?:r(?:ow)? ?([1-9])(?: *[:=)]| )|([1-9]) *[:)])`)
	border  = regexp.MustCompile("^(?:[-=+| ]*(?:[=+]|-{10})[-=+| ]*|[`|, ]*)$")
	// punctuated is bare moves with a bullet before them or full stops after them.
	punctuated = regexp.MustCompile(`^(?:[-*•] )?(?:\d[ ,]*\d[ ,]*\d(?:\.?$|\.? |[,;] ?))+$`)
)

// linesOf leaves out empty lines and borders.
func linesOf(text string, side int) (lines []line) {
	for written := range strings.Lines(strings.ToLower(norm.NFKC.String(text))) {
		written = strings.Join(strings.FieldsFunc(written, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }), " ")
		if !border.MatchString(written) {
			lines = append(lines, lineOf(written, side))
		}
	}
	return lines
}

func lineOf(text string, side int) line {
	l, rest := line{text: text, side: side}, text
	if name := rowName.FindStringSubmatch(text); name != nil {
		l.row, rest = int((name[1] + name[2])[0]-'0'), text[len(name[0]):]
	}
	for _, symbol := range rest {
		switch {
		case symbol >= '0' && symbol <= '9':
			l.cells = append(l.cells, engine.Digit(symbol-'0'))
		case strings.ContainsRune(blanks, symbol):
			l.cells, l.dotted = append(l.cells, engine.Blank), true
		case symbol != ' ' && !strings.ContainsRune(layout, symbol):
			return line{text: text, side: side}
		}
	}
	if l.row == 0 && l.dotted && len(l.cells) != side && punctuated.MatchString(text) {
		return line{text: text, side: side}
	}
	return l
}

func (l line) named() bool { return l.row > 0 }

// broken reports that the line is not whole rows.
func (l line) broken() bool { return len(l.cells) == 0 || len(l.cells)%l.side != 0 }

// plainlyRow reports whether the line was meant as a row, whole or not.
// Of three moves, only one set in a thousand repeats no digit.
func (l line) plainlyRow() bool {
	return l.named() || l.dotted || len(l.cells) >= l.side && repeats(l.cells[:l.side], l.side) == 0
}

// repeats counts the digits that their row already has.
func repeats(cells []engine.Digit, side int) (count int) {
	for row := range slices.Chunk(cells, side) {
		for i, d := range row {
			if d != engine.Blank && slices.Contains(row[:i], d) {
				count++
			}
		}
	}
	return count
}
