package web

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

const (
	// heartbeat keeps proxies from closing a quiet socket, and lets each end notice that the other has gone.
	heartbeat = 25 * time.Second
	// mostSocketBytes has room for a page that selects, and points at, every cell.
	mostSocketBytes = 1024
	// sayingsPerSecond is how fast a page is listened to. It is more than one says.
	sayingsPerSecond = 25
	// closeRefused tells a page that it is no use trying again soon.
	closeRefused = 4000
)

var upgrader = websocket.Upgrader{
	ReadBufferSize: mostSocketBytes, WriteBufferSize: mostSocketBytes,
	// Behind Discord's proxy the origin is not the host. No cookie is used, so another site gains nothing by connecting.
	CheckOrigin: func(*http.Request) bool { return true },
}

// follow tells a page whenever its player's games may have changed. The page's first message has its key, which a URL would leak.
func (s *Server) follow(running context.Context, w http.ResponseWriter, r *http.Request) {
	defer s.boards.Add(-1)
	if s.boards.Add(1) > mostOpenBoards {
		s.answer(w, r, nil, &problem{http.StatusServiceUnavailable, phrase.Of("site.too-many-boards")})
		return
	}
	socket, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // it has answered
	}
	defer socket.Close()
	ctx, hangUp := context.WithCancel(running)
	defer hangUp()
	context.AfterFunc(ctx, func() { _ = socket.Close() })

	var hello struct{ Key, Browser, Page string }
	socket.SetReadLimit(mostSocketBytes)
	if socket.SetReadDeadline(time.Now().Add(clientTimeout)) != nil || socket.ReadJSON(&hello) != nil {
		return
	}
	_ = socket.SetReadDeadline(time.Now().Add(2 * heartbeat))
	socket.SetPongHandler(func(string) error { return socket.SetReadDeadline(time.Now().Add(2 * heartbeat)) })
	heard := make(chan whereabouts)
	go func() {
		defer hangUp()
		hear(ctx, socket, heard)
	}()
	key := play.Key{Token: hello.Key, Browser: hello.Browser, Page: hello.Page}
	l := listener{request: request{Services: s.Play, words: speakerFor(s.Words, r), key: key, server: s}, socket: socket}
	err = l.run(ctx, heard)
	if errors.Is(err, play.ErrNoSession) || errors.Is(err, play.ErrOnlooker) || errors.Is(err, play.ErrTooManyBoards) || errors.Is(err, play.ErrTooFast) {
		_ = socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(closeRefused, ""), time.Now().Add(clientTimeout))
	}
}

// hear passes on what a page says, until it says something else or is gone.
func hear(ctx context.Context, socket *websocket.Conn, heard chan<- whereabouts) {
	for pace := rate.NewLimiter(sayingsPerSecond, sayingsPerSecond); pace.Wait(ctx) == nil; {
		var said whereabouts
		if socket.ReadJSON(&said) != nil {
			return
		}
		select {
		case heard <- said:
		case <-ctx.Done():
		}
	}
}
