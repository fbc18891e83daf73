package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// example returns a new variant and its steps of a technique, in a random order. The kind may be left Classic, for any that suits.
func example(ctx context.Context, kind generator.Kind, id technique.ID, random *rand.Rand) (made generator.Rated, steps []*hint.Step, err error) {
	for err == nil && len(steps) == 0 {
		if kind == generator.Classic {
			made, err = generator.Showcase(ctx, random.Uint64(), id)
		} else {
			made, err = generator.Generate(ctx, random.Uint64(), generator.Request{Kind: kind, Level: engine.Easy})
		}
		if err == nil {
			steps, err = hint.Examples(ctx, made.Puzzle, id)
		}
	}
	random.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	return made, steps, err
}

// Practice makes a board for one of coach.VariantLessons, and gives its level. That of a kind is a whole easy puzzle.
// That of a technique begins with its move. The error is a *generator.Error, or that of ctx.
func Practice(ctx context.Context, lesson coach.Lesson, seed uint64) (generator.Exercise, engine.Level, error) {
	if kind := lesson.Kind(); kind != generator.Classic {
		made, err := generator.Generate(ctx, seed, generator.Request{Kind: kind, Level: engine.Easy})
		return generator.Exercise{Puzzle: made.Puzzle}, engine.Easy, err
	}
	id, random := lesson.Technique(), rand.New(rand.NewPCG(seed, 0))
	for {
		made, steps, err := example(ctx, generator.Classic, id, random)
		if err != nil {
			return generator.Exercise{}, 0, err
		}
		// The earliest leaves the most to play.
		slices.SortStableFunc(steps, func(a, b *hint.Step) int { return a.Before.Grid.Filled().Count() - b.Before.Grid.Filled().Count() })
		for _, step := range steps {
			e := generator.Exercise{Puzzle: made.Puzzle, Marks: step.Before.Marks, Removes: step.Remove}
			if e.Givens = step.Before.Grid; step.Places() {
				e.Places.Add(step.Place)
			}
			// A hint there must show the technique. None shows a trial while there is another way.
			hinted, err := hint.Next(ctx, e.Puzzle, &e.Marks)
			if err != nil || hinted[0].Technique == id || id == technique.Trial {
				return e, made.Level(), err
			}
		}
	}
}

// makeVariant asks about one of a lesson's examples. A kind is drilled in its first technique.
func makeVariant(ctx context.Context, lesson coach.Lesson, random *rand.Rand) (*Position, error) {
	made, steps, err := example(ctx, lesson.Kind(), lesson.Shows()[0], random)
	if err != nil {
		return nil, err
	}
	// The last cell of a clue is only arithmetic, so it is asked about where there is nothing else.
	step := steps[0]
	if at := slices.IndexFunc(steps, func(s *hint.Step) bool { return !s.Places() }); at >= 0 && step.Technique.Basic() {
		step = steps[at]
	}
	p := &Position{Rules: made.Rules, Grid: step.Before.Grid, Pencil: hint.NeededMarks(step)}
	if single, ok := step.Variant.Evidence.(grader.HiddenSingle); ok {
		p.askOnlyPlace(step, single)
	} else {
		p.askOfCell(step, made.Solution)
	}
	return p, nil
}

// askOnlyPlace wants the cell of a hidden single, and names the rule that keeps its digit out of any other.
func (p *Position) askOnlyPlace(step *hint.Step, single grader.HiddenSingle) {
	m, d, house := step.Variant.Model, step.Place.Digit, single.House
	p.Lead, p.Question = m.Sentences(), phrase.Of("drill.ask.scan", "Digit", d, "House", house.Clue)
	p.Answer, p.Marks.Area = Tap(step.Place.Cell), house.Cells
	for c := range house.Cells.And(p.open()).All() {
		p.Choices = append(p.Choices, Tap(c))
	}
	p.judge = func(t Tap) Verdict {
		c := engine.Cell(t)
		if c == step.Place.Cell {
			return made(step)
		}
		for other := range m.Peers[c].All() {
			if p.Grid[other] == d && house.Cells.Has(c) {
				marks := engine.Marks{Area: house.Cells, Pattern: engine.CellsOf(other)}
				marks.Removed.Add(engine.Candidate{Cell: c, Digit: d})
				return Verdict{Wrong, phrase.Text{phrase.Of("drill.why.kept-out", "Digit", d, "Cell", c, "Other", other, "Clue", m.Apart(c, other))}, marks}
			}
		}
		return p.beside(phrase.Of("drill.why.unshaded", "Cell", c))
	}
}

// askOfCell frames the cell that a step takes most from, and asks for a digit that goes or, if fewer, for one that stays.
func (p *Position) askOfCell(step *hint.Step, solution engine.Grid) {
	cell, gone := step.Place.Cell, step.Before.Marks[step.Place.Cell]&^step.Place.Digit.Set()
	if !step.Places() {
		cell = slices.MaxFunc(slices.Collect(step.Remove.Cells().All()), func(a, b engine.Cell) int { return lostBy(step, a).Count() - lostBy(step, b).Count() })
		gone = lostBy(step, cell)
	}
	had := step.Before.Marks[cell]
	_, ofOneClue := step.Variant.Evidence.(*grader.Fact)
	right, question := gone, phrase.Of("drill.ask.goes", "Cell", cell)
	if kept := had &^ gone; step.Places() {
		right, question = kept, phrase.Of("drill.ask.digit", "Cell", cell)
	} else if ofOneClue && kept.Count() < gone.Count() {
		right, question = kept, phrase.Of("drill.ask.stays", "Cell", cell)
	}
	if p.Lead, p.Marks = hint.Clue(step); step.Technique == technique.Trial { // whose clue names the digit
		p.Lead, p.Marks = phrase.Text{phrase.Of("drill.ask.trial", "Cell", cell)}, engine.Marks{}
	}
	p.Question, p.Answer, p.Marks.Focus = question, Tap(right.First()), engine.CellsOf(cell)
	p.offerDigits()
	p.judge = func(t Tap) Verdict {
		d := engine.Digit(t)
		why := phrase.Of("drill.why.still-fits", "Cell", cell, "Digit", d)
		switch {
		case right.Has(d):
			return made(step)
		case !had.Has(d):
			return p.beside(phrase.Of("drill.why.no-such-mark", "Cell", cell, "Digit", d))
		case gone.Has(d):
			why = phrase.Of("drill.why.cannot-work", "Cell", cell, "Digit", d)
		case !ofOneClue && d != solution[cell]: // they may have seen another move
			return p.beside(phrase.Of("drill.why.another-move", "Cell", cell, "Digit", d))
		}
		return Verdict{Wrong, append(phrase.Text{why, phrase.Break}, p.Lead...), p.Marks}
	}
}

func lostBy(step *hint.Step, c engine.Cell) (digits engine.Digits) {
	for d := range step.Before.Marks[c].All() {
		if step.Remove.Of(d).Has(c) {
			digits |= d.Set()
		}
	}
	return digits
}
