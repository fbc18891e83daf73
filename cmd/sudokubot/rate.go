package main

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

type rateCommand struct {
	puzzleFlags
	Steps   bool      `help:"usage.rate.steps"`
	Timeout timeLimit `help:"usage.rate.timeout" placeholder:"TIME"`
	Format  string    `help:"usage.rate.format" enum:"plain,serate" default:"plain"`
}

const serateFormat = "serate"

func (c *rateCommand) Validate() error {
	if c.Format == serateFormat && (c.JSON || c.Steps) {
		return failure("cli.serate-alone")
	}
	return nil
}

func (c *rateCommand) Run() error {
	options := logic.Options{Steps: c.Steps, Workers: c.Jobs.cores()}
	return c.answerEach(func(ctx context.Context, text []byte, paste notation.Paste) ([]byte, error) {
		ctx, cancel := within(ctx, c.Timeout)
		defer cancel()
		puzzle, err := search.Solve(ctx, paste.Rules, paste.Givens())
		if err != nil {
			return nil, err
		}
		if !puzzle.Rules.Classic() {
			return c.grade(ctx, text, puzzle, paste.About)
		}
		result := logic.Rate(ctx, puzzle, options)
		record := newRatingRecord(puzzle.Givens, &result)
		if c.Steps {
			record.Steps = newStepRecords(hint.FromLadder(result.Steps))
		}
		switch {
		case c.JSON:
			record.typicalRecord = newTypicalRecord(puzzle, &result)
			return appendJSON(text, record)
		case c.Format == serateFormat:
			return appendSerate(text, &record), nil
		case c.Steps:
			return appendSteps(appendRating(text, &record), record.Steps), nil
		default:
			return appendRating(text, &record), nil
		}
	})
}

// appendSerate writes a lower bound as "ED>=", which no reader of "ED=" takes for a rating.
func appendSerate(text []byte, r *ratingRecord) []byte {
	relation := "="
	if !r.Exact {
		relation = ">="
	}
	return appendAll(text, r.Puzzle, " ED", relation, r.ER.String(), "/", r.EP.String(), "/", r.ED.String(), "\n")
}
