package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
)

// spoiler is a page of a hint in a channel.
type spoiler struct {
	hint    game.HintID
	page    int
	channel game.ChannelID
}

// Spoiler returns one of the caller's hints for others to see, once for each page. Help with a contest is never for others.
func (s *Lessons) Spoiler(ctx context.Context, c Caller, id game.HintID, page int, wanted func(hint.Lesson) hint.Grade) (Hint, error) {
	h, err := s.db.Hint(ctx, c.User, id)
	if err != nil {
		return Hint{}, ifAbsent(err, ErrStale)
	}
	puzzle, err := s.door.solutions.solve(ctx, c, h.Puzzle())
	if err != nil {
		return Hint{}, err
	}
	if err := s.mayPost(ctx, c, puzzle); err != nil {
		return Hint{}, err
	}
	shown, err := s.Reveal(ctx, c, id, wanted)
	if err != nil {
		return Hint{}, err
	}
	if posted, _ := s.spoilers.ContainsOrAdd(spoiler{id, page, c.Channel}, true); posted {
		return Hint{}, ErrSpoilt
	}
	return shown, nil
}

func (s *Lessons) mayPost(ctx context.Context, c Caller, puzzle engine.Puzzle) error {
	_, contested, err := s.door.contestOf(ctx, c, game.NewSample(puzzle.Rules, puzzle.Givens, puzzle), puzzle.Givens, puzzle, toHint)
	if contested && err == nil {
		return ErrNoSpoiler
	}
	return err
}

// Unspoil lets a page be posted again, as it never appeared.
func (s *Lessons) Unspoil(c Caller, id game.HintID, page int) {
	s.spoilers.Remove(spoiler{id, page, c.Channel})
}
