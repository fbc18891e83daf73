package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Seasons lists those in which points were won in the caller's server, the latest first.
func (s *Standings) Seasons(ctx context.Context, c Caller) ([]game.Season, error) {
	return s.db.Seasons(ctx, c.Guild)
}

// OfSeason ranks a season on a track, or with "" on all of them together, which is what makes its champion.
func (s *Standings) OfSeason(ctx context.Context, c Caller, track string, season game.Season) (Points, error) {
	if track == "" {
		return s.ByPoints(ctx, c, game.Month, season.First(), 0)
	}
	found, err := findTrack(ctx, s.db, c, track)
	if err != nil {
		return Points{}, err
	}
	return s.PageOnTrack(ctx, c, found.ID, game.Month, season.First(), 0)
}

// StopCrowning takes the champion's role out of the settings, and off whoever has it from the bot. It returns a track to show.
func (s *Servers) StopCrowning(ctx context.Context, c Caller, track game.TrackID) (Track, error) {
	defer s.scheduler.Wake()
	if err := s.db.SetCrown(ctx, c.Guild, 0); err != nil {
		return Track{}, err
	}
	return s.StatusOf(ctx, c, track)
}

// EachResult visits the server's posts with their solves, the latest first, in one season or with 0 in all.
func (s *Servers) EachResult(ctx context.Context, c Caller, season game.Season, visit func(game.Post, []game.Standing) bool) error {
	return s.db.EachResult(ctx, c.Guild, season, visit)
}
