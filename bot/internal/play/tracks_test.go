package play

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

const wholeDay = 24 * time.Hour

// runTrack starts an easy, unshuffled track at 09:00, or wakes it, and returns its daily of the present day.
func (m *member) runTrack(name string) game.Post {
	track := must(m.Servers.SetUp(m.ctx, m.act(), Changes{Track: name, Channel: 1, Level: new(engine.Easy), Shuffle: new(false)}))(m.t)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if post, err := m.db.DailyOnTrack(m.ctx, m.guild, track.ID, track.Schedule.Day(m.now())); err == nil {
			return post
		}
	}
	m.t.Fatalf("%q got no daily", name)
	return game.Post{}
}

func (m *member) solve(post game.Post) Table {
	return must(m.Games.Submit(m.ctx, m.act(), Plain(post.Puzzle.Solution)))(m.t)
}

func (m *member) stats() game.Stats { return must(m.Standings.Stats(m.ctx, m.act(), m.user))(m.t) }

func TestATrackIsNamedAsPeopleTypeIt(t *testing.T) {
	m := newClub(t).member(t)
	for _, row := range []struct {
		typed string
		track game.TrackID
		want  error
	}{
		{"", 0, nil},
		{"daily", 0, nil},
		{"Café noir", 1, nil},
		{"  CAFE\u0301\u00a0 noir\u200b", 1, nil},
		{"\u200b", 0, ErrBadTrackName},
		{strings.Repeat("é", game.LongestTrackName+1), 0, ErrBadTrackName},
		{strings.Repeat("é", game.LongestTrackName), 2, nil},
		{"Fourth", 0, ErrTooManyTracks},
	} {
		if got, err := m.Servers.SetUp(m.ctx, m.act(), Changes{Track: row.typed, Channel: 1}); !errors.Is(err, row.want) || got.ID != row.track {
			t.Errorf("%q: got track %d and %v, want %d and %v", row.typed, got.ID, err, row.track, row.want)
		}
	}
}

func TestARemovedTrackKeepsItsResultsAndGivesUpItsPlace(t *testing.T) {
	m := newClub(t).member(t)
	m.runTrack("B")
	m.runTrack("C")
	m.solve(m.daily)
	must(m.Servers.Remove(m.ctx, m.act(), 0))(t)
	if first := must(m.Servers.Status(m.ctx, m.act(), ""))(t); first.Name != "B" {
		t.Errorf("the first track is %q", first.Name)
	}
	if _, err := m.Servers.Resume(m.ctx, m.act(), "Daily"); !errors.Is(err, ErrTrackRemoved) {
		t.Errorf("resuming it gave %v", err)
	}
	if own := must(m.Standings.Present(m.ctx, m.act(), "Daily", game.AllTime))(t).Own; own == nil || own.Points != 10 {
		t.Errorf("its leaderboard has %+v", own)
	}
	m.runTrack("D")
	if _, err := m.Servers.SetUp(m.ctx, m.act(), Changes{Track: "Daily"}); !errors.Is(err, ErrTooManyTracks) {
		t.Errorf("bringing it back as a fourth gave %v", err)
	}
}

func TestTracksAtOneLevelHaveTheirOwnPuzzlesAndPointsAddUp(t *testing.T) {
	m := newClub(t).member(t)
	b, c := m.runTrack("B"), m.runTrack("C")
	m.advance(time.Minute)
	for _, post := range []game.Post{m.daily, b, c, b} {
		m.solve(post)
	}
	wantTotal := func(points, solves int) {
		t.Helper()
		if own := must(m.Standings.Present(m.ctx, m.act(), "", game.Week))(t).Own; own.Points != points || own.Solves != solves || m.stats().Streak != 1 {
			t.Errorf("got %+v and a streak of %d, want %d points from %d solves in one day", own, m.stats().Streak, points, solves)
		}
	}
	wantTotal(10+20+20, 3)
	must(m.Servers.Void(m.ctx, m.act(), m.user, "B", 0))(t)
	wantTotal(10+20, 2)
	if own := must(m.Standings.Present(m.ctx, m.act(), "B", game.Week))(t).Own; own != nil {
		t.Errorf("the struck result is still on its track: %+v", own)
	}
}

