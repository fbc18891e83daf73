package main

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

type solveCommand struct {
	puzzleFlags
	Count bool `help:"usage.solve.count"`
}

func (c *solveCommand) Run() error {
	if c.Count {
		return c.answerEach(c.count)
	}
	return c.answerEach(func(ctx context.Context, text []byte, paste notation.Paste) ([]byte, error) {
		puzzle, err := search.Solve(ctx, paste.Rules, paste.Givens())
		switch {
		case err != nil:
			return nil, err
		case c.JSON:
			return appendJSON(text, solutionRecord{
				puzzle.Rules.Line(puzzle.Givens), puzzle.Rules.Line(puzzle.Solution), newVariantRecord(puzzle.Rules, puzzle.Givens, paste.About),
			})
		case printsToTerminal():
			return appendFramedGrid(text, puzzle.Rules, puzzle.Solution), nil
		default:
			return append(append(text, puzzle.Rules.Line(puzzle.Solution)...), '\n'), nil
		}
	})
}

func (c *solveCommand) count(ctx context.Context, text []byte, paste notation.Paste) ([]byte, error) {
	givens := paste.Givens()
	count, err := search.Count(ctx, paste.Rules, givens, 2)
	if err != nil {
		return nil, err
	}
	if c.JSON {
		return appendJSON(text, countRecord{paste.Rules.Line(givens), count, newVariantRecord(paste.Rules, givens, paste.About)})
	}
	return append(text, '0'+byte(count), '\n'), nil
}
