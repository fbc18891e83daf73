package hint

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Explain says what a step does and why it holds. A chain takes a line for each link.
func Explain(step *Step) phrase.Text {
	if step.Argument == 0 {
		return append(tellingOf(step).reason(step), effect(step))
	}
	var lines []phrase.Text
	for _, p := range tell(step) {
		lines = append(lines, p.lines...)
	}
	return joinLines(lines...)
}

// passage is as much of a step's telling as one picture can show.
type passage struct {
	// recap reminds a reader who has turned the page of what is being supposed.
	recap  phrase.Phrase
	lines  []phrase.Text
	pencil *engine.PencilMarks
	marks  engine.Marks
}

func tell(step *Step) []passage {
	if step.Argument != 0 {
		return tellProof(step, &step.Before.Marks, "", phrase.Text{effect(step)})
	}
	if step.Variant != nil {
		if trial, ok := step.Variant.Evidence.(grader.Trial); ok {
			return tellTrial(step, trial)
		}
	}
	lines := []phrase.Text{tellingOf(step).reason(step), {effect(step)}}
	if !step.Rated() { // A pattern's last line of reasoning runs on into its effect.
		lines = []phrase.Text{slices.Concat(lines...)}
	}
	return []passage{{lines: lines, pencil: &step.Before.Marks, marks: Highlight(step)}}
}

func effect(step *Step) phrase.Phrase {
	if step.Places() {
		return say("step.place", "Cell", step.Place.Cell, "Digit", step.Place.Digit)
	}
	return say("step.remove", "Removals", removals(&step.Remove))
}
