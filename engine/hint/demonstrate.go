package hint

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Demonstrate walks through a technique in a position where that is the next step that a learner needs, and through the
// single that it opens if there is one. The first page has the grade Pattern and the others Move. The errors are those of Next.
func Demonstrate(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, id technique.ID) (Lesson, error) {
	onLadder := id.Basic() || !pattern.Finds(id)
	var steps []*Step
	var err error
	if onLadder {
		steps, err = Next(ctx, p, marks)
	} else {
		steps, err = route(ctx, p, marks, pattern.Plan{OneDigit: true, Favour: id, Hardest: id})
	}
	if err != nil {
		return Lesson{}, err
	}
	if len(steps) > 2 || onLadder && len(steps) == 2 && !steps[1].Technique.Kin().IsSingle() {
		steps = steps[:1]
	}
	lesson := lessonOf(&p, steps, 0)
	opening := cluePage(Page{Grid: p.Givens, Pencil: marks}, steps, 0)
	if onLadder && len(steps) > 1 {
		opening.Text = append(opening.Text, say("guide.then-a-digit"))
	}
	lesson.Pages = []Page{opening}
	for i := range steps {
		lesson.Pages = append(lesson.Pages, stepPages(steps, i, "guide.title.step", marks != nil || !onLadder)...)
	}
	return lesson, nil
}
