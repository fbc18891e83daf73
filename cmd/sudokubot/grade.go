package main

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// gradeRecord takes the place of a ratingRecord for a variant, which has no SE numbers.
type gradeRecord struct {
	Puzzle    string       `json:"puzzle"`
	Exact     bool         `json:"exact"`
	Level     string       `json:"level"`
	Technique string       `json:"technique"`
	Length    int          `json:"length"`
	Trials    int          `json:"trials"`
	Givens    int          `json:"givens"`
	Note      string       `json:"note"`
	Solution  string       `json:"solution,omitzero"`
	Steps     []stepRecord `json:"steps,omitzero"`
	*variantRecord
}

func newGradeRecord(p engine.Puzzle, result *grader.Result, about *notation.About) gradeRecord {
	record := gradeRecord{
		Puzzle: p.Rules.Line(p.Givens), Exact: result.Finished, Level: result.Level.String(), Length: result.Steps, Trials: result.Trials(),
		Givens: p.Givens.Filled().Count(), Note: speaker.Say("deduce.no-se"), variantRecord: newVariantRecord(p.Rules, p.Givens, about),
	}
	if result.Steps > 0 {
		record.Technique = speaker.Tell(result.Hardest)
	}
	return record
}

// appendGrade is appendRating for a variant.
func appendGrade(text []byte, record *gradeRecord, level engine.Level) []byte {
	comment := speaker.Say("cli.grade.exact", "Level", level, "Technique", record.Technique, "Count", record.Length)
	if !record.Exact {
		comment = speaker.Say("cli.grade.lower-bound", "Level", level)
	} else if record.Length == 0 {
		comment = speaker.Say("cli.already-solved")
	}
	return appendAll(text, record.Link, "  # ", comment, "\n")
}

// grade rates a variant. If the time runs out, its level is a lower bound, and it has no steps.
func (c *rateCommand) grade(ctx context.Context, text []byte, p engine.Puzzle, about *notation.About) ([]byte, error) {
	if c.Format == serateFormat {
		return nil, engine.Refuse(variant.CauseVariant, "cli.grade.no-serate")
	}
	model, err := variant.Compile(p.Rules)
	if err != nil {
		return nil, err
	}
	result, err := grader.New(model).Rate(ctx, p, 0)
	record := newGradeRecord(p, &result, about)
	if c.Steps && err == nil && result.Steps > 0 {
		var steps []*hint.Step
		steps, err = hint.Route(ctx, p, nil)
		record.Steps = newStepRecords(steps)
	}
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return nil, err
	}
	if c.JSON {
		return appendJSON(text, record)
	}
	if text = appendComment(appendGrade(text, &record, result.Level), record.Note); c.Steps {
		return appendSteps(text, record.Steps), nil
	}
	return text, nil
}
