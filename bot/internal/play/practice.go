package play

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Practice describes the boards of a lesson.
type Practice struct {
	// Lesson is the slug that the game keeps as its title.
	Lesson    string
	Technique technique.ID
	// Pencilled boards open with their candidates marked.
	Pencilled bool
}

// Practise opens a new, unranked board that begins with the technique's move and needs nothing harder.
func (s *Games) Practise(ctx context.Context, c Caller, p Practice) (Table, error) {
	return attend(ctx, s.people, c, func(ctx context.Context) (t Table, err error) {
		var exercise generator.Exercise
		var level engine.Level
		seed := rand.Uint64()
		if err := s.posts.searches.Run(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
			if lesson := coach.Lesson(p.Lesson); lesson.Variant() {
				exercise, level, err = drill.Practice(limited, lesson, seed)
			} else {
				exercise, err = generator.Practice(limited, seed, p.Technique)
			}
			return err == nil || limited.Err() == nil
		}}); err != nil {
			return t, err
		}
		if err != nil {
			return t, err
		}
		var marks *engine.PencilMarks
		if p.Pencilled {
			marks = &exercise.Marks
		}
		g := game.NewOwn(c.User, game.Practice, game.Puzzle{Puzzle: exercise.Puzzle, Graded: level}, game.Position{Marks: marks}, c.At)
		g.Title, g.Aim = p.Lesson, game.AimOf(&exercise.Places, &exercise.Removes)
		return s.add(ctx, c, g)
	})
}

// practised returns the technique that the hints of one of the caller's games should teach, or 0 for the best.
func (s *Lessons) practised(ctx context.Context, c Caller, id game.ID) (technique.ID, error) {
	if id == 0 {
		return 0, nil
	}
	g, err := s.db.Game(ctx, c.User, id)
	if err != nil || g.Kind != game.Practice {
		return 0, ifAbsent(err, ErrNotYours)
	}
	lesson, _ := technique.Parse(g.Title)
	return cmp.Or(lesson, technique.WithSlug(g.Title)), nil
}
