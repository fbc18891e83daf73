package main

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/notation"
)

type explainCommand struct {
	puzzleFlags
	All bool `help:"usage.explain.all"`
}

func (c *explainCommand) Run() error { return c.answerEach(c.explain) }

func (c *explainCommand) explain(ctx context.Context, text []byte, paste notation.Paste) ([]byte, error) {
	from, err := positionOf(ctx, paste)
	if err != nil {
		return nil, err
	}
	find := hint.Route
	if c.All {
		find = hint.Patterns
	}
	steps, err := find(ctx, from.Puzzle, from.marks)
	solved := errors.Is(err, hint.ErrSolved)
	if err != nil && !solved {
		return nil, err
	}
	record := routeRecord{from.Rules.Line(from.Givens), from.note, newMoveRecords(steps), from.variant}
	if c.JSON {
		return appendRoute(text, &record)
	}
	var comment string
	switch {
	case solved:
		comment = speaker.Say("cli.already-solved")
	case !c.All:
		comment = speaker.Tell(hint.Summary(steps))
	case len(steps) == 0:
		comment = speaker.Say("cli.no-pattern")
	default:
		comment = speaker.Say("cli.patterns", "Count", len(steps))
	}
	return appendMoves(from.appendNote(appendAll(text, record.label(record.Puzzle), "  # ", comment, "\n")), record.Steps), nil
}
