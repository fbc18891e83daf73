package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/solver"
)

func readText(text string) (game.Position, error) { return pasted(notation.Read(text)) }

func (b *bot) readUpload(ctx context.Context, upload discord.Upload) (game.Position, error) {
	switch {
	case strings.HasPrefix(upload.ContentType, "image/"):
		return game.Position{}, refuse("I can't read pictures. Send the puzzle as text: 81 cells, with . or 0 for blanks.")
	case upload.Size > notation.MaxBytes:
		return game.Position{}, refuse(fmt.Sprintf("That file is too large. I read up to %d KiB for one puzzle.", notation.MaxBytes>>10))
	}
	// One byte more than the limit lets the reader refuse a file whose size was misreported.
	content, err := b.client.Download(ctx, upload, notation.MaxBytes+1)
	if err != nil {
		b.log.Warn("could not download an upload", "error", err)
		return game.Position{}, refuse("I couldn't download that file. Try again, or paste its text.")
	}
	return pasted(notation.ReadFrom(bytes.NewReader(content)))
}

func pasted(paste notation.Paste, err error) (game.Position, error) {
	if refused, ok := errors.AsType[*engine.Refusal](err); ok {
		err = refusal{view.Mistake(refused)}
	}
	return game.Position{Grid: paste.Grid, Marks: paste.Marks}, err
}

// openPuzzle solves a grid that has cells left to fill, or refuses it with a picture.
func openPuzzle(g engine.Grid) (engine.Puzzle, error) {
	puzzle, err := solver.Solve(g)
	if refused, ok := errors.AsType[*engine.Refusal](err); ok {
		return puzzle, refusal{view.Refused("That grid has a problem", refused.Message, g, solver.Diagnose(g))}
	}
	if err == nil && puzzle.Givens == puzzle.Solution {
		return puzzle, refusal{view.Refused("That grid is already solved",
			"Every cell is filled and right. If it answers one of my puzzles, send it with /submit.", g, engine.Cells{})}
	}
	return puzzle, err
}
