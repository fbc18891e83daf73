package view

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// pageBytes keeps a page to about two screens of a phone, and within Discord's limit even if all of it is escaped.
const pageBytes = 900

// HintPages lays out the steps that lead from a position to its next digit.
func HintPages(position game.Position, steps []logic.Step) []HintPage {
	lesson := hint.Lesson{Technique: steps[0].Technique, Givens: position.Grid}
	for i := range steps {
		step := &steps[i]
		lesson.Pages = append(lesson.Pages, hint.Page{
			Title: fmt.Sprintf("Step %d of %d: %s", i+1, len(steps), step.Name()), Text: hint.Explain(step),
			Rating: step.Rating, Grid: position.Grid, Pencil: &step.Before.Marks, Marks: hint.Highlight(step),
		})
	}
	return LessonPages(lesson)
}

// Hint shows one of the pages. With several, its buttons name the stored position.
func Hint(pages []HintPage, number int, position game.PositionID) Message {
	return LessonPage(pages, number, func(page int) CustomID { return CustomID{"hint", []int64{int64(position), int64(page)}} })
}

// paginate splits text into parts of at most limit bytes, at a line's or a sentence's end where it can.
func paginate(text string, limit int) (parts []string) {
	for len(text) > limit {
		cut := limit
		for !utf8.RuneStart(text[cut]) {
			cut--
		}
		for _, gap := range []string{"\n", ". ", " "} {
			if i := strings.LastIndex(text[:limit], gap); i >= limit/2 {
				cut = i + len(gap)
				break
			}
		}
		parts, text = append(parts, strings.TrimSpace(text[:cut])), strings.TrimSpace(text[cut:])
	}
	return append(parts, text)
}
