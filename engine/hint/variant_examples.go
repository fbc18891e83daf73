package hint

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// ErrNoExample is the answer for a puzzle whose route does not show a technique.
var ErrNoExample = errors.New("the puzzle does not show that technique")

// Examples returns the steps on a variant's route that can teach a technique. The error is that of ctx.
func Examples(ctx context.Context, p engine.Puzzle, id technique.ID) ([]*Step, error) {
	found, err := grader.New(variant.Of(p.Rules)).Examples(ctx, p, id)
	return fromGrader(found), err
}

// Tour walks through the first example of each technique in a variant, in two pages: where to look, and what follows.
// The error is ErrNoExample or that of ctx.
func Tour(ctx context.Context, p engine.Puzzle, ids []technique.ID) (Lesson, error) {
	var steps []*Step
	var pages []Page
	for _, id := range ids {
		found, err := Examples(ctx, p, id)
		if err != nil {
			return Lesson{}, err
		} else if len(found) == 0 {
			return Lesson{}, ErrNoExample
		}
		one := found[:1]
		for _, page := range slices.Insert(stepPages(one, 0, "", true), 0, cluePage(Page{Grid: one[0].Before.Grid}, one, 0)) {
			if id != technique.Trial || page.Grade == Pattern { // a trial's marks change from page to page
				page.Pencil = NeededMarks(one[0])
			}
			pages = append(pages, page)
		}
		steps = append(steps, one[0])
	}
	lesson := lessonOf(&p, steps, 0)
	lesson.Pages = pages
	return lesson, nil
}

// NeededMarks returns the candidates of the cells that one of Examples turns on, or nil if it takes none.
// Early in a variant the rest are nearly every digit, which nobody writes down.
func NeededMarks(step *Step) *engine.PencilMarks {
	if step.Technique == technique.HiddenSingle {
		return nil
	}
	marks, drawn := step.Before.Marks, Highlight(step)
	needed := drawn.Pattern.Or(drawn.Focus).Or(drawn.Proof.Cells()).Or(drawn.Denied.Cells())
	switch e := step.Variant.Evidence.(type) {
	case *grader.Fact:
		needed = e.Cells
	case grader.Leftovers:
		needed = e.Inside.Or(e.Outside)
	case grader.Trial:
		return &marks
	default:
		needed = needed.Or(drawn.Area)
	}
	for c := range engine.AllCells().AndNot(needed).All() {
		marks[c] = 0
	}
	return &marks
}

// Legwork counts the steps that someone who takes the easiest each time makes before a variant's next digit,
// with those that turn out to lead nowhere. It is 0 if that digit is out of reach. It takes marks, and fails, as Next does.
func Legwork(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks) (int, error) {
	steps, err := variantRoute(ctx, p, marks, grader.Plan{OneDigit: true, Ceiling: engine.Expert, Detours: true})
	if errors.Is(err, pattern.ErrStuck) {
		return 0, nil
	}
	return max(0, len(steps)-1), err
}
