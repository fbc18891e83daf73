package main

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach/typical"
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
	*variantRecord
}

type countRecord struct {
	Puzzle string `json:"puzzle"`
	Count  int    `json:"count"`
	*variantRecord
}

type hintRecord struct {
	Puzzle string       `json:"puzzle"`
	Note   string       `json:"note,omitzero"`
	Steps  []stepRecord `json:"steps"`
	*variantRecord
}

type routeRecord struct {
	Puzzle string       `json:"puzzle"`
	Note   string       `json:"note,omitzero"`
	Steps  []moveRecord `json:"steps"`
	*variantRecord
}

type moveRecord struct {
	Technique string   `json:"technique"`
	Place     *string  `json:"place"`
	Remove    []string `json:"remove"`
	Text      string   `json:"text"`
	Eureka    string   `json:"eureka,omitzero"`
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
	typicalRecord
	Solution string       `json:"solution,omitzero"`
	Steps    []stepRecord `json:"steps,omitzero"`
}

type typicalRecord struct {
	Seconds int `json:"seconds,omitzero"`
	// AtLeast says that the puzzle is harder than any for which people's times are known.
	AtLeast bool `json:"seconds_at_least,omitzero"`
}

func newTypicalRecord(p engine.Puzzle, result *logic.Result) typicalRecord {
	t := typical.Of(p, result.ER)
	return typicalRecord{int(t.Seconds()), t.AtLeast || !result.Exact}
}

type stepRecord struct {
	Technique string        `json:"technique"`
	Rating    engine.Rating `json:"rating,omitzero"`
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
func newStepRecords(steps []*hint.Step) []stepRecord {
	records := make([]stepRecord, len(steps))
	for i, step := range steps {
		records[i] = stepRecord{speaker.Tell(step), step.Rating, spellPlace(step.Place), spellRemovals(&step.Remove), speaker.Tell(hint.Explain(step))}
	}
	return records
}

func newMoveRecords(steps []*hint.Step) []moveRecord {
	records := make([]moveRecord, len(steps))
	for i, step := range steps {
		records[i] = moveRecord{Technique: speaker.Tell(step), Remove: spellRemovals(&step.Remove), Text: speaker.Tell(hint.Explain(step)), Eureka: hint.Eureka(step)}
		if place := spellPlace(step.Place); place != "" {
			records[i].Place = &place
		}
	}
	return records
}

func spellPlace(x engine.Candidate) string {
	if x.Digit == engine.Blank {
		return ""
	}
	return x.Cell.String() + "=" + x.Digit.String()
}

func spellRemovals(removed *engine.Candidates) []string {
	spelt := []string{}
	for x := range removed.All() {
		spelt = append(spelt, x.Cell.String()+"-"+x.Digit.String())
	}
	return spelt
}

// appendRoute leaves the < and > of Eureka lines as they are, so that they can be pasted.
func appendRoute(text []byte, record *routeRecord) ([]byte, error) {
	line := bytes.NewBuffer(text)
	encoder := json.NewEncoder(line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(record)
	return line.Bytes(), err
}

func appendJSON(text []byte, record any) ([]byte, error) {
	object, err := json.Marshal(record)
	if err != nil {
		return nil, fmt.Errorf("writing JSON: %w", err)
	}
	return append(append(text, object...), '\n'), nil
}
