package hint

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// ErrNoOtherWay is the answer when a position has fewer ways on than were asked for.
var ErrNoOtherWay = errors.New("there is no other way on from this position")

// MostWays is how many ways on from one position Guide looks for.
const MostWays = 8

// Ask says which hint is wanted. The zero value asks for the best.
type Ask struct {
	// Way counts from 0. Each way does without what the key moves of those before it remove or place.
	Way int
	// Practising, if set, is taken wherever it helps, and nothing harder unless there is no other way.
	Practising technique.ID
}

// Guide returns the hint for a player's position. It points out wrong entries, or else marks that rule out a true digit,
// or else it follows the route to the next digit. Marks may be nil, and an open cell without any counts as
// not yet marked. The error is ErrSolved, ErrNoOtherWay or that of ctx.
func Guide(ctx context.Context, p engine.Puzzle, entries engine.Grid, marks *engine.PencilMarks, ask Ask) (Lesson, error) {
	start, mistakes := survey(p, entries, marks)
	if mistakes != nil {
		return Lesson{Rules: p.Rules, Givens: p.Givens, Pages: mistakes}, nil
	}
	if ask.Way < 0 || ask.Way >= MostWays {
		return Lesson{}, ErrNoOtherWay
	}
	position := engine.Puzzle{Rules: p.Rules, Givens: start.Grid, Solution: p.Solution}
	plan := pattern.Plan{Givens: p.Givens, OneDigit: true, Favour: ask.Practising, Hardest: ask.Practising}
	for way := 0; ; {
		steps, err := route(ctx, position, marks, plan)
		switch {
		case errors.Is(err, pattern.ErrStuck) && plan.Favour != 0:
			plan.Favour, plan.Hardest = 0, 0
			continue
		case errors.Is(err, pattern.ErrStuck):
			return Lesson{}, ErrNoOtherWay
		case err != nil:
			return Lesson{}, err
		}
		key := keyOf(steps, plan.Favour)
		if way++; way > ask.Way {
			lesson := lessonOf(&p, steps, key)
			lesson.Pages = guidePages(start, &lesson)
			return lesson, nil
		}
		plan.Avoid.Merge(&steps[key].Remove)
		if last := steps[len(steps)-1]; key == len(steps)-1 {
			plan.Avoid.Add(last.Place)
		}
	}
}

// keyOf returns the step of the favoured technique, or else the one that is hardest to see.
func keyOf(steps []*Step, favoured technique.ID) (key int) {
	for i := range steps {
		if favoured.Covers(steps[i].Technique) {
			return i
		}
		if steps[i].Cost > steps[key].Cost {
			key = i
		}
	}
	return key
}

func lessonOf(p *engine.Puzzle, steps []*Step, key int) Lesson {
	return Lesson{Technique: steps[key].Technique, Rules: p.Rules, Givens: p.Givens, Route: steps, Key: key, Summary: Summary(steps)}
}

// mostKeySteps keeps a look back at a game short.
const mostKeySteps = 5

// KeyMoves returns the turning points of a puzzle's route, in order: its hardest steps beyond the basics,
// or else its hardest basic. Every page has the grade Move. The error is ErrSolved or that of ctx.
func KeyMoves(ctx context.Context, p engine.Puzzle) (Lesson, error) {
	steps, err := Route(ctx, p, nil)
	if err != nil {
		return Lesson{}, err
	}
	order := make([]int, len(steps))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(steps[b].Cost, steps[a].Cost) })
	count := 1
	for count < min(mostKeySteps, len(order)) && !steps[order[count]].Technique.Basic() {
		count++
	}
	var chosen []*Step
	for _, i := range slices.Sorted(slices.Values(order[:count])) {
		chosen = append(chosen, steps[i])
	}
	lesson := lessonOf(&p, chosen, keyOf(chosen, 0))
	lesson.Summary = Summary(steps)
	for i := range chosen {
		lesson.Pages = append(lesson.Pages, stepPages(chosen, i, "guide.title.key-step", chosen[i].Technique >= technique.Pointing)...)
	}
	return lesson, nil
}
