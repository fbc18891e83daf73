package store

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

var monday = game.DayOf(time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC))

func at(day game.Day, hour int) time.Time { return day.Date().Add(time.Duration(hour) * time.Hour) }

// puzzle is no Sudoku, as the store only compares grids.
func puzzle(seed game.Day) game.Puzzle {
	random, p := rand.New(rand.NewPCG(uint64(seed), 0)), game.Puzzle{Rating: 12}
	for c := range p.Solution {
		p.Solution[c] = engine.Digit(1 + random.IntN(9))
	}
	copy(p.Givens[:30], p.Solution[:])
	return p
}

func setUp(t *testing.T, s *Store, id game.GuildID, now time.Time, change func(*game.Track)) game.Track {
	t.Helper()
	track, _, err := s.SetUpTrack(t.Context(), id, "", now, change)
	check(t, err)
	return track
}

func firstTrack(t *testing.T, s *Store, id game.GuildID) game.Track {
	t.Helper()
	tracks, err := s.Tracks(t.Context(), id)
	check(t, err)
	return tracks[0]
}

// lastGame returns the open game that a player used last.
func lastGame(t *testing.T, s *Store, user game.UserID) game.Game {
	t.Helper()
	games, _, err := s.OpenGames(t.Context(), user)
	check(t, err)
	return games[0]
}

func defaults(*game.Track) {}

// queue puts a day in the outbox and returns all that waits there.
func queue(t *testing.T, s *Store, day game.Day, tracks ...game.Track) []Delivery {
	t.Helper()
	check(t, s.FixEdition(t.Context(), day, 0, puzzle(day)))
	if lacking, err := s.QueueEditions(t.Context(), day, game.Classic, engine.Easy, tracks, at(day, 9)); lacking > 0 || err != nil {
		t.Fatalf("edition %d is lacking: %v", lacking, err)
	}
	due, err := s.Deliveries(t.Context(), at(day, 9), 10)
	check(t, err)
	return due
}

func post(t *testing.T, s *Store, day game.Day, track game.Track) game.Post {
	t.Helper()
	d := queue(t, s, day, track)[0]
	_, err := s.BeginDeliveries(t.Context(), at(day, 9), d)
	check(t, err)
	check(t, s.EndDeliveries(t.Context(), at(day, 9), Outcome{Delivery: d, Message: 1}))
	latest, err := s.LatestOnTrack(t.Context(), track.Guild, track.ID)
	check(t, err)
	return latest
}

func TestADayIsQueuedOnceAndAMissedOneIsDropped(t *testing.T) {
	s := openTemporary(t)
	track := setUp(t, s, 1<<62, at(monday, 8), defaults)
	queue(t, s, monday, track)
	check(t, s.FixEdition(t.Context(), monday, 0, puzzle(1)))
	if due := queue(t, s, monday, track); len(due) != 1 || due[0].Post.Puzzle != puzzle(monday) || due[0].Post.Guild != track.Guild {
		t.Errorf("got %+v", due)
	}
	if due := queue(t, s, monday+1, track); len(due) != 1 || due[0].Post.Day != monday+1 {
		t.Errorf("got %+v", due)
	}
}

func TestNewSettingsNeverRepeatADate(t *testing.T) {
	s := openTemporary(t)
	post(t, s, monday, setUp(t, s, 1, at(monday, 8), defaults))
	for _, c := range []struct {
		zone string
		hour game.TimeOfDay
		next time.Time
	}{
		{"UTC", 9, at(monday+1, 9)},
		{"UTC", 18, at(monday+1, 18)},
		{"Pacific/Pago_Pago", 9, at(monday+1, 20)},
		{"Pacific/Kiritimati", 9, at(monday+1, 9)},
		{"UTC", 0, at(monday+1, 9)},
		{"UTC", 5, at(monday+1, 9)},
	} {
		zone, err := time.LoadLocation(c.zone)
		check(t, err)
		now := at(monday, 10)
		setUp(t, s, 1, now, func(track *game.Track) { track.Schedule = game.Schedule{At: c.hour * 60, Zone: zone} })
		track := firstTrack(t, s, 1)
		if _, due := track.Due(now); due || !track.NextPost(now).Equal(c.next) {
			t.Errorf("%+v: due %v, next %v", c, due, track.NextPost(now))
		}
	}
}

func TestSetUpOvertakesTheScheduler(t *testing.T) {
	s := openTemporary(t)
	old := setUp(t, s, 1, at(monday, 9), defaults)
	withdrawn := queue(t, s, monday, old)[0]
	setUp(t, s, 1, at(monday, 9), func(track *game.Track) { track.Schedule.At = 20 * 60 })
	if begun, err := s.BeginDeliveries(t.Context(), at(monday, 9), withdrawn); err != nil || len(begun) > 0 {
		t.Errorf("beginning a withdrawn post gave %v, %v", begun, err)
	}
	if due := queue(t, s, monday, old); len(due) > 0 {
		t.Errorf("stale settings queued %+v", due)
	}
}

func TestAnOldPostIsFoundBehindManyNewer(t *testing.T) {
	s := openTemporary(t)
	for seed := range game.Day(nearMissWindow + 1) {
		_, err := s.AddPost(t.Context(), game.Post{Guild: 1, Puzzle: puzzle(seed), PostedAt: at(monday, 0)})
		check(t, err)
	}
	found, err := s.FindPost(t.Context(), 1, 0, puzzle(0).Solution)
	if check(t, err); found.Puzzle != puzzle(0) {
		t.Errorf("found %+v", found)
	}
	if _, err := s.FindPost(t.Context(), 2, 0, puzzle(0).Solution); !errors.Is(err, ErrNotFound) {
		t.Errorf("another server got %v", err)
	}
}
