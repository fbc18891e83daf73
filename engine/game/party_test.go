package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

var partyBegan = time.Date(2027, time.January, 4, 9, 0, 0, 0, time.UTC)

// partyOf seats the users 101 and up at an empty grid.
func partyOf(t *testing.T, players int) *Game {
	g := NewTogether(101, "", 1, 2, Puzzle{Puzzle: engine.Puzzle{Solution: engine.Grid{1: 1, 80: 1}}}, Position{}, partyBegan)
	for i := 1; i < players; i++ {
		if err := as(&g, i+1).Join(""); err != nil {
			t.Fatal(err)
		}
	}
	return &g
}

func as(g *Game, seat int) *Game {
	g.SeenBy(UserID(100 + seat))
	return g
}

// placeAs sends a digit from a seat's page, made at a second when the page knew of seen events.
func placeAs(t *testing.T, g *Game, seat, second, seen int, c engine.Cell, d engine.Digit) {
	id := board.ID{Source: uint64(seat), Number: int64(len(g.Board.Log) + 1)}
	stroke := board.Stroke{ID: id, Made: partyBegan.Add(time.Duration(second) * time.Second), Seen: seen, Moves: []board.Move{{Cell: c, Digit: d}}}
	if _, err := as(g, seat).Take([]board.Stroke{stroke}, partyBegan.Add(time.Hour)); err != nil {
		t.Fatal(err)
	}
}

func TestTwoMovesInOneCellEndAlikeInEitherOrder(t *testing.T) {
	for _, order := range [][]int{{1, 2}, {2, 1}} {
		g := partyOf(t, 2)
		for _, seat := range order {
			placeAs(t, g, seat, seat, 0, 0, engine.Digit(seat+4))
		}
		lost := as(g, 1).Overwrites()
		if g.Board.Entries[0] != 6 || len(lost) != 1 || lost[0].By != 2 || lost[0].Now != 6 || len(as(g, 2).Overwrites()) != 0 {
			t.Errorf("in the order %v the cell holds %v, and the first player lost %+v", order, g.Board.Entries[0], lost)
		}
	}
}

func TestAnOverwriteIsToldUntilItsPlayerMovesOn(t *testing.T) {
	g := partyOf(t, 3)
	place := func(seat int, c engine.Cell, d engine.Digit) {
		placeAs(t, g, seat, len(g.Board.Log), len(g.Board.Log), c, d)
	}
	want := func(by board.Player, now engine.Digit) {
		t.Helper()
		lost := as(g, 1).Overwrites()
		if by == 0 && len(lost) > 0 || by != 0 && (len(lost) != 1 || lost[0].By != by || lost[0].Was != 5 || lost[0].Now != now) {
			t.Errorf("lost %+v, want %v by %v", lost, now, by)
		}
	}
	place(1, 0, 5)
	place(2, 0, 5)
	want(0, 0)
	place(2, 0, 6)
	want(2, 6)
	place(3, 0, 7)
	want(3, 7)
	place(2, 0, 5)
	want(0, 0)
	place(1, 3, 5)
	place(2, 3, 0)
	place(1, 4, 1)
	want(2, 0)
	place(1, 5, 2)
	want(0, 0)
}

func TestTakingBackAPlayersMovesIsAsIfTheyHadNeverCome(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 9))
	for range 50 {
		with, without := partyOf(t, 3), partyOf(t, 3)
		for act := range 60 {
			seat, undo := 1+random.IntN(3), random.IntN(4) == 0
			s := board.Stroke{ID: board.ID{Source: uint64(seat), Number: int64(act + 1)}, Seen: 100, Moves: []board.Move{
				{Kind: board.MoveKind(random.IntN(2)), Cell: engine.Cell(random.IntN(6)), Digit: engine.Digit(1 + random.IntN(9))},
			}}
			if target, ok := as(with, seat).Undoable(); ok && undo {
				s.Kind, s.Target, s.Moves = board.Undo, target, nil
			}
			for _, g := range []*Game{with, without} {
				if g == with || seat != 3 {
					if _, err := as(g, seat).Take([]board.Stroke{s}, partyBegan); err != nil {
						t.Fatal(err)
					}
				}
			}
		}
		if err := as(with, 1).Remove(3, true, partyBegan); err != nil || with.Board.Work != without.Board.Work || !slices.Equal(with.Board.Log.Pack(), without.Board.Log.Pack()) {
			t.Fatalf("got %v, want %v: %v", with.Board.Entries, without.Board.Entries, err)
		}
	}
}

func TestOnlyTheHostRemovesAndNeverTheStarter(t *testing.T) {
	g := partyOf(t, 3)
	want := func(got, want error) {
		t.Helper()
		if !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	want(as(g, 2).Remove(3, false, partyBegan), ErrNotHost)
	want(as(g, 1).Remove(4, false, partyBegan), ErrNotRemovable)
	want(as(g, 1).Leave(), nil)
	want(as(g, 2).Remove(1, true, partyBegan), ErrNotRemovable)
	want(as(g, 2).Remove(2, true, partyBegan), ErrNotRemovable)
	want(as(g, 2).Remove(3, true, partyBegan), nil)
	want(as(g, 3).Join(""), ErrRemoved)
}

func TestThoseWhoPlayDifferInColour(t *testing.T) {
	g, random := partyOf(t, 1), rand.New(rand.NewPCG(3, 4))
	for range 500 {
		if as(g, 1+random.IntN(14)); g.Party.Has(g.User) {
			_ = g.Leave()
		} else if err := g.Join(""); (err != nil) != (!g.Party.Has(g.User) && len(g.Party.Playing()) == MostPlayers) {
			t.Fatal(err)
		}
		colours := map[int]bool{}
		for _, s := range g.Party.Playing() {
			if colours[s.Colour] || s.Colour >= MostPlayers {
				t.Fatalf("%+v", g.Party.Playing())
			}
			colours[s.Colour] = true
		}
	}
}

func TestAPlayerCannotWriteAsAFriendsPage(t *testing.T) {
	g := partyOf(t, 2)
	placeAs(t, g, 1, 0, 0, 0, 5)
	if _, err := as(g, 2).Take([]board.Stroke{{ID: board.ID{Source: 1, Number: 1000}}}, partyBegan); err != nil {
		t.Fatal(err)
	}
	if placeAs(t, g, 1, 1, 1, 2, 7); g.Board.Entries[2] != 7 {
		t.Error("the friend's next move was taken for a repeat")
	}
}
