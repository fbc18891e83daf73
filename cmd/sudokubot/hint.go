package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/notation"
)

type hintCommand struct {
	puzzleFlags
}

func (c *hintCommand) Run() error { return c.answerEach(c.explain) }

func (c *hintCommand) explain(ctx context.Context, text []byte, paste notation.Paste) ([]byte, error) {
	from, err := positionOf(ctx, paste)
	if err != nil {
		return nil, err
	}
	steps, err := hint.Next(ctx, from.Puzzle, from.marks)
	solved := errors.Is(err, hint.ErrSolved)
	if err != nil && !solved {
		return nil, err
	}
	record := hintRecord{from.Rules.Line(from.Givens), from.note, newStepRecords(steps), from.variant}
	switch {
	case c.JSON:
		return appendJSON(text, record)
	case solved:
		return fmt.Appendf(text, "%s  # %s\n\n", record.label(record.Puzzle), speaker.Say("cli.already-solved")), nil
	default:
		return appendSteps(from.appendNote(fmt.Appendln(text, record.label(record.Puzzle))), record.Steps), nil
	}
}
