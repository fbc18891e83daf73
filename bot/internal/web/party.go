package web

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// party is what a page is told of a shared board's players. It names no account.
type party struct {
	Me         board.Player   `json:"me"`
	Host       board.Player   `json:"host"`
	Seats      []shownSeat    `json:"seats"`
	Authors    []board.Player `json:"authors"`
	Overwrites []overwrite    `json:"overwrites,omitempty"`
	Hint       *sharedHint    `json:"hint,omitempty"`
}

type shownSeat struct {
	Player    board.Player `json:"player"`
	Name      string       `json:"name"`
	Initial   string       `json:"initial"`
	Colour    int          `json:"colour"`
	State     string       `json:"state"`
	Placed    int          `json:"placed"`
	Removable bool         `json:"removable,omitempty"`
}

var seatStates = []string{game.Playing: "playing", game.Left: "left", game.Removed: "removed"}

type overwrite struct {
	ID   string       `json:"id"`
	Cell int          `json:"cell"`
	By   board.Player `json:"by"`
	Text string       `json:"text"`
}

type sharedHint struct {
	ID    game.HintID  `json:"id,string"`
	By    board.Player `json:"by"`
	Way   int          `json:"way"`
	Grade int          `json:"grade"`
}

func (r *request) partyOf(t *play.Table) *party {
	if t.Party == nil {
		return nil
	}
	b := &t.Board
	authors := b.Log.Authors(&b.Givens)
	shown := &party{Me: t.Player(), Host: t.Party.Host(), Seats: r.seats(t, authors[:])}
	if t.Ended() {
		for cell := range b.Mistakes().All() {
			authors[cell] = 0 // the page shows the solution there
		}
	} else {
		for _, o := range b.Log.Overwrites(&b.Givens, shown.Me) {
			text := r.words.Tell(tell.Overwrite(t.Party, o))
			shown.Overwrites = append(shown.Overwrites, overwrite{fmt.Sprint(eventName(o.Event), o.Cell), b.Rules.Index(o.Cell), o.By, text})
		}
	}
	shown.Authors = engine.InLine(b.Rules, authors)
	if h, stands := t.SharedHint(); stands {
		shown.Hint = &sharedHint{h.ID, h.By, h.Way, h.Grade}
	}
	return shown
}

func (r *request) seats(t *play.Table, authors []board.Player) (seats []shownSeat) {
	var names []string
	var removable []game.Seat
	if t.IsHost() && !t.Ended() {
		removable = t.Removable()
	}
	for _, s := range t.Party.Seats {
		names = append(names, r.words.Tell(tell.Seat(s)))
	}
	for i, initial := range initials(names) {
		s := t.Party.Seats[i]
		seats = append(seats, shownSeat{s.Player, names[i], initial, s.Colour, seatStates[s.State], 0, slices.Contains(removable, s)})
	}
	for _, author := range authors {
		if author != 0 {
			seats[author-1].Placed++
		}
	}
	return seats
}

// offer returns the board of the visitor's channel, or nil.
func (r *request) offer(ctx context.Context) (*listedGame, error) {
	inv, found, err := r.Parties.Offered(ctx, r.Caller)
	if err != nil || !found {
		return nil, err
	}
	var players []any
	for _, s := range inv.Party.Playing() {
		players = append(players, tell.Seat(s))
	}
	name := phrase.Of("site.join")
	if inv.Joined {
		name = phrase.Of("site.rejoin")
	}
	_, facts := tell.Heading(&inv.Game, game.Post{})
	return &listedGame{inv.ID, r.words.Tell(name), r.words.Tell(facts), r.words.Tell(phrase.And(slices.Values(players)))}, nil
}

func showSharedHint(ctx context.Context, r *request) (any, error) {
	return r.showLesson(r.Lessons.Shared(ctx, r.Caller, r.gameID()))
}

func leave(ctx context.Context, r *request) (any, error) {
	return struct{}{}, r.Parties.Leave(ctx, r.Caller, r.gameID())
}

func removePlayer(ctx context.Context, r *request) (any, error) {
	var wanted struct {
		Player   board.Player
		TakeBack bool
	}
	if err := r.read(&wanted); err != nil {
		return nil, err
	}
	t, err := r.Parties.Remove(ctx, r.Caller, r.gameID(), wanted.Player, wanted.TakeBack)
	return r.show(ctx, t, err)
}
