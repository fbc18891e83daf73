package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// Standings tells how players are doing.
type Standings struct {
	db    *store.Store
	posts *Posts
	games *Games
}

// Times is a page of one post's ranking.
type Times struct {
	Post game.Post
	game.Leaderboard
	// Struck says that a manager has voided the caller's result on it.
	Struck bool
}

// Points is a page of a server's ranking for the period that holds a day.
type Points struct {
	Period game.Period
	Day    game.Day
	// Track is nil for the sum of all tracks.
	Track *game.Track
	game.Leaderboard
	// Overall is the caller's standing on all tracks together, if they have one and did not ask for this track by name.
	Overall *game.Standing
	// Struck holds the dailies of the period on which the caller's result was voided, or for all time the recent ones.
	Struck []game.Post
}

// Today ranks a track's latest daily, or with "" that of the caller's place. A day runs until the next post, so its ranking stands through a pause.
func (s *Standings) Today(ctx context.Context, c Caller, track string) (Times, error) {
	found, err := findTrack(ctx, s.db, c, track)
	if err != nil {
		return Times{}, err
	}
	post, err := s.posts.latestOn(ctx, found)
	err = ifAbsent(err, &NoDaily{found})
	return s.times(ctx, c, post, 0, err)
}

// OfPost ranks a post.
func (s *Standings) OfPost(ctx context.Context, c Caller, ref Ref, page int) (Times, error) {
	post, err := s.posts.find(ctx, c, ref)
	return s.times(ctx, c, post, page, err)
}

// OfGame ranks the post, in the caller's server, of one of their finished games.
func (s *Standings) OfGame(ctx context.Context, c Caller, id game.ID) (Times, error) {
	t, err := s.games.Get(ctx, c, id)
	post := t.Outcome.Post
	if err == nil && (post.ID == 0 || post.Guild != c.Guild) {
		err = ErrStale
	}
	return s.times(ctx, c, post, 0, err)
}

func (s *Standings) times(ctx context.Context, c Caller, post game.Post, page int, lookup error) (Times, error) {
	if lookup != nil {
		return Times{}, lookup
	}
	board, err := s.db.Fastest(ctx, post.ID, c.User, page)
	if err != nil {
		return Times{}, err
	}
	struck, err := s.db.IsStruck(ctx, post.ID, c.User)
	return Times{post, board, struck}, err
}

// Present ranks the present period by the points from a track. With "" that is the
// track that has the caller's place to itself, or else all of them together.
func (s *Standings) Present(ctx context.Context, c Caller, track string, period game.Period) (Points, error) {
	p, err := placeOf(ctx, s.db, c)
	if err != nil {
		return Points{}, err
	}
	found, err := p.track(track)
	switch {
	case err != nil:
		return Points{}, err
	case track != "":
		return s.PageOnTrack(ctx, c, found.ID, period, presentDay(c, found), 0)
	case p.singlesOut():
		points, err := s.PageOnTrack(ctx, c, found.ID, period, presentDay(c, found), 0)
		if err != nil {
			return points, err
		}
		sum, err := s.db.TopScorers(ctx, c.Guild, period, points.Day, c.User, 0)
		points.Overall = sum.Own
		return points, err
	case found.Removed():
		return s.ByPoints(ctx, c, period, presentDay(c, p.all...), 0)
	default:
		return s.ByPoints(ctx, c, period, presentDay(c, p.running()...), 0)
	}
}

// ByPoints ranks the sum of all tracks in the period that holds a day.
func (s *Standings) ByPoints(ctx context.Context, c Caller, period game.Period, day game.Day, page int) (Points, error) {
	board, err := s.db.TopScorers(ctx, c.Guild, period, day, c.User, page)
	if err != nil {
		return Points{}, err
	}
	return s.withStruck(ctx, c, Points{Period: period, Day: day, Leaderboard: board})
}

// PageOnTrack is ByPoints for one track.
func (s *Standings) PageOnTrack(ctx context.Context, c Caller, track game.TrackID, period game.Period, day game.Day, page int) (Points, error) {
	found, err := trackByID(ctx, s.db, c, track)
	if err != nil {
		return Points{}, err
	}
	board, err := s.db.TopScorersOnTrack(ctx, found, period, day, c.User, page)
	if err != nil {
		return Points{}, err
	}
	return s.withStruck(ctx, c, Points{Period: period, Day: day, Track: &found, Leaderboard: board})
}

// presentDay returns the latest day that any of the tracks has reached.
func presentDay(c Caller, tracks ...game.Track) (day game.Day) {
	for _, track := range tracks {
		day = max(day, track.Day(c.At))
	}
	return day
}

// Stats returns anyone's record, with their streak in the caller's server.
func (s *Standings) Stats(ctx context.Context, c Caller, whose game.UserID) (game.Stats, error) {
	const mostRivals = 5
	stats, err := s.db.Stats(ctx, whose, c.Guild)
	if err == nil {
		stats.Duels, err = s.db.DuelRecords(ctx, whose, c.User, c.Guild, mostRivals)
	}
	return stats, err
}

// Share claims the one post of its card that a solve is allowed.
func (s *Standings) Share(ctx context.Context, c Caller, id game.ID) (Table, error) {
	t, err := s.games.Get(ctx, c, id)
	switch {
	case err != nil:
		return t, err
	case !t.Counted():
		return t, ErrStale
	case t.Outcome.Result.Status == game.Voided:
		return t, ErrStruck
	}
	claimed, err := s.db.ClaimShare(ctx, c.User, id)
	if err == nil && !claimed {
		err = ErrShared
	}
	return t, err
}

// Unshare gives back the claim of a card that was never posted.
func (s *Standings) Unshare(ctx context.Context, c Caller, id game.ID) error {
	return s.db.ReleaseShare(ctx, c.User, id)
}
