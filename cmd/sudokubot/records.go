package main

import (
	"encoding/json"
	"fmt"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// The records are what --json prints. Scripts depend on their field names.

type refusalRecord struct {
	Error   engine.Cause `json:"error"`
	Message string       `json:"message"`
}

type solutionRecord struct {
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`
}

type countRecord struct {
	Puzzle string `json:"puzzle"`
	Count  int    `json:"count"`
}

type hintRecord struct {
	Puzzle string       `json:"puzzle"`
	Steps  []stepRecord `json:"steps"`
}

type ratingRecord struct {
	Puzzle    string        `json:"puzzle"`
	ER        engine.Rating `json:"er"`
	EP        engine.Rating `json:"ep"`
	ED        engine.Rating `json:"ed"`
	Exact     bool          `json:"exact"`
	Level     string        `json:"level"`
	Technique string        `json:"technique"`
	Givens    int           `json:"givens"`
	Solution  string        `json:"solution,omitzero"`
	Steps     []stepRecord  `json:"steps,omitzero"`
}

type stepRecord struct {
	Technique string        `json:"technique"`
	Rating    engine.Rating `json:"rating"`
	Place     string        `json:"place,omitzero"`
	Remove    []string      `json:"remove"`
	Text      string        `json:"text"`
}

func newRatingRecord(givens engine.Grid, result *logic.Result) ratingRecord {
	return ratingRecord{
		Puzzle: givens.String(), Givens: givens.Filled().Count(),
		ER: result.ER, EP: result.EP, ED: result.ED, Exact: result.Exact,
		Level: result.ER.Level().String(), Technique: result.Hardest,
	}
}

// newStepRecords never returns nil, so that no steps print as [].
func newStepRecords(steps []logic.Step) []stepRecord {
	records := make([]stepRecord, len(steps))
	for i := range steps {
		step := &steps[i]
		record := stepRecord{Technique: step.Name(), Rating: step.Rating, Remove: []string{}, Text: hint.Explain(step)}
		if step.Place.Digit != engine.Blank {
			record.Place = step.Place.Cell.String() + "=" + step.Place.Digit.String()
		}
		for _, removal := range step.Removals() {
			record.Remove = append(record.Remove, removal.Cell.String()+"-"+removal.Digit.String())
		}
		records[i] = record
	}
	return records
}

func appendJSON(text []byte, record any) ([]byte, error) {
	object, err := json.Marshal(record)
	if err != nil {
		return nil, fmt.Errorf("writing JSON: %w", err)
	}
	return append(append(text, object...), '\n'), nil
}
