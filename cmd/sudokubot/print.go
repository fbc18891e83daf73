package main

import (
	"context"
	"errors"
	"iter"
	"os"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

type printCommand struct {
	printFlags
	Timeout timeLimit `help:"usage.rate.timeout" placeholder:"TIME"`
	puzzleFlags
}

const causeSolved engine.Cause = "solved"

func (c *printCommand) Validate() error {
	if !c.wanted() {
		return failure("cli.print.no-booklet")
	}
	return c.suit(1)
}

func (c *printCommand) Run() error {
	inputs, _, err := c.inputs()
	if err != nil {
		return err
	}
	if c.PDF != nil && isAmong(*c.PDF, inputs) || c.PNG != nil && isAmong(*c.PNG, inputs) {
		return failure("cli.print.replaces-input")
	}
	puzzles, err := c.collect(inputs)
	if err != nil {
		return err
	}
	if err := c.suit(len(puzzles)); err != nil {
		return err
	}
	if err := c.checkPaths(len(puzzles)); err != nil {
		return err
	}
	source := func(func()) iter.Seq[*sheet] {
		return func(yield func(*sheet) bool) {
			for i := range puzzles {
				if !yield(&puzzles[i]) {
					return
				}
			}
		}
	}
	if _, err := printAnswers(c.Jobs, source, func() int { return len(puzzles) }, c.rate); err != nil {
		return err
	}
	return c.save(puzzles)
}

func isAmong(path string, inputs []input) bool {
	target, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(inputs, func(in input) bool {
		source, err := os.Stat(in.path)
		if in.path == standardInput {
			source, err = os.Stdin.Stat()
		}
		return err == nil && os.SameFile(source, target)
	})
}

// collect checks every puzzle before any is rated, which may take long. It prints those that it refuses.
func (c *printCommand) collect(inputs []input) (puzzles []sheet, err error) {
	total := 0
	for r := range readAll(inputs, readPictureWithWarning, func() {}) {
		if total++; total > mostPrinted {
			return nil, c.suit(total)
		}
		puzzle, err := printable(&r)
		if err == nil {
			puzzles = append(puzzles, sheetOf(puzzle, r.paste.About))
		} else if err := c.printRefusal(total, err, &r); err != nil {
			return nil, err
		}
	}
	if refused := total - len(puzzles); refused > 0 {
		return nil, failure("cli.print.refused", "Refused", refused, "Count", total)
	}
	return puzzles, nil
}

func sheetOf(puzzle engine.Puzzle, about *notation.About) sheet {
	s := sheet{Rated: generator.Rated{Puzzle: puzzle}}
	if about != nil {
		s.About = *about
	}
	return s
}

func printable(r *reading) (engine.Puzzle, error) {
	if r.err != nil {
		return engine.Puzzle{}, r.err
	}
	if r.paste.Rules.IsGuest() {
		return engine.Puzzle{Rules: r.paste.Rules, Givens: r.paste.Givens(), Solution: r.paste.Solution}, nil
	}
	puzzle, err := search.Solve(context.Background(), r.paste.Rules, r.paste.Givens())
	if err == nil && puzzle.Givens == puzzle.Solution {
		err = engine.Refuse(causeSolved, "cli.solved-grid")
	}
	return puzzle, err
}

// printRefusal returns an error that is not a refusal as it is.
func (c *printCommand) printRefusal(number int, err error, r *reading) error {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	if !ok {
		return err
	}
	numbered := engine.Refuse(refusal.Cause, "cli.numbered-refusal", "Number", number, "Why", refusal)
	line, err := appendRefusal(nil, numbered, r, c.JSON)
	if err == nil {
		_, err = os.Stdout.Write(line)
	}
	return err
}

// rate fills in the puzzle's rating, and lists it.
func (c *printCommand) rate(ctx context.Context, text []byte, p *sheet) ([]byte, error) {
	ctx, cancel := within(ctx, c.Timeout)
	defer cancel()
	if p.Rules.Classic() {
		p.Rating = logic.Rate(ctx, p.Puzzle, logic.Options{Workers: c.Jobs.cores()})
		return appendRated(text, p, c.JSON)
	}
	if p.Rules.IsGuest() {
		return appendUnrated(text, p, c.JSON)
	}
	model, err := variant.Compile(p.Rules)
	if err == nil {
		p.Grade, err = grader.New(model).Rate(ctx, p.Puzzle, 0)
	}
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return nil, err
	}
	return appendRated(text, p, c.JSON)
}
