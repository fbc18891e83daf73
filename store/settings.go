package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// SetUpTrack applies change to the track that game.TrackToSetUp picks, and reports whether that has ended a pause.
func (s *Store) SetUpTrack(ctx context.Context, id game.GuildID, name string, now time.Time, change func(*game.Track)) (track game.Track, resumed bool, err error) {
	if err := s.finishPurge(ctx, id); err != nil {
		return track, false, err
	}
	defer s.finishing.ask() // to erase what was purged, and split the scores for a second track
	err = s.write(ctx, func(t tx) (err error) {
		if track, err = s.trackToSetUp(t, id, name); err != nil {
			return err
		}
		return changeTrack(t, &track, now, func(track *game.Track) {
			change(track)
			resumed = track.Revive()
		})
	})
	return track, resumed, err
}

func (s *Store) trackToSetUp(t tx, id game.GuildID, name string) (game.Track, error) {
	tracks, err := s.tracks(t, id)
	if err != nil {
		return game.Track{}, err
	}
	track, isNew, err := game.TrackToSetUp(id, tracks, name)
	if isNew && len(tracks) == 1 {
		err = splitScores(t, id)
	}
	return track, err
}

func changeTrack(t tx, track *game.Track, now time.Time, change func(*game.Track)) error {
	before := *track
	change(track)
	queued, err := lastDaily(t, before)
	if err != nil {
		return err
	}
	if err := withdrawUntried(t, before); err != nil {
		return err
	}
	live, err := lastDaily(t, before)
	if err != nil {
		return err
	}
	track.Succeed(before, queued, live, now)
	if err := t.exec(`INSERT OR IGNORE INTO guilds (id) VALUES (?)`, before.Guild); err != nil {
		return err
	}
	return t.exec(`
		INSERT INTO tracks (guild_id, track, name, channel_id, post_minute, zone, level, role_id, last_day, shuffle, due_at, paused, threads, thread_refused, rota)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
		ON CONFLICT DO UPDATE SET
			channel_id = ?4, post_minute = ?5, zone = ?6, level = ?7, role_id = ?8, last_day = ?9, shuffle = ?10,
			due_at = ?11, paused = ?12, threads = ?13, thread_refused = ?14, rota = ?15, refused_at = NULL`,
		before.Guild, before.ID, before.Name, track.Channel, track.Schedule.At, track.Schedule.Zone.String(), track.Level, track.Role, track.LastDay, track.Shuffle,
		track.NotBefore.UnixMilli(), track.Paused, track.Thread, track.ThreadRefusal, track.Rota)
}

func lastDaily(t tx, track game.Track) (last game.Span, err error) {
	err = t.row(`SELECT day, runs_until FROM posts WHERE guild_id = ? AND track = ? AND day IS NOT NULL ORDER BY day DESC LIMIT 1`,
		track.Guild, track.ID).Scan(&last.Day, timeColumn{&last.Until})
	return last, unlessNotFound(err)
}

// withdrawUntried deletes a track's dailies that nobody can have seen, so that they are planned afresh.
func withdrawUntried(t tx, track game.Track) error {
	return t.exec(`DELETE FROM posts WHERE guild_id = ? AND track = ? AND posted_at IS NULL AND tried_at IS NULL`, track.Guild, track.ID)
}

// withTrack changes a track and returns it. One that was removed is ErrNotFound.
func (s *Store) withTrack(ctx context.Context, id game.GuildID, which game.TrackID, change func(tx, *game.Track) error) (track game.Track, err error) {
	err = s.write(ctx, func(t tx) error {
		if track, err = s.scanTrack(t.row(selectTracks+`WHERE guild_id = ? AND track = ? AND `+notRemoved, id, which)); err != nil {
			return err
		}
		return change(t, &track)
	})
	return track, err
}

// PauseTrack is a manager's pause of one track.
func (s *Store) PauseTrack(ctx context.Context, id game.GuildID, which game.TrackID) (game.Track, error) {
	return s.withTrack(ctx, id, which, func(t tx, track *game.Track) error {
		track.Paused = game.PausedByManager
		return halt(t, track)
	})
}

func halt(t tx, track *game.Track) error {
	return t.exec(`UPDATE tracks SET paused = ?, refused_at = NULL, last_day = ? WHERE guild_id = ? AND track = ?`, track.Paused, track.LastDay, track.Guild, track.ID)
}

// ResumeTrack ends any pause of a track.
func (s *Store) ResumeTrack(ctx context.Context, id game.GuildID, which game.TrackID, now time.Time) (game.Track, error) {
	return s.withTrack(ctx, id, which, func(t tx, track *game.Track) error {
		return changeTrack(t, track, now, func(track *game.Track) { track.Paused = "" })
	})
}

// StopPingingTrack takes the role out of a track's settings.
func (s *Store) StopPingingTrack(ctx context.Context, id game.GuildID, which game.TrackID) (game.Track, error) {
	return s.withTrack(ctx, id, which, func(t tx, track *game.Track) error {
		track.Role = 0
		return t.exec(`UPDATE tracks SET role_id = 0 WHERE guild_id = ? AND track = ?`, id, which)
	})
}

// RemoveTrack ends a track and empties its queue. Its dailies and their results stay.
func (s *Store) RemoveTrack(ctx context.Context, id game.GuildID, which game.TrackID, now time.Time) (game.Track, error) {
	return s.withTrack(ctx, id, which, func(t tx, track *game.Track) error {
		if err := withdrawUntried(t, *track); err != nil {
			return err
		}
		if _, err := dropQueued(t, `guild_id = ? AND track = ?`, id, which); err != nil {
			return err
		}
		track.Remove(now)
		return halt(t, track)
	})
}
