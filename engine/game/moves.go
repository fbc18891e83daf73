package game

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/engine"
)

// BadMove is the first part of a text that is not a move.
type BadMove struct {
	// Text is what the player wrote, and may hold anything.
	Text string
	Why  string
}

func (e *BadMove) Error() string { return e.Why }

const (
	rowAndColumn = `r(?:ow)? ?(?P<row>\d+)[ ,]*c(?:ol(?:umn)?)? ?(?P<column>\d+)`
	columnAndRow = `c(?:ol(?:umn)?)? ?(?P<column>\d+)[ ,]*r(?:ow)? ?(?P<row>\d+)`
	becomes      = `(?:->|=>|:=|[=:→]|is)`
	effect       = ` *(?:(?P<sign><>|!=|[-−–≠+]) *(?P<digits>\d+)|(?:` + becomes + `|,)? *(?P<digits>\d+)|` + becomes + ` *(?P<digits>[.x_]))`
)

// spellings are tried in order at the start of the text.
var spellings = sync.OnceValue(func() (all []*regexp.Regexp) {
	for _, spelling := range []string{
		rowAndColumn + effect,
		columnAndRow + effect,
		`\( *(?P<row>\d+) *, *(?P<column>\d+) *\)` + effect,
		`\(?(?P<digits>\d+)\)? *(?:@|in|at|` + becomes + `)? *` + rowAndColumn,
		`\(?(?P<row>\d)[ ,]+(?P<column>\d)(?:[ ,]+| *` + becomes + ` *)(?P<digits>\d+)\)?`,
		`(?P<row>\d)(?P<column>\d)(?: *` + becomes + ` *)?(?P<digits>\d)\b`,
	} {
		all = append(all, regexp.MustCompile(`^`+spelling))
	}
	return all
})

var (
	betweenMoves = regexp.MustCompile("^(?:[\\s,;./|`*•]|- |and |then )+")
	letteredCell = regexp.MustCompile(`^[a-j]\d\b`)
	firstWord    = regexp.MustCompile(`^[^\s;]{1,20}`)
)

// ParseMoves reads moves such as "r1c2=5 r3c4=7". A digit of 0 erases, "r1c2+57" adds
// marks and "r1c2-5" removes one. The error is a *BadMove.
func ParseMoves(text string) (moves []Move, err error) {
	text = strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)) {
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text))
	for {
		if text = text[len(betweenMoves.FindString(text)):]; text == "" {
			return moves, nil
		}
		written, parts := firstMove(text)
		switch {
		case letteredCell.MatchString(text):
			return nil, &BadMove{firstWord.FindString(text), "a letter could mean a row or a column, so write it like r1c2=5"}
		case written == "":
			return nil, &BadMove{firstWord.FindString(text), "write each move like r1c2=5: row, column, digit"}
		}
		read, why := movesOf(parts)
		if why != "" {
			return nil, &BadMove{written, why}
		}
		moves, text = append(moves, read...), text[len(written):]
	}
}

func firstMove(text string) (written string, parts map[string]string) {
	for _, spelling := range spellings() {
		if match := spelling.FindStringSubmatch(text); match != nil {
			parts = map[string]string{}
			for i, name := range spelling.SubexpNames() {
				parts[name] += match[i]
			}
			return match[0], parts
		}
	}
	return "", nil
}

func movesOf(parts map[string]string) (moves []Move, why string) {
	row, column, digits := parts["row"], parts["column"], parts["digits"]
	if len(row+column) != 2 || strings.Contains(row+column, "0") {
		return nil, "rows and columns go from 1 to 9"
	}
	move := Move{Kind: Unmark, Cell: engine.CellAt(int(row[0]-'1'), int(column[0]-'1'))}
	switch parts["sign"] {
	case "":
		move.Kind = Place
	case "+":
		move.Kind = Mark
	}
	if move.Kind == Place && len(digits) > 1 {
		return nil, "a cell takes one digit, from 1 to 9; for pencil marks write " + move.Cell.String() + "+57"
	}
	for _, symbol := range digits {
		if move.Digit = engine.Blank; unicode.IsDigit(symbol) {
			move.Digit = engine.Digit(symbol - '0')
		}
		if !move.Valid() {
			return nil, "marks go from 1 to 9"
		}
		moves = append(moves, move)
	}
	return moves, ""
}

// Type makes typed moves as one change. Removing a mark from a cell that has none is refused,
// since "r1c2-5" may have been meant to place the 5.
func (b *Board) Type(moves []Move) error {
	var marked engine.Cells
	for _, m := range moves {
		if m.Kind == Mark {
			marked = marked.With(m.Cell)
		}
		if m.Kind == Unmark && b.Marks[m.Cell] == 0 && !marked.Has(m.Cell) {
			cell := m.Cell.String()
			return MoveError(cell + " has no marks to remove; to place the digit, write " + cell + "=" + m.Digit.String())
		}
	}
	return b.Play(moves...)
}
