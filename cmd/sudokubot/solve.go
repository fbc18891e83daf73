package main

import (
	"context"
	"os"

	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/solver"
)

type solveCommand struct {
	puzzleFlags
	Count bool `help:"Print the number of solutions instead: 0, 1, or 2 for several."`
}

func (c *solveCommand) Run() error {
	if c.Count {
		return c.answerEach(c.count)
	}
	framed := isTerminal(os.Stdout)
	return c.answerEach(func(_ context.Context, text []byte, paste notation.Paste) ([]byte, error) {
		puzzle, err := solver.Solve(paste.Grid)
		switch {
		case err != nil:
			return nil, err
		case c.JSON:
			return appendJSON(text, solutionRecord{puzzle.Givens.String(), puzzle.Solution.String()})
		case framed:
			return appendFramedGrid(text, puzzle.Solution), nil
		default:
			return append(append(text, puzzle.Solution.String()...), '\n'), nil
		}
	})
}

func (c *solveCommand) count(_ context.Context, text []byte, paste notation.Paste) ([]byte, error) {
	count := solver.Count(paste.Grid, 2)
	if c.JSON {
		return appendJSON(text, countRecord{paste.Grid.String(), count})
	}
	return append(text, '0'+byte(count), '\n'), nil
}
