package store

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// The states of a row of seasons.
const (
	seasonOpen = iota
	seasonClosed
	seasonAnnounced
)

func openSeason(t tx, post game.Post) error {
	season := game.SeasonOf(post.Day)
	return t.exec(`INSERT OR IGNORE INTO seasons (guild_id, first_day, state, due_at) VALUES (?, ?, ?, ?)`, post.Guild, season, seasonOpen, season.EarliestEnd().UnixMilli())
}

// Seasons lists those in which points were won in a server, the latest first.
func (s *Store) Seasons(ctx context.Context, guild game.GuildID) ([]game.Season, error) {
	return fetch(ctx, s, func(t tx) ([]game.Season, error) {
		return collect(t, scanOne[game.Season], `SELECT DISTINCT first_day FROM score_bands WHERE guild_id = ? AND period = ? ORDER BY first_day DESC`, guild, game.Month)
	})
}

// SeasonResult returns a season's podiums.
func (s *Store) SeasonResult(ctx context.Context, guild game.GuildID, season game.Season) (game.SeasonResult, error) {
	all, err := s.TopScorers(ctx, guild, game.Month, season.First(), 0, 0)
	if err != nil {
		return game.SeasonResult{}, err
	}
	result := game.SeasonResult{Guild: guild, Season: season, Podium: game.Podium(all.Lines), Players: all.Players}
	tracks, err := s.Tracks(ctx, guild)
	for i := 0; i < len(tracks) && err == nil; i++ {
		var board game.Leaderboard
		if board, err = s.TopScorersOnTrack(ctx, tracks[i], game.Month, season.First(), 0, 0); board.Players > 0 {
			result.Tracks = append(result.Tracks, game.TrackPodium{Track: tracks[i], Podium: game.Podium(board.Lines)})
		}
	}
	if len(result.Tracks) == 1 {
		result.Tracks = nil
	}
	return result, err
}

// Announcement is a season whose end a server has yet to hear of.
type Announcement struct {
	Guild  game.GuildID
	Season game.Season
	// Channel is that of the server's first track that posts, or 0 if none does or the bot may have been removed.
	Channel game.ChannelID
	Tries   int
	// DoubtIn is where a try may have arrived, at DoubtSince, or else 0.
	DoubtIn    game.ChannelID
	DoubtSince time.Time
}

const (
	ofOneSeason = ` WHERE guild_id = ?1 AND first_day = ?2 `
	dueSeasons  = ` FROM seasons WHERE state < 2 AND state = ?1 AND due_at <= ?2 `
)

// CloseSeasons ends the seasons that are over, which makes their announcements and their servers' roles due.
func (s *Store) CloseSeasons(ctx context.Context, now time.Time) error {
	type key struct {
		guild  game.GuildID
		season game.Season
	}
	find := func(t tx) ([]key, error) {
		due, err := collect(t, func(row scanner) (k key, err error) {
			err = row.Scan(&k.guild, &k.season)
			return k, err
		}, `SELECT guild_id, first_day`+dueSeasons+`LIMIT ?3`, seasonOpen, now.UnixMilli(), rowsAtOnce/gameWeight)
		if err == nil && len(due) == 0 {
			err = ErrNotFound
		}
		return due, err
	}
	return stepThrough(ctx, s, find, func(t tx, due []key) (err error) {
		for i := 0; i < len(due) && err == nil; i++ {
			err = s.closeSeason(t, due[i].guild, due[i].season, now)
		}
		return err
	})
}

func (s *Store) closeSeason(t tx, guild game.GuildID, season game.Season, now time.Time) error {
	tracks, err := s.tracks(t, guild)
	soFar := make([]game.TrackSoFar, len(tracks))
	for i := 0; i < len(tracks) && err == nil; i++ {
		soFar[i].Track = tracks[i]
		soFar[i].Latest, err = latestDay(t, guild, tracks[i].ID)
	}
	if err != nil {
		return err
	}
	if !season.Over(soFar, now) {
		// A daily that appears brings this forward.
		return t.exec(`UPDATE seasons SET due_at = ?3`+ofOneSeason, guild, season, now.Truncate(time.Hour).Add(time.Hour).UnixMilli())
	}
	return errors.Join(t.exec(`UPDATE seasons SET state = ?3, due_at = 0`+ofOneSeason, guild, season, seasonClosed), recheckCrown(t, guild))
}

// recheckSeasons is for a daily that has appeared, and so ended the one before it.
func recheckSeasons(t tx, post game.Post) error {
	return t.exec(`UPDATE seasons SET due_at = 0 WHERE guild_id = ? AND first_day < ? AND state < ? AND tries = 0`, post.Guild, game.SeasonOf(post.Day), seasonAnnounced)
}

// Announcements returns up to limit whose time has come.
func (s *Store) Announcements(ctx context.Context, now time.Time, limit int) ([]Announcement, error) {
	return fetch(ctx, s, func(t tx) ([]Announcement, error) {
		return collect(t, func(row scanner) (a Announcement, err error) {
			err = row.Scan(&a.Guild, &a.Season, &a.Tries, &a.DoubtIn, timeColumn{&a.DoubtSince}, &a.Channel)
			return a, err
		}, `SELECT guild_id, first_day, tries, doubt_in, doubt_since,
			coalesce((SELECT channel_id FROM tracks WHERE tracks.guild_id = seasons.guild_id AND paused = ''
				AND tracks.guild_id NOT IN (SELECT guild_id FROM departures) ORDER BY track LIMIT 1), 0)`+
			dueSeasons+`ORDER BY due_at, first_day LIMIT ?3`, seasonClosed, now.UnixMilli(), limit)
	})
}

// KeepAnnouncement stores an announcement's tries and doubt, and when to try it next.
func (s *Store) KeepAnnouncement(ctx context.Context, a Announcement, next time.Time) error {
	return s.write(ctx, func(t tx) error {
		return t.exec(`UPDATE seasons SET tries = ?3, doubt_in = ?4, doubt_since = ?5, due_at = ?6`+ofOneSeason,
			a.Guild, a.Season, a.Tries, a.DoubtIn, timeValue(a.DoubtSince), next.UnixMilli())
	})
}

// EndAnnouncement is for one that has arrived, or never will.
func (s *Store) EndAnnouncement(ctx context.Context, a Announcement) error {
	return s.write(ctx, func(t tx) error {
		return t.exec(`UPDATE seasons SET state = ?3`+ofOneSeason, a.Guild, a.Season, seasonAnnounced)
	})
}
