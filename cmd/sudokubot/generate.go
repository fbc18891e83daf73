package main

import (
	"context"
	"errors"
	"iter"
	"os"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

type generateCommand struct {
	Kind kindWords `help:"usage.generate.kind" placeholder:"NAME"`
	orderFlags
	Count   int       `help:"usage.generate.count" default:"1" placeholder:"N"`
	Timeout timeLimit `help:"usage.generate.timeout" default:"1m" placeholder:"TIME"`
	printFlags
	batchFlags
}

// The "error" fields of generate --json.
const (
	causeBadRequest engine.Cause = "bad-request"
	causeTimeout    engine.Cause = "timeout"
)

func (c *generateCommand) Validate() error {
	if c.Count < 1 {
		return failure("cli.bad-count")
	}
	return c.suit(c.Count)
}

func (c *generateCommand) Run() error {
	err := c.generate()
	unmet, isUnmet := errors.AsType[*generator.Error](err)
	if !isUnmet || !c.JSON {
		return err
	}
	record := refusalRecord{causeBadRequest, speaker.Tell(unmet)}
	if unmet.Err != nil {
		record.Error = causeTimeout
	}
	line, writeErr := appendJSON(nil, record)
	if writeErr == nil {
		_, writeErr = os.Stdout.Write(line)
	}
	if writeErr != nil {
		return writeErr
	}
	return errors.Join(errReported, err)
}

func (c *generateCommand) generate() error {
	request, err := c.request(string(c.Kind))
	if err != nil {
		return err
	}
	if err := c.checkPaths(c.Count); err != nil {
		return err
	}
	puzzles := series{request: request, seed: c.seed(), timeout: c.Timeout, generate: generator.Generate}
	var kept []sheet
	source := func(pause func()) iter.Seq[made] {
		return func(yield func(made) bool) {
			for next := range puzzles.all(c.Count, c.Jobs.cores(), pause) {
				if c.wanted() {
					kept = append(kept, sheet{Rated: next.Rated})
				}
				if !yield(next) {
					return
				}
			}
		}
	}
	if printed, err := printAnswers(c.Jobs, source, func() int { return c.Count }, c.appendPuzzle); err != nil {
		return c.stoppedAfter(printed, err)
	}
	if puzzles.spent {
		complain(phrase.Of("cli.stock-spent"))
	}
	return c.save(kept)
}

func (c *generateCommand) appendPuzzle(_ context.Context, text []byte, p made) ([]byte, error) {
	if p.err != nil {
		return nil, p.err
	}
	return appendRated(text, &sheet{Rated: p.Rated}, c.JSON)
}

func appendRated(text []byte, p *sheet, asJSON bool) ([]byte, error) {
	if !p.Rules.Classic() {
		return appendGraded(text, p, asJSON)
	}
	record := newRatingRecord(p.Givens, &p.Rating)
	if !asJSON {
		return appendRating(text, &record), nil
	}
	record.Solution, record.typicalRecord = p.Solution.String(), newTypicalRecord(p.Puzzle, &p.Rating)
	return appendJSON(text, record)
}

func appendGraded(text []byte, p *sheet, asJSON bool) ([]byte, error) {
	about := p.About
	if kind, known := generator.KindOf(p.Rules); known && about == (notation.About{}) {
		about.Title = speaker.Say("kind.title", "Kind", kind.Heading(), "Level", p.Level())
	}
	record := newGradeRecord(p.Puzzle, &p.Grade, &about)
	if !asJSON {
		return appendGrade(text, &record, p.Level()), nil
	}
	record.Solution = p.Rules.Line(p.Solution)
	return appendJSON(text, record)
}

// stoppedAfter adds to a timeout's advice what only the command line knows.
func (c *generateCommand) stoppedAfter(printed int, err error) error {
	unmet, isUnmet := errors.AsType[*generator.Error](err)
	if !isUnmet {
		return err
	}
	why := unmet.Why.Then(phrase.Of("cli.longer-timeout"))
	if printed > 0 {
		why = why.Then(phrase.Of("cli.made-some", "Count", printed, "Total", c.Count))
	}
	if c.wanted() {
		why = why.Then(phrase.Of("cli.no-file-written"))
	}
	return &generator.Error{Why: why, Err: unmet.Err}
}
