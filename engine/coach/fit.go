package coach

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// fitTries is how many puzzles are tried for one that needs nothing new but its lesson.
const fitTries = 12

// Learning returns the lesson that a puzzle for the player should need: the next or, when all are learned,
// one that is due, or else the chain that most others are cases of.
func (c Course) Learning() Lesson {
	// No puzzle turns on a way of working, so one who is past the first of the techniques gets the next of those.
	if c.Next != "" && c.Next.Technique() == 0 && c.knows(LessonOn(technique.HiddenSingle)) {
		for _, id := range technique.All() {
			if !c.knows(LessonOn(id)) {
				return LessonOn(id)
			}
		}
	}
	if due := slices.DeleteFunc(slices.Clone(c.Due), Lesson.Variant); c.Next == "" && len(due) > 0 {
		return due[0]
	}
	return cmp.Or(c.Next, LessonOn(technique.AIC))
}

// Fit makes a puzzle that needs the lesson that the player is Learning, and otherwise only what they know.
// The error is a *generator.Error, or that of ctx.
func (c Course) Fit(ctx context.Context, seed uint64) (best generator.Rated, err error) {
	id, request := c.Learning().Technique(), generator.Request{Level: engine.Easy}
	if id <= technique.HiddenSingle {
		return generator.Generate(ctx, seed, request)
	}
	if request, err = (generator.Order{Technique: id.Slug()}).Request(); err != nil {
		return best, err
	}
	random, fewest := rand.New(rand.NewPCG(seed, 0)), 0
	for try := 0; try < fitTries && (try == 0 || fewest > 0); try++ {
		made, err := generator.Generate(ctx, random.Uint64(), request)
		// A technique that only the ladder has is on no route, and needs only the lessons before it.
		if err != nil || request.Pattern == 0 {
			return made, err
		}
		route, err := hint.Route(ctx, made.Puzzle, nil)
		if err != nil {
			return made, err
		}
		if unknown := c.unknownSteps(route, id); try == 0 || unknown < fewest {
			best, fewest = made, unknown
		}
	}
	return best, nil
}

func (c Course) unknownSteps(route []*hint.Step, learning technique.ID) (count int) {
	for _, step := range route {
		if !learning.Covers(step.Technique) && !c.knows(LessonOn(step.Technique)) {
			count++
		}
	}
	return count
}
