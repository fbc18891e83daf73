// Package typing decides what a text typed into a board means: moves, rows or a whole grid.
package typing

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// kanaKeys are what a Japanese keyboard types for the keys of punctuation.
var kanaKeys = strings.NewReplacer("ー", "-", "、", ",", "。", ".")

// Edit makes one change to a board, or none.
type Edit func(*game.Board) error

// Read returns the edit that a text means on a board, and refuses a text that could mean two.
// A classic board with no givens is a draft. The error is a *game.BadMove, and the edit's a game.MoveError.
func Read(text string, board *game.Board) (Edit, error) {
	text = kanaKeys.Replace(width.Fold.String(text))
	moves, movesErr := game.ParseMoves(text)
	paste, gridErr := notation.ReadQuickly(text)
	side, fitsBoard := board.Rules.Size(), paste.Rules == board.Rules
	if rules, grid, small := SmallGrid(text); small && rules.Size() == side && gridErr != nil {
		paste, gridErr = notation.Paste{Grid: grid}, nil
	} else if gridErr == nil && !fitsBoard && (!paste.Rules.Classic() || side != engine.ClassicSize) {
		return nil, &game.BadMove{Why: phrase.Of("variant.other-puzzle")}
	}
	lines := linesOf(text, side)
	notGrid, _ := errors.AsType[*engine.Refusal](gridErr)
	namesCells := len(moves) > 0 && strings.ContainsAny(text, "rR=")
	namesRows := slices.ContainsFunc(lines, line.named) && !slices.ContainsFunc(lines, line.broken)

	switch {
	// 27 moves such as "125" have 81 digits too, but they repeat within a row, and have nothing in common with the givens.
	case gridErr == nil && !namesCells && !namesRows && (game.Fits(board.Givens, paste.Grid) || repeats(engine.InLine(board.Rules, paste.Grid), side) <= side):
		whole := game.Position{Grid: paste.Grid, Marks: paste.Marks}
		// What is on the board already is no note, and a draft has no givens to go by.
		if lone := paste.Lone.And(game.ChangedGivens(paste.Grid, board.Grid())); !isDraft(board) {
			whole = whole.WithNotes(whole.LoneNotes(lone))
		}
		return func(b *game.Board) error { return b.Fill(whole) }, nil
	case notGrid != nil && side == engine.ClassicSize && len(moves) == 0 && !namesRows && isDamagedGrid(text, lines):
		return nil, &game.BadMove{Why: notGrid.Why}
	case slices.ContainsFunc(lines, line.plainlyRow) || couldBeRows(lines, board):
		rowMoves, err := readRows(lines, board, moves)
		if err != nil {
			return nil, err
		}
		return func(b *game.Board) error { return b.Play(rowMoves...) }, nil
	case movesErr != nil:
		return nil, movesErr
	case len(moves) > 1 && isDraft(board) && couldBeginRow(lines):
		return nil, &game.BadMove{Why: phrase.Of("move.row.or-moves")}
	case len(moves) == 0:
		return nil, &game.BadMove{Why: phrase.Of("move.none")}
	}
	if c, twice := placedTwice(moves); twice {
		return nil, &game.BadMove{Why: phrase.Of("move.placed-twice", "Cell", c)}
	}
	return func(b *game.Board) error { return b.Type(moves) }, nil
}

// isDamagedGrid reports whether a text is about a grid's length, and is neither whole rows nor an attempt at moves.
func isDamagedGrid(text string, lines []line) bool {
	cells, unread := 0, false
	for _, l := range lines {
		cells, unread = cells+len(l.cells), unread || l.cells == nil
	}
	const most = engine.CellCount * 3 / 4
	if unread {
		return len(text) > most && !strings.ContainsAny(text, "rR=")
	}
	return cells > most && slices.ContainsFunc(lines, line.broken)
}

func placedTwice(moves []board.Move) (engine.Cell, bool) {
	var placed engine.Grid
	for _, m := range moves {
		if m.Kind != board.Place {
			continue
		}
		if earlier := placed[m.Cell]; earlier != engine.Blank && m.Digit != engine.Blank && m.Digit != earlier {
			return m.Cell, true
		}
		placed[m.Cell] = m.Digit
	}
	return 0, false
}

// SmallGrid reads the bare digits and dots of a grid below the classic size, in one line or in rows. The rules have only its size.
func SmallGrid(text string) (rules engine.Rules, grid engine.Grid, ok bool) {
	var cells []engine.Digit
	for _, l := range linesOf(text, engine.ClassicSize) {
		if l.cells == nil {
			return rules, grid, false
		}
		cells = append(cells, l.cells...)
	}
	for size := engine.SmallestSize; size < engine.ClassicSize; size++ {
		if len(cells) == size*size && int(slices.Max(cells)) <= size {
			rules, _ = engine.NewRules(size, nil) // any of these sizes will do
			for i, d := range cells {
				grid[rules.Cell(i)] = d
			}
			return rules, grid, true
		}
	}
	return rules, grid, false
}
