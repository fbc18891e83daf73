package store

import (
	"context"
	"time"
	_ "time/tzdata" // stored zones must load on a machine with no zone files

	"github.com/sudokubot/sudokubot/engine/game"
)

const selectTracks = `SELECT guild_id, channel_id, post_minute, zone, level, role_id, shuffle, last_day, due_at, paused, trouble, trouble_day,
	track, name, threads, thread_refused, rota FROM tracks `

const (
	withBot = `NOT EXISTS (SELECT 1 FROM departures WHERE departures.guild_id = tracks.guild_id AND certain) `
	// posting picks the tracks that get dailies.
	posting    = `paused = '' AND ` + withBot
	notRemoved = `paused != '` + game.PausedRemoved + `'`
	// firstToLast puts the oldest track that has not been removed first.
	firstToLast = ` ORDER BY ` + notRemoved + ` DESC, track`
)

// Tracks returns a server's tracks, oldest first, and then those that were removed.
func (s *Store) Tracks(ctx context.Context, id game.GuildID) ([]game.Track, error) {
	return fetch(ctx, s, func(t tx) ([]game.Track, error) { return s.tracks(t, id) })
}

func (s *Store) tracks(t tx, id game.GuildID) ([]game.Track, error) {
	return collect(t, s.scanTrack, selectTracks+`WHERE guild_id = ?`+firstToLast, id)
}

// DueTracks returns the tracks that may be due a post, without reading the others.
func (s *Store) DueTracks(ctx context.Context, now time.Time) ([]game.Track, error) {
	return fetch(ctx, s, func(t tx) ([]game.Track, error) {
		return collect(t, s.scanTrack, selectTracks+`WHERE due_at <= ? AND `+posting, now.UnixMilli())
	})
}

func (s *Store) scanTrack(row scanner) (track game.Track, err error) {
	var zone string
	if err := row.Scan(&track.Guild, &track.Channel, &track.Schedule.At, &zone, &track.Level, &track.Role, &track.Shuffle, &track.LastDay,
		timeColumn{&track.NotBefore}, &track.Paused, &track.Trouble, &track.TroubleDay, &track.ID, &track.Name, &track.Thread, &track.ThreadRefusal, &track.Rota); err != nil {
		return track, err
	}
	track.Schedule.Zone, err = s.zone(zone)
	return track, err
}

func (s *Store) zone(name string) (*time.Location, error) {
	cached, _ := s.zones.Load(name)
	if zone, ok := cached.(*time.Location); ok {
		return zone, nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		s.zones.Store(name, zone)
	}
	return zone, err
}
