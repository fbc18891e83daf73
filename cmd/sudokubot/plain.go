package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
)

const (
	lineWidth = 81
	margin    = "    "
)

// appendAll is for the lines of a batch, where fmt would take a twentieth of the time.
func appendAll(text []byte, parts ...string) []byte {
	for _, part := range parts {
		text = append(text, part...)
	}
	return text
}

func appendComment(text []byte, comment string) []byte { return appendAll(text, "# ", comment, "\n") }

// appendRating writes the rating as a comment, so that the line can be read as a puzzle again.
// An exact one is a record with the names that JSON has, and needs no catalogue.
func appendRating(text []byte, r *ratingRecord) []byte {
	text = appendAll(text, r.Puzzle, "  # ")
	switch {
	case r.Givens == engine.CellCount:
		return fmt.Appendln(text, speaker.Say("cli.already-solved"))
	case !r.Exact:
		return fmt.Appendln(text, speaker.Say("cli.lower-bound", "Rating", r.ER, "Level", r.ER.Level()))
	default:
		return appendAll(text, "SE ", r.ER.String(), ", ", r.Level, ", ", r.Technique, "\n")
	}
}

// appendSteps ends with an empty line, which parts one puzzle from the next.
func appendSteps(text []byte, steps []stepRecord) []byte {
	for i, step := range steps {
		effects := step.Remove
		if step.Place != "" {
			effects = slices.Insert(effects, 0, step.Place)
		}
		name := step.Technique
		if step.Rating != 0 {
			name = fmt.Sprintf("%s (SE %v)", name, step.Rating)
		}
		text = appendNumbered(text, i, name+": "+strings.Join(effects, " "), step.Text)
	}
	return append(text, '\n')
}

// appendMoves is appendSteps for a route. A Eureka line is never wrapped, so that it can be pasted.
func appendMoves(text []byte, moves []moveRecord) []byte {
	for i, move := range moves {
		effects := move.Remove
		if move.Place != nil {
			effects = slices.Insert(effects, 0, *move.Place)
		}
		text = appendNumbered(text, i, move.Technique+": "+strings.Join(effects, " "), move.Text)
		if move.Eureka != "" {
			text = appendAll(text, margin, " ", move.Eureka, "\n")
		}
	}
	return append(text, '\n')
}

func appendNumbered(text []byte, i int, heading, body string) []byte {
	text = appendWrapped(text, fmt.Sprintf("%3d.", i+1), heading)
	for paragraph := range strings.Lines(body) {
		text = appendWrapped(text, "", paragraph)
	}
	return text
}

// appendWrapped writes an indented paragraph with a label in its margin.
func appendWrapped(text []byte, label, paragraph string) []byte {
	line := label + margin[min(len(label), len(margin)):]
	for word := range strings.FieldsSeq(paragraph) {
		if len(line)+1+len(word) > lineWidth {
			text, line = fmt.Appendln(text, line), margin
		}
		line += " " + word
	}
	return fmt.Appendln(text, strings.TrimRight(line, " "))
}
