package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/solver"
)

type hintCommand struct {
	puzzleFlags
}

func (c *hintCommand) Run() error { return c.answerEach(c.explain) }

func (c *hintCommand) explain(ctx context.Context, text []byte, paste notation.Paste) ([]byte, error) {
	puzzle, err := solver.Solve(paste.Grid)
	if err != nil {
		return nil, err
	}
	steps, err := hint.Next(ctx, puzzle, paste.Marks)
	if wrong, ok := errors.AsType[*hint.MarksError](err); ok {
		// No solution fits these marks.
		return nil, &engine.Refusal{Cause: engine.CauseNoSolution, Message: wrong.Error()}
	}
	solved := errors.Is(err, hint.ErrSolved)
	if err != nil && !solved {
		return nil, err
	}
	record := hintRecord{puzzle.Givens.String(), newStepRecords(steps)}
	switch {
	case c.JSON:
		return appendJSON(text, record)
	case solved:
		return fmt.Appendf(text, "%s  # %s\n\n", record.Puzzle, alreadySolved), nil
	default:
		return appendSteps(fmt.Appendln(text, record.Puzzle), record.Steps), nil
	}
}
