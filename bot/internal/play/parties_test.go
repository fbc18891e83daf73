package play

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

func TestThoseWhoGatherAtOnceGetOneBoardAndLoseNoMove(t *testing.T) {
	c := newClub(t)
	var friends sync.WaitGroup
	ids := make([]game.ID, 4)
	for i := range ids {
		m := c.member(t)
		friends.Go(func() {
			table, err := m.Parties.Gather(m.ctx, m.act(), "", engine.Easy)
			if ids[i] = table.ID; err == nil {
				cell := slices.Collect(table.Board.Rules.Cells().AndNot(table.Board.Givens.Filled()).All())[i]
				_, err = m.Games.Move(m.ctx, m.act(), table.ID, board.Move{Cell: cell, Digit: 1})
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	friends.Wait()
	g := must(c.Parties.Posted(t.Context(), ids[0]))(t)
	if shares := g.Shares(); len(shares) != len(ids) || slices.ContainsFunc(shares, func(s game.Share) bool { return s.Placed != 1 }) {
		t.Errorf("they got the boards %v, and placed %+v", ids, shares)
	}
}

func TestASharedBoardIsForItsChannelAndItsPlayers(t *testing.T) {
	c := newClub(t)
	host, friend := c.member(t), c.member(t)
	wish := Wish{Paste: new(Plain(xWingPuzzle(t).Givens))}
	table := must(host.Parties.Start(host.ctx, host.act(), "", wish))(t)
	if again := must(host.Parties.Start(host.ctx, host.last, "", wish))(t); again.ID != table.ID {
		t.Error("one request started two boards")
	}
	wantOffer := func(by Caller, want bool) {
		t.Helper()
		if offer, found, err := c.Parties.Offered(t.Context(), by); err != nil || found != want || found && offer.ID != table.ID {
			t.Errorf("offered %v, want %v: %v", found, want, err)
		}
	}
	elsewhere := friend.act()
	elsewhere.Channel++
	wantOffer(elsewhere, false)
	wantOffer(friend.act(), true)
	if _, err := c.Parties.Join(t.Context(), elsewhere, "", table.ID); !errors.Is(err, ErrNoParty) {
		t.Errorf("joining from another channel: %v", err)
	}
	if _, err := c.Games.GiveUp(t.Context(), friend.act(), table.ID); !errors.Is(err, ErrNotYours) {
		t.Errorf("a stranger's request: %v", err)
	}
	if _, err := c.Parties.Join(t.Context(), friend.act(), "", host.openDaily().ID); !errors.Is(err, ErrNoParty) {
		t.Errorf("joining a game that is not shared: %v", err)
	}

	seat := must(c.Parties.Join(t.Context(), friend.act(), "", table.ID))(t)
	if _, err := c.Games.GiveUp(t.Context(), friend.act(), table.ID); !errors.Is(err, ErrNotHost) {
		t.Errorf("a guest's giving up: %v", err)
	}
	news, stop, err := c.Sessions.Follow(Visitor{Caller: friend.act()})
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	must(c.Parties.Remove(t.Context(), host.act(), table.ID, seat.Player(), false))(t)
	if len(news) == 0 {
		t.Error("the removed player's page was not told")
	}
	wantOffer(friend.act(), false)
}
