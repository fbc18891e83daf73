package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
)

// goOn gives the hint for a position, unless that would be charged while one that has been paid for is still open.
func (s *Lessons) goOn(ctx context.Context, c Caller, g *game.Game, h game.Hint) (Hint, error) {
	open, ok := g.OpenHint(h.Puzzle(), h.Grid)
	if !ok || g.PenaltyUnit() == 0 {
		return s.take(ctx, c, h, firstGrade)
	} else if !g.MayJudge(h) {
		return s.reopen(ctx, c, open, h.Grid, nil)
	}
	switch fresh, _, err := s.find(ctx, c, h); {
	case errors.Is(err, ErrNoHint), err == nil && fresh.Mistakes == 0 && g.GradePaid(fresh) == 0:
		return s.reopen(ctx, c, open, h.Grid, &h.Position)
	case err != nil:
		return Hint{}, err
	}
	return s.take(ctx, c, h, firstGrade)
}

// reopen gives a paid hint again, beside the entries as they are. judged is their position, if it was found to have no mistake.
func (s *Lessons) reopen(ctx context.Context, c Caller, id game.HintID, entries engine.Grid, judged *game.Position) (Hint, error) {
	h, err := s.db.Hint(ctx, c.User, id)
	if err != nil {
		return Hint{}, ifAbsent(err, ErrStale)
	}
	h.Later, h.Judged = entries, judged
	taken, err := s.take(ctx, c, h, firstGrade)
	taken.Reopened, taken.Unjudged = true, judged == nil
	return taken, err
}

// find returns a hint with what its lesson is about, and charges nothing.
func (s *Lessons) find(ctx context.Context, c Caller, h game.Hint) (game.Hint, taught, error) {
	puzzle, err := s.door.solutions.solve(ctx, c, h.Puzzle())
	if err != nil {
		return h, taught{}, err
	}
	q := question{puzzle: puzzle, entries: h.Grid, ask: hint.Ask{Way: h.Way}}
	if q.ask.Practising, err = s.practised(ctx, c, h.Game); err != nil {
		return h, taught{}, err
	}
	if h.Marks != nil {
		q.marks = *h.Marks
	}
	t, err := s.teach(ctx, c, q)
	if h.Subject, h.Removes = t.subject, t.removes; t.lesson.Technique == 0 {
		h.Mistakes = t.subject.Count()
	} else {
		h.Technique = t.key.Slug()
	}
	return h, t, err
}

// take charges only once the lesson has been found.
func (s *Lessons) take(ctx context.Context, c Caller, h game.Hint, wanted func(hint.Lesson) hint.Grade) (Hint, error) {
	h, t, err := s.find(ctx, c, h)
	if err != nil {
		return Hint{}, err
	}
	h.Grade = int(wanted(t.lesson))
	h, g, err := s.db.TakeHint(ctx, c.act(), h)
	if err != nil {
		return Hint{}, ifAbsent(err, ErrNotYours)
	}
	taken := Hint{ID: h.ID, Lesson: t.lesson, Way: h.Way, Game: g, Paid: hint.Grade(max(h.Grade, g.GradePaid(h)))}
	if h.Later != (engine.Grid{}) {
		taken.Lesson = t.lesson.Beside(h.Later)
	}
	if g.ID != 0 {
		taken.Price, taken.WayPrice = g.PenaltyUnit(), g.WayPrice(h, h.Way+1)
	}
	// A hint that has been paid for is given even if this cannot be told.
	taken.Postable = h.Way == 0 && (g.ID == 0 || g.Kind == game.Pasted) && s.mayPost(ctx, c, t.puzzle) == nil
	return taken, nil
}
