package notation

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
)

// ErrNoPuzzle says that a message holds nothing like a puzzle.
var ErrNoPuzzle = errors.New("there is no puzzle in that message")

// puzzleLink may only name a puzzle, which is worth telling the person who wants it read.
var puzzleLink = format.Pattern(`(?i)(?:sudokupad\.app|app\.crackingthecryptic\.com)/?(?:/\w|\?puzzleid=)|crackingthecryptic\.com/sudoku/[\w?]|sudoku\.coach/\w+/(?:s|play)/\w|` +
	`f-puzzles\.com/\?|sudokuexchange\.com/play/?\?`)

// ReadMessage is ReadWithin for text that may be about anything. The error is ErrNoPuzzle if nothing
// in it looks like a puzzle, and an *engine.Refusal if something does but cannot be read.
func ReadMessage(ctx context.Context, message string) (Paste, error) {
	p, err := ReadWithin(ctx, message)
	if err == nil || len(message) > MaxBytes {
		return p, err
	}
	text, items := openFormats(message)
	refused := slices.ContainsFunc(items, isPuzzleItem)
	// Whoever reads another's message cannot send its links one at a time.
	if links := shortLinksIn(message); len(links) > 1 && !refused && !resemblesGrid([]rune(text)) {
		return p, &ShortLink{id: links[0].id, AmongOthers: true}
	}
	if refused || errors.As(err, new(*ShortLink)) || puzzleLink().MatchString(message) || resemblesGrid([]rune(text)) || sharesLines(text) {
		return p, err
	}
	return p, ErrNoPuzzle
}

// resemblesGrid reports whether a text has about half a grid's cells together, with few letters among them.
// Example: "(5=6)r1c2-(6=7)r3c4-…" has the digits, but is a chain.
func resemblesGrid(text []rune) bool {
	const fewestCells, cellsPerLetter = 40, 5
	enough := func(cells, digits int) bool { return cells >= fewestCells && digits >= side }
	s := anyBlank.lex(text)
	for first, end := range s.runs(gap.interrupts) {
		digits, letters := 0, 0
		for i := first; i < end; i++ {
			digits += s.cells[i].digits.Count()
			if i > first && s.gaps[i].kind < broken {
				letters += s.gaps[i].letters
			}
		}
		if enough(end-first, digits) && letters*cellsPerLetter <= end-first {
			return true
		}
	}
	return slices.ContainsFunc(tablesIn(text), func(t table) bool {
		counted := t.tally()
		return enough(counted.cells(), counted.digits) && counted.unreadable.Count() < side
	})
}
