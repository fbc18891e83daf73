package main

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

// position is where a hint or a route starts.
type position struct {
	engine.Puzzle
	variant *variantRecord
	marks   *engine.PencilMarks
	// note is empty unless something in the paste was set aside.
	note string
}

// positionOf takes no note for a mistake: neither a pencil mark nor, where the givens are known, a lone digit.
func positionOf(ctx context.Context, paste notation.Paste) (position, error) {
	work := game.Position{Grid: paste.Grid, Marks: paste.Marks}
	if lone := paste.Lone.And(paste.Entries); !lone.Empty() {
		if given, err := search.Solve(ctx, paste.Rules, paste.Givens()); err == nil {
			work = work.WithNotes(work.LoneNotes(lone).Or(work.Wrong(lone, given.Solution)))
		}
	}
	puzzle, err := search.Solve(ctx, paste.Rules, work.Grid)
	if err != nil {
		return position{}, err
	}
	from := position{Puzzle: puzzle, variant: newVariantRecord(puzzle.Rules, puzzle.Givens, paste.About)}
	if sound, setAside := work.Sound(puzzle.Solution); setAside {
		from.note = speaker.Say("cli.marks-set-aside")
	} else {
		from.marks = sound.Marks
	}
	return from, nil
}

// appendNote writes the note as a comment, so that the output can be read again.
func (p *position) appendNote(text []byte) []byte {
	if p.note == "" {
		return text
	}
	return appendComment(text, p.note)
}
