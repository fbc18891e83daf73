package store

import (
	"errors"
	"testing"

	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/game"
)

func TestAGameCountsOnceAndNotAfterItsPlayerIsForgotten(t *testing.T) {
	s, ctx, now := openTemporary(t), t.Context(), at(20000, 9)
	opened := func(act game.ActID) game.ID {
		g, err := s.AddGame(ctx, Act{ID: act, User: 7, At: now}, game.NewOwn(7, game.Pasted, puzzle(1), game.Position{}, now))
		check(t, err)
		if _, err := s.Unstudied(ctx, 7); !errors.Is(err, ErrNotFound) {
			t.Errorf("an open game is to be studied: %v", err)
		}
		return g.ID
	}
	giveUp := func(act game.ActID, id game.ID) {
		_, err := s.Change(ctx, Act{ID: act, User: 7, At: now}, id, func(g *game.Game) error {
			g.GiveUp(now)
			return nil
		})
		check(t, err)
	}
	count := func(id game.ID) int {
		check(t, s.CountStudy(ctx, id, func(skills coach.Skills) coach.Skills {
			return coach.Skills{coach.Scanning: {Boards: skills[coach.Scanning].Boards + 1}}
		}))
		skills, err := s.Skills(ctx, 7)
		check(t, err)
		return skills[coach.Scanning].Boards
	}
	first := opened(1)
	for act := range game.ActID(2) {
		if giveUp(2+act, first); count(first) != 1 {
			t.Error("a game did not count just once")
		}
	}
	second := opened(4)
	giveUp(5, second)
	if check(t, s.Forget(ctx, 7, now)); count(second) != 0 {
		t.Error("a skill outlived its player")
	}
}

func TestADrillIsItsPlayersAloneAndIsPruned(t *testing.T) {
	s, ctx, now := openTemporary(t), t.Context(), at(20000, 9)
	_, err := s.BeginDrill(ctx, 7, drill.Run{Lesson: coach.Scanning, Seed: 5}, now)
	check(t, err)
	if _, err := s.ChangeDrill(ctx, 8, 5, now, (*drill.Run).Advance); !errors.Is(err, ErrNotFound) {
		t.Errorf("someone else's drill gave %v", err)
	}
	for _, days := range []int{29, 31} {
		check(t, s.Prune(ctx, now.AddDate(0, 0, days)))
		if _, err := s.Drill(ctx, 7, 5); errors.Is(err, ErrNotFound) != (days > 30) {
			t.Errorf("after %d days it gave %v", days, err)
		}
	}
}
