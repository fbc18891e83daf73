package play

import (
	"context"
	"errors"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
)

// The refusals of a review.
const (
	ErrNotReviewable   Refusal = "not-reviewable"
	ErrNothingToReview Refusal = "nothing-to-review"
	// ErrNoReview says that it was not ready in time.
	ErrNoReview Refusal = "no-review"
	// ErrReviewPrivate is for sharing the review of a puzzle that others can still compete on.
	ErrReviewPrivate Refusal = "review-private"
)

// PlayingOn is the remark on a board that goes on from a moment of a review.
const PlayingOn Remark = "playing-on"

const (
	// middleSolves is how many solves around a daily's median time its median progress is taken from.
	middleSolves = 25
	// ReviewsOnPage is how many games a page of Reviews.List has.
	ReviewsOnPage = 6
)

// Reviews looks back at games that are over. It costs a player nothing, and stores nothing.
type Reviews struct {
	games   *Games
	lessons *Lessons
	queue   *work.Queue
	recent  *lru.Cache[reviewKey, coach.Review]
	// posted holds the pages that were shared last.
	posted *lru.Cache[postedPage, bool]
}

// reviewKey has the player, as each of a shared board's has a review of their own.
type reviewKey struct {
	game game.ID
	user game.UserID
}

type postedPage struct {
	reviewKey
	page    int
	channel game.ChannelID
}

func newReviews(games *Games, lessons *Lessons, queue *work.Queue) *Reviews {
	return &Reviews{games, lessons, queue, newCache[reviewKey, coach.Review](), newCache[postedPage, bool]()}
}

// Reviewed is a game that is over, with its review. The board as it was at any point is the fold of the first events of its log.
type Reviewed struct {
	coach.Review
	Game game.Game
	// Median is the progress of those who were ranked on the same daily in this server. It is empty if nobody else was.
	Median coach.Progress
	// Private says that others may still be competing on the puzzle, so that it cannot be shared.
	Private bool
}

// Of reviews one of the caller's games. One that is still open is refused, since a review would be a free check.
func (s *Reviews) Of(ctx context.Context, c Caller, id game.ID) (Reviewed, error) {
	return attend(ctx, s.games.people, c, func(ctx context.Context) (r Reviewed, err error) {
		if r.Game, err = s.ended(ctx, c, id); err != nil {
			return r, err
		}
		g := &r.Game
		if r.Review, err = s.study(ctx, c, g); err != nil {
			return r, err
		}
		if r.Private, err = s.isContested(ctx, c, g); err == nil && g.Day != 0 {
			r.Median, err = s.median(ctx, c, g)
		}
		return r, err
	})
}

// isContested reports whether a game is of a live daily, a duel that runs, or a race, which never closes.
func (s *Reviews) isContested(ctx context.Context, c Caller, g *game.Game) (bool, error) {
	if g.Kind == game.Duelled {
		d, err := s.games.db.Duel(ctx, g.DuelID, c.At)
		return err == nil && !d.Over(), ifAbsent(err, nil)
	}
	return g.Kind == game.Posted && (g.Day == 0 || c.At.Before(g.Day.OverEverywhere())), nil
}

func (s *Reviews) ended(ctx context.Context, c Caller, id game.ID) (game.Game, error) {
	g, err := s.games.db.Game(ctx, c.User, id)
	if err == nil && (!g.Ended() || g.Kind == game.Draft) {
		return game.Game{}, ErrNotReviewable
	}
	return g, ifAbsent(err, ErrNotYours)
}

// Latest reviews the game that the caller ended last.
func (s *Reviews) Latest(ctx context.Context, c Caller) (Reviewed, error) {
	games, _, err := s.List(ctx, c, 0)
	if err != nil {
		return Reviewed{}, err
	} else if len(games) == 0 {
		return Reviewed{}, ErrNothingToReview
	}
	return s.Of(ctx, c, games[0].ID)
}

// List returns a page of the games that the caller can review, the latest first, and whether there are older ones.
func (s *Reviews) List(ctx context.Context, c Caller, page int) (games []game.Game, more bool, err error) {
	games, err = s.games.db.EndedGames(ctx, c.User, max(0, page)*ReviewsOnPage, ReviewsOnPage+1)
	return games[:min(len(games), ReviewsOnPage)], len(games) > ReviewsOnPage, err
}

