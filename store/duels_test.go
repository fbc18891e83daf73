package store

import (
	"errors"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// challenged has player 7 challenge another in a server. With conceded, the other accepts and gives up.
func challenged(t *testing.T, s *Store, guild game.GuildID, other game.UserID, conceded bool) game.Duel {
	ctx, now := t.Context(), at(monday, 9)
	d, err := game.NewDuel(guild, 1, engine.Easy, game.Duellist{User: 7}, game.Duellist{User: other}, now)
	check(t, err)
	d, err = s.AddDuel(ctx, Act{ID: game.ActID(other), User: 7, At: now}, d)
	if check(t, err); !conceded {
		return d
	}
	d, err = s.AcceptDuel(ctx, Act{User: other, At: now}, d.ID, "", [2]game.Puzzle{puzzle(1), puzzle(2)}, engine.Grid{})
	check(t, err)
	_, err = s.Change(ctx, Act{ID: 1, User: other, At: d.StartsAt}, d.Sides[1].Game, func(g *game.Game) error {
		g.GiveUp(d.StartsAt)
		return nil
	})
	check(t, err)
	return d
}

func TestOnlyDuelsInARecordAreKept(t *testing.T) {
	s, ctx, now := openTemporary(t), t.Context(), at(monday, 10)
	won, lapsed, forgotten, elsewhere := challenged(t, s, 1, 11, true), challenged(t, s, 1, 12, false), challenged(t, s, 1, 13, true), challenged(t, s, 2, 14, true)
	if again := challenged(t, s, 1, 12, false); again.ID != lapsed.ID {
		t.Error("one act made two challenges")
	}
	wantKept := func(when string, want ...bool) {
		t.Helper()
		for i, d := range []game.Duel{won, lapsed, forgotten, elsewhere} {
			if _, err := s.Duel(ctx, d.ID, now); errors.Is(err, ErrNotFound) == want[i] {
				t.Errorf("%s, duel %d gives %v", when, i, err)
			}
		}
	}
	check(t, errors.Join(s.EndDueDuels(ctx, now), s.Forget(ctx, 13, now), s.Prune(ctx, now.Add(29*24*time.Hour))))
	wantKept("after 29 days", true, true, true, true)
	check(t, s.Prune(ctx, now.Add(31*24*time.Hour)))
	wantKept("after 31 days", true, false, false, true)

	err := s.MarkMissing(ctx, now, []game.GuildID{2})
	for err == nil {
		err = s.DeleteDeparted(ctx, now)
	}
	check(t, unlessNotFound(err))
	wantKept("after a server has left", true, false, false, false)
	_, err = s.Change(ctx, Act{ID: 2, User: 7, At: now}, elsewhere.Sides[0].Game, func(*game.Game) error { return nil })
	check(t, err)
}

func TestAServerWithOnlyADuelIsKnown(t *testing.T) {
	s := openTemporary(t)
	challenged(t, s, 5, 11, false)
	known, err := s.KnownGuilds(t.Context())
	check(t, err)
	wantSame(t, "the servers", []game.GuildID{5}, known)
}
