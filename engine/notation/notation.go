// Package notation reads puzzles as people paste them, and writes links to other sites.
//
// Formats with a signature are read first, by internal/format. In what is left,
// a grid is nine rows of the same shape whose ends stand apart from the text
// around them, and the reader looks for that under each meaning that "cell" can
// have: a symbol, a word of candidates, or a field between delimiters. Where the
// text allows two answers, it refuses.
//
// Each heuristic's comment has an example of the paste that needs it, in which ⏎
// is a line break and … more cells. heuristics_test.go holds the whole pastes.
package notation

import (
	"context"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// MaxBytes is the most text that one puzzle may come in, as UTF-8.
const MaxBytes = 64 << 10

// CauseVariant is the cause of refusing a puzzle that has other rules or another size.
const CauseVariant = format.CauseVariant

// Paste is a grid as it was read. It may have clashes, or any number of solutions.
type Paste struct {
	// Rules have been checked, so they compile.
	Rules engine.Rules
	// About is nil unless the format has a place for it.
	About *About
	// Grid is the position: the givens, and any entries.
	Grid engine.Grid
	// Marks is nil unless the text had pencil marks or deleted candidates. An open cell with none is not marked.
	Marks *engine.PencilMarks
	// Entries holds the cells of Grid that a player filled. It is empty unless the text tells them from givens.
	Entries engine.Cells
	// Lone holds the cells of Grid whose digit stood alone among pencil marks, with nothing to show
	// that it is placed. Each may be a given, an entry or a single note.
	Lone engine.Cells
	// Solution is a guest's, as its setter stored it. It is all blanks if there is none, and for any other puzzle.
	Solution engine.Grid
}

// About is a setter's title, name and statement of the rules.
type About = format.About

// Givens returns the puzzle without the player's entries.
func (p Paste) Givens() engine.Grid {
	for c := range p.Entries.All() {
		p.Grid[c] = engine.Blank
	}
	return p.Grid
}

// Clarify adds to the solver's refusal of the paste what only the paste can tell: that its
// marks, which may well allow one solution, are not clues. It returns any other error as it is.
func (p Paste) Clarify(err error) error {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	if !ok || refusal.Cause != engine.CauseMultipleSolutions || p.Marks == nil {
		return err
	}
	return &engine.Refusal{Cause: refusal.Cause, Why: refusal.Why.Then(phrase.Of("paste.marks-are-no-clues"))}
}

// Read returns the one puzzle in text. A puzzle that comes with its solution
// counts as the puzzle, and one with later positions as the last of them. The error
// is an *engine.Refusal whose cause is cell-count, ambiguous, too-large, variant or bad-rule. It may be a *ShortLink too.
func Read(text string) (Paste, error) { return ReadWithin(context.Background(), text) }

// ReadWithin is Read, with a search for a drawing's rules that makes way at pace.Yield, and ends with ctx. The cause is then time-limit.
func ReadWithin(ctx context.Context, text string) (Paste, error) {
	finds, err := readAll(ctx, text)
	if err != nil {
		return Paste{}, err
	}
	pastes := distinct(finds)
	if len(pastes) > 1 {
		return Paste{}, severalPuzzles(len(pastes))
	}
	return pastes[0], nil
}

// ReadQuickly is Read with no search: a drawing that has not been read lately is refused, and the cause is time-limit.
func ReadQuickly(text string) (Paste, error) {
	ended, end := context.WithCancel(context.Background())
	end()
	return ReadWithin(ended, text)
}

// ReadFrom is ReadWithin for the bytes of a file: UTF-8, or UTF-16 with a byte-order mark.
func ReadFrom(ctx context.Context, r io.Reader) (Paste, error) {
	text, err := io.ReadAll(io.LimitReader(decoded(r), MaxBytes+1))
	if err != nil {
		return Paste{}, fmt.Errorf("reading a puzzle: %w", err)
	}
	return ReadWithin(ctx, string(text))
}

func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
