package typing

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

func isDraft(b *game.Board) bool { return b.Rules.Classic() && b.Givens == engine.Grid{} }

func rowOf(g engine.Grid, row int) []engine.Digit {
	return g[engine.CellAt(row, 0):][:engine.ClassicSize]
}

func isEmpty(row []engine.Digit) bool { return slices.Max(row) == engine.Blank }

// resembles reports whether most digits of the pattern are in the same places in the row.
func resembles(row, pattern []engine.Digit) bool {
	lead := 0
	for i, d := range pattern[:min(len(pattern), len(row))] {
		if d != engine.Blank && d == row[i] {
			lead++
		} else if d != engine.Blank {
			lead--
		}
	}
	return lead > 0
}

// couldBeRows reports whether the lines are rows with at most a slip in each.
func couldBeRows(lines []line, b *game.Board) bool {
	side := b.Rules.Size()
	var cells []engine.Digit
	for _, l := range lines {
		cells = append(cells, l.cells...)
	}
	if len(lines) == 0 || slices.ContainsFunc(lines, line.broken) || repeats(cells, side) > len(cells)/side {
		return false
	}
	for row := range side {
		if resembles(cells, rowOf(b.Givens, row)) {
			return true
		}
	}
	return isDraft(b)
}

// couldBeginRow reports whether the lines are bare digits that one row could hold, as in "534 678".
func couldBeginRow(lines []line) bool {
	var cells []engine.Digit
	for _, l := range lines {
		if l.cells == nil {
			return false
		}
		cells = append(cells, l.cells...)
	}
	return len(cells) <= engine.ClassicSize && repeats(cells, engine.ClassicSize) == 0
}

// readRows returns the moves that write the lines into their rows. asMoves is the text's other reading, if it has one.
func readRows(lines []line, b *game.Board, asMoves []board.Move) (moves []board.Move, err error) {
	grid, next, side := b.Grid(), nextRow(b), b.Rules.Size()
	var written [engine.ClassicSize]bool
	for _, l := range lines {
		if l.named() {
			next = l.row - 1
		}
		if why := l.fault(b, asMoves); why.Code != "" {
			return nil, &game.BadMove{Text: l.text, Why: why}
		}
		placed := l.named()
		for cells := range slices.Chunk(l.cells, side) {
			var why phrase.Phrase
			switch {
			case next < 0 || !placed && next < side && !isEmpty(rowOf(grid, next)) && isDraft(b):
				why = phrase.Of("move.row.unplaced")
			case next >= side:
				why = phrase.Of("move.row.none-left")
			case written[next]:
				why = phrase.Of("move.row.twice", "Row", next+1)
			case !placed && next > 0 && !written[next-1] && resembles(cells, rowOf(grid, next-1)) && resembles(rowOf(grid, next-1), cells):
				why = phrase.Of("move.row.much-alike", "Row", next)
			}
			if why.Code != "" {
				return nil, &game.BadMove{Text: l.text, Why: why}
			}
			for column, d := range cells {
				if c := engine.CellAt(next, column); d != grid[c] && (d != engine.Blank || b.Givens[c] == engine.Blank) {
					moves = append(moves, board.Move{Kind: board.Place, Cell: c, Digit: d})
				}
			}
			written[next], next, placed = true, next+1, false
		}
	}
	// The next text would go into that row, and every later one a row too high.
	if last := lines[len(lines)-1]; !last.named() && next < side && isEmpty(last.cells[len(last.cells)-side:]) {
		return nil, &game.BadMove{Text: last.text, Why: phrase.Of("move.row.empty")}
	}
	return moves, nil
}

// fault says why a line cannot be taken as rows, if it cannot.
func (l line) fault(b *game.Board, asMoves []board.Move) phrase.Phrase {
	erases := slices.ContainsFunc(asMoves, func(m board.Move) bool { return m.Digit == engine.Blank && b.Entries[m.Cell] != engine.Blank })
	switch {
	case l.cells == nil:
		return phrase.Of("move.row.among-moves")
	case l.broken():
		return phrase.Of("move.row.miscount", "Count", len(l.cells), "Size", l.side)
	case l.named():
		return phrase.Phrase{}
	case len(asMoves) > 0 && !l.dotted && (!isDraft(b) || erases || repeats(l.cells, l.side) > 0 || strings.ContainsAny(l.text, ",;")):
		return phrase.Of("move.row.or-moves")
	case !isDraft(b):
		return phrase.Of("move.row.unnamed")
	}
	return phrase.Phrase{}
}

// nextRow returns the row below a draft's digits, or -1 if there is an empty row among them.
func nextRow(b *game.Board) int {
	next := 0
	for row := range b.Rules.Size() {
		if isEmpty(rowOf(b.Entries, row)) {
			continue
		}
		if row > next {
			return -1
		}
		next++
	}
	return next
}
