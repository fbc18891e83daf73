package play

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// stillPlaying is how long after its last use a board is taken to be in the middle of play.
const stillPlaying = 2 * time.Hour

// NotBegun refuses a hint that would cost time on a daily that the caller has not opened, while they are playing something else.
// It also refuses any on one that is hidden until then.
type NotBegun struct{ Post game.Post }

func (*NotBegun) Error() string { return "not-begun" }

// onLatest is for the board that the caller used last, unless the daily of their place is newer and that board is no live daily.
// In a track's channel or thread it is never for a contest from elsewhere.
func (s *Lessons) onLatest(ctx context.Context, c Caller) (Hint, error) {
	open, err := s.games.List(ctx, c)
	if err != nil {
		return Hint{}, err
	} else if c.Guild == 0 && len(open) == 0 {
		return Hint{}, ErrNoOpenGame
	}
	p, err := placeOf(ctx, s.db, c)
	if err != nil {
		return Hint{}, err
	}
	post, err := s.dailyMeant(ctx, c, p, open)
	// On an unshuffled daily the penalty would stay, so that hint must not be a surprise.
	wouldSurprise := len(open) > 0 && (!post.Shuffled || post.Hidden()) && c.At.Sub(open[0].Used) < stillPlaying
	if len(open) > 0 && p.admits(c, &open[0]) &&
		(err != nil || wouldSurprise || !open[0].Used.Before(post.PostedAt) || s.isLive(ctx, c, open[0].Post)) {
		return s.onBoard(ctx, c, &open[0].Game)
	} else if err != nil {
		return Hint{}, err
	}
	if wouldSurprise || post.Hidden() {
		if g, err := s.db.Attempt(ctx, c.User, post); err != nil {
			return Hint{}, err
		} else if !g.Opened() && !g.Ended() {
			return Hint{}, &NotBegun{post}
		}
	}
	return s.onDaily(ctx, c, post)
}

// dailyMeant returns the current daily of the caller's place. Of tracks that share a channel, it takes the one that they played last.
func (s *Lessons) dailyMeant(ctx context.Context, c Caller, p place, open []Listed) (game.Post, error) {
	for i := range open {
		if track, here := p.trackOf(open[i].Post); here {
			return s.posts.currentOn(ctx, c, track)
		}
	}
	track, err := p.track("")
	if err != nil {
		return game.Post{}, err
	}
	return s.posts.currentOn(ctx, c, track)
}

// admits reports whether a bare request here can be about a game.
func (p place) admits(c Caller, g *Listed) bool {
	_, dailyHere := p.trackOf(g.Post)
	raceHere := g.Post.Race != 0 && g.Post.Channel == c.Channel
	return len(p.here) == 0 || g.Kind != game.Posted || dailyHere || raceHere
}

func (s *Lessons) onDaily(ctx context.Context, c Caller, post game.Post) (Hint, error) {
	g, err := s.db.Enter(ctx, c.act(), post, func(*game.Game) {})
	switch {
	case err != nil:
		return Hint{}, err
	case g.Ended():
		return s.take(ctx, c, game.Hint{Rules: post.Puzzle.Rules, Givens: post.Puzzle.Givens}, firstGrade)
	case g.Opened():
		return s.onBoard(ctx, c, &g)
	}
	h, err := s.take(ctx, c, game.Hint{Game: g.ID, Rules: post.Puzzle.Rules, Givens: post.Puzzle.Givens, Early: true}, firstGrade)
	h.BeforeCopy = post.Shuffled
	return h, err
}

// isLive reports whether a post is the daily that its track is playing.
func (s *Lessons) isLive(ctx context.Context, c Caller, post game.Post) bool {
	over, err := s.posts.isOver(ctx, c, post)
	return post.IsDaily() && err == nil && !over
}
