package play

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/engine/variant"
	variantsearch "github.com/sudokubot/sudokubot/engine/variant/search"
)

// ErrHidden refuses to show others, or anyone who has not pressed Play, a daily that is hidden until then.
const ErrHidden Refusal = "hidden"

// FreshVariant is the remark on a hidden daily as it is first shown.
const FreshVariant Remark = "fresh-variant"

const (
	// longestSolve is the limit of the search for a variant's solutions.
	longestSolve = 10 * time.Second
	mostSolved   = 256
)

// solutions finds those of pasted puzzles. A variant's may take long, so it waits for its turn and is remembered.
type solutions struct {
	queue  *work.Queue
	recent *lru.Cache[engine.PuzzleID, engine.Grid]
}

func newSolutions(queue *work.Queue) *solutions {
	recent, _ := lru.New[engine.PuzzleID, engine.Grid](mostSolved) // only a size below 1 fails
	return &solutions{queue, recent}
}

// solve takes a puzzle without its solution. It refuses as search.Solve does.
func (s *solutions) solve(ctx context.Context, c Caller, unsolved engine.Puzzle) (p engine.Puzzle, err error) {
	if unsolved.Rules.Classic() {
		return solver.Solve(unsolved.Givens)
	} else if unsolved.Rules.IsGuest() {
		return p, ErrGuestUnhinted
	}
	var known bool
	if unsolved.Solution, known = s.recent.Get(unsolved.ID()); known {
		return unsolved, nil
	}
	if err := s.queue.Run(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
		p, err = variantsearch.Solve(limited, unsolved.Rules, unsolved.Givens)
		return err == nil || limited.Err() == nil
	}}); err != nil {
		return engine.Puzzle{}, err
	}
	if err == nil {
		s.recent.Add(p.ID(), p.Solution)
	}
	return p, err
}

// levelOf grades a variant. It spares the trials, which only a diabolical one needs. If time runs out, exact is false and the level a lower bound.
func levelOf(ctx context.Context, c Caller, queue *work.Queue, p engine.Puzzle) (level engine.Level, exact bool, err error) {
	err = queue.Run(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
		result, late := grader.New(variant.Of(p.Rules)).Rate(limited, p, engine.Master)
		if level, exact = max(level, result.Level), late == nil; exact && !result.Finished {
			level = engine.Diabolical
		}
		return exact
	}})
	return level, exact, err
}

// Graded is a variant's grade, which anyone may be shown.
type Graded struct {
	// Puzzle has no solution.
	game.Puzzle
	// Result has no grid. Unless it is Finished, time ran out and the level is a lower bound.
	Result grader.Result
}

func (s *Ratings) grade(ctx context.Context, c Caller, p game.Puzzle, rated Rated) (Rated, error) {
	var best grader.Result
	err := s.queue.Run(ctx, work.Job{
		User: c.User,
		Try: func(limited context.Context) bool {
			result, late := grader.New(variant.Of(p.Rules)).Rate(limited, p.Puzzle, 0)
			if result.Steps >= best.Steps {
				best = result
			}
			return late == nil
		},
		Queued: func(ahead int) { c.tell(Wait{Ahead: ahead}) },
	})
	if err != nil {
		return rated, err
	} else if best.Steps == 0 {
		return rated, ErrNoRating
	}
	p.Solution, p.Graded, best.Grid = engine.Grid{}, best.Level, engine.Grid{}
	rated.Variant = &Graded{p, best}
	rated.ID, err = s.db.KeepVariant(ctx, c.At, p)
	return rated, err
}

// aboutOf keeps a variant's title and author, each as one line of a length that fits anywhere.
func aboutOf(p notation.Paste) game.About {
	if p.About == nil || p.Rules.Classic() {
		return game.About{}
	}
	short := func(text string) string {
		if runes := []rune(tidy(text)); len(runes) > game.LongestTitle {
			return string(runes[:game.LongestTitle-1]) + "…"
		}
		return tidy(text)
	}
	return game.About{Title: short(p.About.Title), Author: short(p.About.Author), ShortLink: p.About.ShortLink}
}
