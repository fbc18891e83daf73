package main

import (
	"context"
	"fmt"
	"os"
	"sync"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

// refusedGridRecord is the refusal of a grid that was read.
type refusedGridRecord struct {
	refusalRecord
	readingRecord
}

var printsToTerminal = sync.OnceValue(func() bool { return isTerminal(os.Stdout) })

// appendRefusal shows the grid too, if one was read. It takes one line, except on a terminal.
func appendRefusal(text []byte, refusal *engine.Refusal, r *reading, asJSON bool) ([]byte, error) {
	record := refusalRecord{refusal.Cause, speaker.Tell(refusal)}
	if r.err == nil {
		record = clarified(refusal, r.paste)
	}
	switch {
	case r.err != nil && asJSON:
		return appendJSON(text, record)
	case r.err != nil:
		return fmt.Appendln(text, speaker.Say("cli.refusal", "Why", record.Message)), nil
	case asJSON:
		return appendJSON(text, refusedGridRecord{record, newReadingRecord(r)})
	}
	text = fmt.Appendln(text, speaker.Say("cli.refused-grid", "Why", record.Message, "Grid", r.paste.Rules.Line(r.paste.Grid)))
	if printsToTerminal() {
		text = appendFramedGrid(text, r.paste.Rules, r.paste.Grid)
	}
	return text, nil
}

// clarified blames a player's wrong entries if the givens are sound, or else lone digits that may be notes.
func clarified(refusal *engine.Refusal, paste notation.Paste) refusalRecord {
	wrong := wrongEntries(paste)
	_, ambiguity := game.Position{Grid: paste.Grid, Marks: paste.Marks}.Ambiguity(paste.Lone, refusal)
	switch {
	case !wrong.Empty():
		return refusalRecord{refusal.Cause, speaker.Say("cli.wrong-entries", "Count", wrong.Count(), "Cells", phrase.Commas(wrong.All()))}
	case ambiguity != nil:
		return refusalRecord{ambiguity.Cause, speaker.Tell(ambiguity)}
	}
	return refusalRecord{refusal.Cause, speaker.Tell(paste.Clarify(refusal))}
}

func wrongEntries(paste notation.Paste) (wrong engine.Cells) {
	if paste.Entries.Empty() {
		return wrong
	}
	puzzle, err := search.Solve(context.Background(), paste.Rules, paste.Givens())
	if err != nil {
		return wrong
	}
	return game.Position{Grid: paste.Grid}.Wrong(paste.Entries.AndNot(paste.Lone), puzzle.Solution)
}
