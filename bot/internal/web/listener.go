package web

import (
	"context"
	"errors"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
)

// news is all that a page hears on its socket. With no field it is a heartbeat.
type news struct {
	Changed bool `json:"changed,omitempty"`
	// Launched is a game whose button has just been pressed in the chat.
	Launched game.ID `json:"launched,string,omitempty"`
	// Table comes with a change while the page is at a shared board, so that a friend's move takes no second trip.
	Table   *table   `json:"table,omitempty"`
	Present *company `json:"present,omitempty"`
}

// whereabouts is all that a page says after its key. Game is 0 unless it is at a shared board.
type whereabouts struct {
	Game game.ID `json:"game,string"`
	attention
}

// listener keeps one page's socket up to date.
type listener struct {
	request
	socket *websocket.Conn
	// self is in a room while its game is not 0. size is that board's, and cursor marks the last of its events that was sent.
	self   occupant
	size   int
	cursor string
}

// identify turns an onlooker away, who would take one of the player's places and hear of their other games.
func (l *listener) identify(ctx context.Context) (err error) {
	if l.Visitor, err = l.Sessions.Visitor(ctx, l.key, l.server.Now()); err == nil && l.Onlooker {
		return play.ErrOnlooker
	}
	return err
}

func (l *listener) run(ctx context.Context, heard <-chan whereabouts) error {
	if err := l.identify(ctx); err != nil {
		return err
	}
	changes, stop, err := l.Sessions.Follow(l.Visitor)
	if err != nil {
		return err
	}
	defer stop()
	defer l.leaveRoom()
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	_, pressed := l.Sessions.Launched(l.Caller)
	// The first news covers what happened before the page was listening.
	for err = l.send(news{Changed: true}); err == nil; {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case said := <-heard:
			err = l.goTo(ctx, said)
		case <-l.self.stirred:
			err = l.send(news{Present: l.server.rooms.companyOf(&l.self)})
		case <-beats.C:
			err = errors.Join(l.identify(ctx), l.send(news{}), l.socket.WriteControl(websocket.PingMessage, nil, time.Now().Add(clientTimeout)))
		case <-changes:
			if err = l.identify(ctx); err != nil {
				break
			}
			next := news{Changed: true, Table: l.sharedTable(ctx)}
			if id, press := l.Sessions.Launched(l.Caller); press != pressed {
				next.Launched, pressed = id, press
			}
			err = l.send(next)
		}
	}
	return err
}

func (l *listener) send(n news) error {
	return errors.Join(l.socket.SetWriteDeadline(time.Now().Add(clientTimeout)), l.socket.WriteJSON(n))
}

// goTo follows a page from board to board. One that is not the visitor's to share leaves them in no room.
func (l *listener) goTo(ctx context.Context, said whereabouts) error {
	if said.Game != l.self.game {
		l.leaveRoom()
		if err := l.enterRoom(ctx, said.Game); err != nil {
			return err
		}
	}
	if l.self.game != 0 {
		l.server.rooms.attend(&l.self, said.within(l.size))
	}
	return nil
}

func (l *listener) enterRoom(ctx context.Context, id game.ID) error {
	if id == 0 {
		return nil
	}
	l.At = l.server.Now()
	_, err := l.Sessions.Attend(ctx, l.Visitor, work.Tap, func(ctx context.Context) (any, error) {
		t, err := l.Games.Get(ctx, l.Caller, id)
		if err == nil && t.Party != nil {
			l.size, l.cursor = t.Board.Rules.Size(), ""
			l.self = occupant{id, presence{t.Player(), attention{}.within(0)}, make(chan struct{}, 1)}
			l.server.rooms.enter(&l.self)
		}
		return nil, err
	})
	if isGone(err) {
		return nil
	}
	return err
}

func (l *listener) leaveRoom() {
	if l.self.game != 0 {
		l.server.rooms.leave(&l.self)
		l.self = occupant{}
	}
}

// sharedTable returns nil outside a room, and after any trouble, which the page will meet when it asks.
// Whoever has lost their seat leaves the room here, since that is a change too.
func (l *listener) sharedTable(ctx context.Context) *table {
	if l.self.game == 0 {
		return nil
	}
	t, err := l.Games.Get(ctx, l.Caller, l.self.game)
	if isGone(err) {
		l.leaveRoom()
	}
	shown, err := l.showFrom(ctx, l.cursor, t, err)
	if err != nil {
		return nil
	}
	l.cursor = shown.Cursor
	return &shown
}
