package play

import (
	"context"
	"errors"
	"log/slog"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/store"
)

// Ratings says how hard puzzles are.
type Ratings struct {
	db    *store.Store
	door  *door
	games *Games
	queue *work.Queue
	log   *slog.Logger
}

// Rated is a rating that anyone may be shown.
type Rated struct {
	// ID is what Games.OpenRated takes.
	ID      engine.PuzzleID
	Givens  engine.Grid
	Profile game.Profile
	// Meets is hint.Summary of the puzzle's route. It is empty if that would take too long to find.
	Meets phrase.List
	// Variant is set in place of Profile and Meets.
	Variant *Graded
	// Stripped says that the paste had digits which were left out.
	Stripped bool
	// Reading is what was read, but of a contest only Givens.
	Reading Reading
}

// hardestRouted is where a route, by then all forcing chains, takes as long again as the rating and adds nothing to it.
const hardestRouted engine.Rating = 99

// Draft rates the givens that have been entered in a draft.
func (s *Ratings) Draft(ctx context.Context, c Caller, id game.ID) (Rated, error) {
	draft, err := s.games.Get(ctx, c, id)
	if err != nil {
		return Rated{}, err
	}
	return s.Paste(ctx, c, Plain(draft.Board.Grid()))
}

// Paste rates the givens of a position. One that takes too long gets a lower bound.
func (s *Ratings) Paste(ctx context.Context, c Caller, read Reading) (Rated, error) {
	p, err := s.door.admit(ctx, c, read, toRate)
	if err == nil { // it may be the digits of a guest that is competed on
		err = refuseGuest(p.puzzle.Rules, toRate)
	}
	if err != nil {
		return Rated{}, err
	}
	rated := Rated{ID: p.puzzle.ID(), Givens: p.puzzle.Givens, Stripped: p.puzzle.Givens != read.Givens()}
	if rated.Reading = read; p.nature == contest {
		rated.Reading = Reading{Position: game.Position{Grid: rated.Givens}, Pictured: read.Pictured}
	}
	if !p.puzzle.Rules.Classic() {
		rated.Reading.Pictured = false
		return s.grade(ctx, c, game.Puzzle{Puzzle: p.puzzle, About: p.about}, rated)
	}
	best, options := &rated.Profile, logic.Options{Steps: true}
	err = s.queue.Run(ctx, work.Job{
		User: c.User,
		Try: func(limited context.Context) bool {
			if options.Progress != nil && best.Rating > 0 {
				options.Progress(best.Rating)
			}
			if profile := s.profile(ctx, limited, c, p.puzzle, options); profile.Exact || len(profile.Path) >= len(best.Path) {
				*best = profile
			}
			if !best.Exact || best.Rating > hardestRouted {
				return best.Exact
			}
			steps, err := hint.Route(limited, p.puzzle, nil)
			if err == nil {
				rated.Meets = hint.Summary(steps)
			}
			return limited.Err() == nil
		},
		Queued: func(ahead int) {
			c.tell(Wait{Ahead: ahead, Givens: rated.Givens, AtLeast: best.Rating})
			options.Workers = spareCores()
			options.Progress = func(atLeast engine.Rating) { c.tell(Wait{Givens: rated.Givens, AtLeast: max(atLeast, best.Rating)}) }
		},
	})
	switch {
	// A rating that was still waiting its turn at a shutdown has the bound from its first try.
	case err != nil && !errors.Is(err, work.ErrStopped):
		return rated, err
	case best.Rating == 0:
		return rated, ErrNoRating
	}
	return rated, nil
}

// profile returns a puzzle's kept rating, or else rates it until limited ends. Either way the puzzle is kept afresh, to be played.
// Trouble with the database costs time here, but never the answer.
func (s *Ratings) profile(ctx, limited context.Context, c Caller, puzzle engine.Puzzle, options logic.Options) game.Profile {
	profile, err := s.db.Profile(ctx, puzzle.ID(), logic.Version)
	if err != nil {
		if !errors.Is(err, store.ErrNotFound) {
			s.log.Error("could not look up a rating", "error", err)
		}
		profile = profileOf(logic.Rate(limited, puzzle, options))
	}
	if err := s.db.KeepProfile(ctx, c.At, puzzle, logic.Version, profile); err != nil {
		s.log.Error("could not keep a rating", "error", err)
	}
	return profile
}

func profileOf(result logic.Result) game.Profile {
	profile := game.Profile{Rating: result.ER, Exact: result.Exact, Hardest: result.Hardest}
	for i := range result.Steps {
		step := &result.Steps[i]
		profile.Path = append(profile.Path, game.PathStep{
			Technique: step.Technique.String(), Rating: step.Rating, Single: step.Technique.IsSingle(),
		})
	}
	return profile
}
