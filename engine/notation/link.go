package notation

import (
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
)

// ExchangeLink returns the address that opens g in Sudoku Exchange.
func ExchangeLink(g engine.Grid) string {
	return "https://sudokuexchange.com/play/?s=" + strings.ReplaceAll(g.String(), ".", "0")
}

// SudokuPadLink returns the address that opens g in SudokuPad.
func SudokuPadLink(g engine.Grid) string { return "https://sudokupad.app/scf" + format.Pack(g) }

// FPuzzlesLink returns the address that opens a puzzle of any rules in SudokuPad.
func FPuzzlesLink(rules engine.Rules, givens engine.Grid, about About) string {
	return "https://sudokupad.app/fpuzzles" + format.PackFPuzzles(rules, givens, about)
}