func TestASolveOnAnyTrackKeepsTheStreak(t *testing.T) {
	c := newClub(t)
	// Each letter is the track solved on a day. P is paused after the first day, and R is removed.
	want := map[string]int{"AAAA": 4, "RAAA": 4, "AA-A": 1, "AAA-": 3, "AA--": 0, "P--A": 2, "P---": 1, "R--A": 1, "R---": 0}
	manager, players := c.member(t), map[string]*member{}
	for days := range want {
		players[days] = c.member(t)
	}
	posts := map[byte]game.Post{'A': c.daily, 'P': manager.runTrack("P"), 'R': manager.runTrack("R")}
	must(c.Servers.Pause(t.Context(), manager.act(), "P"))(t)
	must(c.Servers.Remove(t.Context(), manager.act(), posts['R'].Track))(t)
	for day := range 4 {
		posts['A'] = manager.runTrack("")
		for days, m := range players {
			if post, plays := posts[days[day]]; plays {
				m.solve(post)
			}
		}
		if day < 3 {
			c.advance(wholeDay)
		}
	}
	for days, m := range players {
		if got := m.stats().Streak; got != want[days] {
			t.Errorf("%s: a streak of %d, want %d", days, got, want[days])
		}
	}
}

func TestASolveFromTheArchiveIsTimedFromPlayAndCountsInStatisticsOnly(t *testing.T) {
	m := newClub(t).member(t)
	old := m.runTrack("B")
	m.advance(wholeDay)
	m.runTrack("B")
	missed := func() int { return must(m.Posts.Missed(m.ctx, m.act(), old.Track, 9))(t).Total }
	if !must(m.Posts.Daily(m.ctx, m.act(), "B", old.Day))(t).Over || missed() != 2 {
		t.Errorf("the old daily is not over, or %d are missed", missed())
	}
	for _, day := range []game.Day{old.Day - 1, old.Day + 2} {
		if _, err := m.Posts.Daily(m.ctx, m.act(), "B", day); !errors.As(err, new(*NotInArchive)) {
			t.Errorf("%v gave %v", day, err)
		}
	}
	must(m.Games.OpenPost(m.ctx, m.act(), Ref{Track: old.Track, Day: old.Day}))(t)
	m.advance(4 * time.Minute)
	result, stats := m.solve(old).Outcome.Result, m.stats()
	if result.Status != game.Late || result.Points != 0 || stats.Streak != 0 || stats.Levels[0].Best != 4*time.Minute || missed() != 1 {
		t.Errorf("got %+v and %+v, with %d missed", result, stats, missed())
	}
}

func TestAPastDailyThatWasPastedAndSolvedIsNotMissed(t *testing.T) {
	m := newClub(t).member(t)
	old := m.runTrack("B")
	m.advance(4 * wholeDay)
	m.runTrack("B")
	missed := func() int { return must(m.Posts.Missed(m.ctx, m.act(), old.Track, 0))(t).Total }
	if own := must(m.Games.OpenPaste(m.ctx, m.act(), Plain(old.Puzzle.Givens)))(t); own.Kind != game.Pasted || missed() != 2 {
		t.Fatalf("the paste opened a game of kind %v, with %d missed", own.Kind, missed())
	}
	if m.solve(old); missed() != 1 {
		t.Errorf("%d are missed", missed())
	}
}

func TestOpenGamesNameTheirTrackOrRace(t *testing.T) {
	c := newClub(t)
	m := c.member(t)
	race, _, err := c.Race(m.ctx, c.member(t).act(), Entry{Grid: homemade(t, 1).Givens})
	if err != nil {
		t.Fatal(err)
	}
	second := m.runTrack("B")
	for _, ref := range []Ref{{Race: race.ID}, {Track: second.Track, Day: second.Day}, {}} {
		m.advance(time.Second)
		must(m.Games.OpenPost(m.ctx, m.act(), ref))(t)
	}
	posts := func() (ids []game.PostID) {
		for _, g := range must(m.Games.List(m.ctx, m.act()))(t) {
			ids = append(ids, g.Post.ID)
		}
		return ids
	}
	if got, want := posts(), []game.PostID{m.daily.ID, second.ID, race.ID}; !slices.Equal(got, want) {
		t.Errorf("got the posts %v, want %v", got, want)
	}
	if m.guild++; !slices.Equal(posts(), []game.PostID{0, 0, 0}) {
		t.Errorf("another server is told of the posts %v", posts())
	}
}
