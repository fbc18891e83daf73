package play

import (
	"context"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
)

// Drill is a drill as its player is to see it.
type Drill struct {
	drill.Run
	Position *drill.Position
	// Course is set once it is finished.
	Course coach.Course
}

// Verdict returns that on the latest tap or, before any, one that only sets out the question.
func (d Drill) Verdict() drill.Verdict {
	if !d.Tapped {
		return drill.Verdict{Why: d.Position.Lead, Marks: d.Position.Marks}
	}
	return d.Position.Judge(d.Tap)
}

// DrillPlace names a position as a front end showed it. What is done there once the drill has moved on changes nothing.
type DrillPlace struct {
	Seed   int64
	Number int
}

// Place is that of the position at hand.
func (d Drill) Place() DrillPlace { return DrillPlace{d.Seed, d.Number} }

// BeginDrill starts a drill of a lesson, or returns to one that is unfinished.
func (s *Courses) BeginDrill(ctx context.Context, c Caller, lesson coach.Lesson) (Drill, error) {
	return attend(ctx, s.people, c, func(ctx context.Context) (Drill, error) {
		run, err := s.db.BeginDrill(ctx, c.User, drill.Run{Lesson: lesson, Seed: rand.Int64()}, c.At)
		if err != nil {
			return Drill{}, err
		}
		return s.showDrill(ctx, c, run)
	})
}

// Answer takes a tap.
func (s *Courses) Answer(ctx context.Context, c Caller, at DrillPlace, tap drill.Tap) (Drill, error) {
	return s.changeDrill(ctx, c, at, func(run *drill.Run, p *drill.Position) {
		if p.Takes(tap) {
			run.Answer(p, tap)
		}
	})
}

// ShowAnswer gives a position's move away.
func (s *Courses) ShowAnswer(ctx context.Context, c Caller, at DrillPlace) (Drill, error) {
	return s.changeDrill(ctx, c, at, (*drill.Run).Show)
}

// NextPosition goes on from one that is settled.
func (s *Courses) NextPosition(ctx context.Context, c Caller, at DrillPlace) (Drill, error) {
	return s.changeDrill(ctx, c, at, func(run *drill.Run, _ *drill.Position) { run.Advance() })
}

func (s *Courses) changeDrill(ctx context.Context, c Caller, at DrillPlace, change func(*drill.Run, *drill.Position)) (Drill, error) {
	return attend(ctx, s.people, c, func(ctx context.Context) (Drill, error) {
		run, err := s.db.Drill(ctx, c.User, at.Seed)
		if err != nil {
			return Drill{}, ifAbsent(err, ErrStale)
		}
		d, err := s.showDrill(ctx, c, run)
		if err != nil || d.Place() != at {
			return d, err
		}
		if run, err = s.db.ChangeDrill(ctx, c.User, at.Seed, c.At, func(run *drill.Run) {
			if run.Number == at.Number {
				change(run, d.Position)
			}
		}); err != nil {
			return Drill{}, ifAbsent(err, ErrStale)
		}
		return s.showDrill(ctx, c, run)
	})
}

func (s *Courses) showDrill(ctx context.Context, c Caller, run drill.Run) (d Drill, err error) {
	d.Run = run
	if d.Position, _ = s.positions.Get(d.Place()); d.Position == nil {
		if d.Position, err = search(ctx, s, c, func(limited context.Context) (*drill.Position, error) {
			return drill.Make(limited, run.Lesson, run.Seed, run.Number)
		}); err != nil {
			return Drill{}, err
		}
		s.positions.Add(d.Place(), d.Position)
	}
	if run.Finished() {
		d.Course, err = s.stored(ctx, c, c.User)
	}
	return d, err
}

// search runs one for a puzzle or a position, in its turn.
func search[T any](ctx context.Context, s *Courses, c Caller, find func(context.Context) (T, error)) (found T, err error) {
	late := false
	if err := s.games.posts.searches.Run(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
		found, err = find(limited)
		late = err != nil && limited.Err() != nil
		return !late
	}}); err != nil {
		return found, err
	}
	if late {
		err = ErrNoneInTime
	}
	return found, err
}
