package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// search is a question about where a technique places a digit, or rules it out.
type search struct {
	*Position
	id       technique.ID
	solution engine.Grid
	digit    engine.Digit
	// moves are all that the technique has here. The question was made from the first.
	moves []*hint.Step
}

func (p *Position) askMove(ctx context.Context, e *generator.Exercise, id technique.ID, random *rand.Rand) error {
	first, err := pattern.Drill(ctx, e.Puzzle, &e.Marks, id)
	if err != nil {
		return err
	}
	others, err := pattern.All(ctx, e.Puzzle, &e.Marks)
	if err != nil {
		return err
	}
	others = slices.DeleteFunc(others, func(step *hint.Step) bool { return !id.Covers(step.Technique) })
	s := search{p, id, e.Solution, first.Place.Digit, append([]*hint.Step{first}, others...)}
	p.Question = phrase.Of("drill.ask.place", "Technique", id, "Digit", s.digit)
	if !first.Places() {
		s.digit = first.Remove.Digits().First()
		p.Question = phrase.Of("drill.ask.remove", "Technique", id, "Digit", s.digit)
	}
	if id >= technique.Pointing {
		p.Pencil = &e.Marks
	}
	var right engine.Cells
	for _, move := range s.moves {
		right = right.Or(changedBy(move, s.digit.Set()))
	}
	p.Answer, p.judge = Tap(changedBy(first, s.digit.Set()).First()), s.judge
	p.offerCells(right, placesOf(&e.Marks, s.digit), random)
	return nil
}

// changedBy returns the cells in which a step places or removes one of the digits.
func changedBy(step *hint.Step, digits engine.Digits) (cells engine.Cells) {
	if step.Places() && digits.Has(step.Place.Digit) {
		cells = cells.With(step.Place.Cell)
	}
	for d := range digits.All() {
		cells = cells.Or(step.Remove.Of(d))
	}
	return cells
}

func (s search) judge(t Tap) Verdict {
	x, first := engine.Candidate{Cell: engine.Cell(t), Digit: s.digit}, s.moves[0]
	// A move of the technique counts even if it is with another digit.
	for _, digits := range []engine.Digits{s.digit.Set(), engine.AllDigits} {
		if at := slices.IndexFunc(s.moves, func(move *hint.Step) bool { return changedBy(move, digits).Has(x.Cell) }); at >= 0 {
			return made(s.moves[at])
		}
	}
	belongs := s.solution[x.Cell] == x.Digit
	switch {
	case s.Pencil != nil && !s.Pencil[x.Cell].Has(x.Digit):
		return s.beside(phrase.Of("drill.why.unmarked", "Cell", x.Cell, "Digit", x.Digit))
	case !pattern.Finds(s.id) && belongs == first.Places():
		// The ladder gives one step of its own techniques and cannot list the rest, so whatever is true may be one.
		v := made(first)
		v.Why = append(phrase.Text{phrase.Of("drill.why.true-too"), phrase.Break}, v.Why...)
		return v
	case pattern.Finds(s.id) && slices.ContainsFunc(s.moves, func(move *hint.Step) bool { return move.Cells.Has(x.Cell) && move.Remove.Digits().Has(x.Digit) }):
		return s.beside(phrase.Of("drill.why.in-pattern", "Cell", x.Cell))
	}
	if v, blocked := s.blockedByAny(x); blocked {
		return v
	}
	clue, marks := hint.Clue(first)
	marks.Faults = engine.CellsOf(x.Cell)
	return Verdict{Wrong, append(phrase.Text{s.whyNot(x), phrase.Break}, clue...), marks}
}

func (s search) whyNot(x engine.Candidate) phrase.Phrase {
	houses := x.Cell.Houses()
	switch {
	case s.moves[0].Places():
		return phrase.Of("drill.why.not-there", "Cell", x.Cell, "Digit", x.Digit)
	case s.id == technique.Pointing:
		return phrase.Of("drill.why.no-pointing", "Digit", x.Digit, "Row", houses[1], "Column", houses[2])
	case s.id == technique.Claiming:
		return phrase.Of("drill.why.no-claiming", "Digit", x.Digit, "Cell", x.Cell, "Box", houses[0])
	case s.solution[x.Cell] == x.Digit:
		return phrase.Of("drill.why.belongs", "Cell", x.Cell, "Digit", x.Digit)
	}
	return phrase.Of("drill.why.out-of-reach", "Technique", s.id, "Cell", x.Cell, "Digit", x.Digit)
}

func made(step *hint.Step) Verdict {
	why, marks := hint.Conclusion(step)
	return Verdict{Right, why, marks}
}
