package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

type readCommand struct {
	puzzleFlags
}

// readingRecord is what read --json prints.
type readingRecord struct {
	Puzzle   string   `json:"puzzle"`
	Position string   `json:"position"`
	Marks    []string `json:"marks"`
	Unsure   []string `json:"unsure"`
	*variantRecord
}

func newReadingRecord(r *reading) readingRecord {
	rules, givens := r.paste.Rules, r.paste.Givens()
	record := readingRecord{
		Puzzle: rules.Line(givens), Position: rules.Line(r.paste.Grid), Unsure: cellNames(r.unsure),
		variantRecord: newVariantRecord(rules, givens, r.paste.About),
	}
	if r.paste.Marks != nil {
		for _, digits := range engine.InLine(rules, *r.paste.Marks) {
			marks := ""
			for d := range digits.All() {
				marks += d.String()
			}
			record.Marks = append(record.Marks, marks)
		}
	}
	return record
}

func (c *readCommand) Run() error {
	return c.answerReadings(readPicture, func(_ context.Context, text []byte, r reading) ([]byte, error) {
		if c.JSON {
			return appendJSON(text, newReadingRecord(&r))
		}
		return appendReading(text, &r), nil
	})
}

// appendReading puts its words in comments, so that the grids can be corrected in an editor and read again as one game.
func appendReading(text []byte, r *reading) []byte {
	record := newReadingRecord(r)
	if record.variantRecord == nil {
		return appendGrids(text, r, &record)
	}
	// Only the link has the rules, so nothing else may be read again.
	if g := guest.Of(r.paste.Rules); g != nil {
		text = appendComment(text, speaker.Tell(guest.Refuse(r.paste.Rules)))
		for line := range strings.Lines(g.Title + "\n" + g.Author + "\n" + g.Ruleset) {
			if line = strings.TrimSpace(line); line != "" {
				text = appendAll(text, "# ", line, "\n")
			}
		}
	} else {
		text = appendComment(text, speaker.Say("cli.read.variant", "Rules", variant.Summary(r.paste.Rules)))
		text = appendComment(text, statedRules(r.paste.Rules))
	}
	for line := range strings.Lines(string(appendGrids(nil, r, &record))) {
		if line != "\n" {
			text = appendAll(text, "# ", strings.TrimPrefix(line, "# "))
		}
	}
	return appendAll(text, record.Link, "\n\n")
}

func appendGrids(text []byte, r *reading, record *readingRecord) []byte {
	rules := r.paste.Rules
	if len(record.Unsure) > 0 {
		text = appendComment(text, speaker.Say("cli.read.unsure", "Cells", phrase.Commas(r.unsure.All())))
	}
	text = appendFramedGrid(appendComment(text, speaker.Say("cli.read.givens", "Grid", record.Puzzle)), rules, r.paste.Givens())
	if record.Position != record.Puzzle {
		text = appendFramedGrid(appendComment(text, speaker.Say("cli.read.position", "Grid", record.Position)), rules, r.paste.Grid)
	}
	if record.Marks != nil {
		var cells []string
		for i, marks := range record.Marks {
			cells = append(cells, cmp.Or(marks, record.Position[i:i+1]))
		}
		text = appendFramed(appendComment(text, speaker.Say("cli.read.marks")), rules, cells)
	}
	return text
}