func solveOf(g *game.Game) coach.Solve {
	return coach.Solve{
		Puzzle: g.Board.Final(), Unchecked: game.Unchecked(g.Board.Puzzle), Log: g.Board.Log, Player: g.Player(), Shared: g.Party != nil,
		Began: g.OpenedAt, Ended: g.EndedAt, Solved: g.Solved(), Extreme: g.Original.Level() == engine.Diabolical,
	}
}

// study reviews a game that is over.
func (s *Reviews) study(ctx context.Context, c Caller, g *game.Game) (r coach.Review, err error) {
	key, solve := reviewKey{g.ID, g.User}, solveOf(g)
	if r, ok := s.recent.Get(key); ok {
		return r, nil
	}
	if solve.Hints, solve.Answers, err = s.games.db.HelpWith(ctx, g); err != nil {
		return r, err
	}
	solve.Hints = slices.DeleteFunc(solve.Hints, func(h coach.Hint) bool { return h.Technique == 0 })
	solve.Answers = slices.DeleteFunc(solve.Answers, func(answer engine.Grid) bool {
		return !game.Fits(g.Board.Givens, answer) || game.IsSlip(g.Board.Givens, answer)
	})
	if err = s.run(ctx, c, func(limited context.Context) (err error) {
		r, err = coach.Study(limited, solve)
		return err
	}); err == nil {
		s.recent.Add(key, r)
	}
	return r, err
}

func (s *Reviews) median(ctx context.Context, c Caller, g *game.Game) (middle coach.Progress, err error) {
	post, err := s.games.Origin(ctx, c, g)
	if err != nil || post.ID == 0 {
		return middle, err
	}
	games, err := s.games.db.MiddleSolves(ctx, post.ID, middleSolves)
	if err != nil || len(games) == 0 || len(games) == 1 && games[0].ID == g.ID {
		return middle, err
	}
	var solves []coach.Solve
	for i := range games {
		solves = append(solves, solveOf(&games[i]))
	}
	err = s.run(ctx, c, func(limited context.Context) (err error) {
		middle, err = coach.Median(limited, solves)
		return err
	})
	return middle, err
}

func (s *Reviews) run(ctx context.Context, c Caller, try func(context.Context) error) (err error) {
	if err := s.queue.Run(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
		err = try(limited)
		return err == nil || limited.Err() == nil
	}}); err != nil {
		return err
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrNoReview
	}
	return err
}

// PlayOn opens a new, unranked board as a game that is over stood after some of its events, such as a moment's.
func (s *Reviews) PlayOn(ctx context.Context, c Caller, id game.ID, events int) (Table, error) {
	return attend(ctx, s.games.people, c, func(ctx context.Context) (Table, error) {
		g, err := s.ended(ctx, c, id)
		if err != nil {
			return Table{}, err
		}
		next, ok := g.PlayOn(events, c.At)
		if !ok && events == len(g.Board.Log) {
			return Table{}, ErrSolved
		} else if !ok {
			return Table{}, ErrStale
		}
		t, err := s.games.add(ctx, c, next)
		t.remarkIf(true, PlayingOn)
		return t, err
	})
}

// Share returns a review for others to see, once for each page, unless they may still be competing on its puzzle.
func (s *Reviews) Share(ctx context.Context, c Caller, id game.ID, page int) (Reviewed, error) {
	r, err := s.Of(ctx, c, id)
	if err == nil && !r.Private { // a board of one's own may hold a contest's puzzle too
		err = s.lessons.mayPost(ctx, c, r.Game.Original.Puzzle)
	}
	if r.Private || errors.Is(err, ErrNoSpoiler) {
		return Reviewed{}, ErrReviewPrivate
	} else if err != nil {
		return Reviewed{}, err
	}
	if posted, _ := s.posted.ContainsOrAdd(postedPage{reviewKey{id, c.User}, page, c.Channel}, true); posted {
		return Reviewed{}, ErrSpoilt
	}
	return r, nil
}

// Unshare lets a page be posted again, as it never appeared.
func (s *Reviews) Unshare(c Caller, id game.ID, page int) {
	s.posted.Remove(postedPage{reviewKey{id, c.User}, page, c.Channel})
}
