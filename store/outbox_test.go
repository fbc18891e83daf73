package store

import (
	"errors"
	"testing"

	"github.com/sudokubot/sudokubot/engine/game"
)

func TestSetUpAfterMidnightKeepsLastNightsPost(t *testing.T) {
	s := openTemporary(t)
	guild := setUp(t, s, 1, at(monday, 8), func(g *game.Guild) { g.Schedule.At = 23 * 60 })
	queue(t, s, monday, guild)
	if day, due := setUp(t, s, 1, at(monday+1, 1), defaults).Due(at(monday+1, 1)); !due || day != monday {
		t.Errorf("got %v, due %v", day, due)
	}
}

func TestOnlyDueServersAreRead(t *testing.T) {
	s := openTemporary(t)
	post(t, s, monday, setUp(t, s, 1, at(monday, 8), defaults))
	setUp(t, s, 2, at(monday, 8), defaults)
	setUp(t, s, 3, at(monday, 8), func(g *game.Guild) { g.Schedule.At = 10 * 60 })
	setUp(t, s, 4, at(monday, 8), defaults)
	_, err := s.RecordSightings(t.Context(), at(monday, 8), map[game.GuildID]Sighting{4: {Removed: true}})
	check(t, err)
	if due, err := s.DueGuilds(t.Context(), at(monday, 9)); err != nil || len(due) != 1 || due[0].ID != 2 {
		t.Errorf("got %+v, %v", due, err)
	}
}

func TestATryIsInDoubtUntilItIsKnownToBeUnsent(t *testing.T) {
	s, now := openTemporary(t), at(monday, 9)
	d := queue(t, s, monday, setUp(t, s, 1, now, defaults))[0]
	_, err := s.BeginDeliveries(t.Context(), now, d)
	check(t, err)
	if again := queue(t, s, monday)[0]; len(again.DoubtIn) != 1 || !again.DoubtSince.Equal(now) {
		t.Errorf("after a crash, got %+v", again)
	}
	check(t, s.EndDeliveries(t.Context(), now, Outcome{Delivery: d, RetryAt: now, Unsent: true}))
	if again := queue(t, s, monday)[0]; len(again.DoubtIn) != 0 || !again.Post.PostedAt.IsZero() {
		t.Errorf("after a refusal, got %+v", again)
	}
}

func TestAServerWithOnlyPostsIsDeletedToo(t *testing.T) {
	s, now := openTemporary(t), at(monday, 9)
	for seed := range game.Day(50) {
		_, err := s.AddPost(t.Context(), game.Post{Guild: game.GuildID(min(seed, 2)), Puzzle: puzzle(seed), PostedAt: now})
		check(t, err)
	}
	known, err := s.KnownGuilds(t.Context())
	if check(t, err); len(known) != 2 {
		t.Fatalf("knows %v", known)
	}
	check(t, s.MarkMissing(t.Context(), now, []game.GuildID{2}))
	if err := s.DeleteDeparted(t.Context(), at(monday, 8)); !errors.Is(err, ErrNotFound) {
		t.Errorf("within the grace, got %v", err)
	}
	for err == nil {
		err = s.DeleteDeparted(t.Context(), now)
	}
	check(t, unlessNotFound(err))
	if known, err = s.KnownGuilds(t.Context()); err != nil || len(known) != 1 || known[0] != 1 {
		t.Errorf("knows %v, %v", known, err)
	}
}
