package hint

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Clue points at a step's pattern, and keeps its effect back.
func Clue(step *Step) (phrase.Text, engine.Marks) { return clue(step), outline(step) }

// Conclusion tells a step with one picture. Of a proof that takes several, it is the last.
func Conclusion(step *Step) (phrase.Text, engine.Marks) {
	pages := stepPages([]*Step{step}, 0, "", false)
	return pages[len(pages)-1].Text, pages[len(pages)-1].Marks
}
