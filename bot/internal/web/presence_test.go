package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/solver"
)

// gather moves a seat to its channel's shared board, which the first to ask starts.
func (s *seat) gather() *seat {
	s.Helper()
	got := s.requestFrom(s.browser, s.key, "POST", "api/games", `{"kind":"together","text":"easy"}`)
	s.wantStatus(got, http.StatusOK)
	opened := decode[struct{ ID, Givens string }](got.body)
	s.game, s.Puzzle = opened.ID, must(solver.Solve(must(engine.ParseGrid(opened.Givens))))
	return s
}

// line is a page's socket.
type line struct {
	testing.TB
	*websocket.Conn
}

func (s *seat) dial() line {
	socket, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(s.pageURL, "http")+"api/live", nil)
	must(0, err)
	response.Body.Close()
	s.Cleanup(func() { socket.Close() })
	must(0, socket.WriteJSON(map[string]string{"key": s.key, "browser": s.browser}))
	return line{s.TB, socket}
}

func (l line) say(game, cells, pointed string) {
	must(0, l.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"game":%q,"cells":[%s],"pointed":[%s]}`, game, cells, pointed)))
}

// await returns all that is heard up to a message that has the text.
func (l line) await(text string) (heard string) {
	l.Helper()
	must(0, l.SetReadDeadline(time.Now().Add(patience)))
	for !strings.Contains(heard, text) {
		_, message, err := l.ReadMessage()
		if err != nil {
			l.Fatalf("no %s before %v, in:\n%s", text, err, heard)
		}
		heard += string(message)
	}
	return heard
}

func TestOnlyABoardsPlayersHearOfEachOther(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann, bob := c.playDaily(c.ann).gather(), c.playDaily(c.bob)
	host, guest := ann.dial(), bob.dial()
	host.say(ann.game, "3,3,81,-1,4", "5")
	host.await(`"players":[]`)

	t.Log("Bob has not joined, and his own game is no room")
	guest.say(ann.game, "7", "")
	guest.say(bob.game, "7", "")
	bob.typeInChat(bob.empty()[0])
	guest.await("changed")
	if heard := guest.await("changed"); strings.Contains(heard, "present") || strings.Contains(heard, "table") {
		t.Errorf("an outsider heard %s", heard)
	}

	if bob.gather().game != ann.game {
		t.Fatal("one channel has two boards")
	}
	guest.say(ann.game, "8", "")
	guest.await(`"players":[{"player":1,"cells":[3,4],"pointed":[5]}]`)
	host.await(`"players":[{"player":2,"cells":[8],"pointed":[]}]`)

	t.Log("a move comes with its news")
	cell := ann.empty()[0]
	ann.ask("POST", "/strokes", batch("ann", 1, placing(cell, 5)))
	if heard := guest.await(fmt.Sprintf(`"moves":[[0,%d,5]],"by":1`, cell)); strings.Contains(heard, c.ann.User.ID.String()) {
		t.Errorf("Bob is told of Ann's account: %s", heard)
	}

	t.Log("only the host removes, and the removed drop out of the room")
	c.wantStatus(c.request(bob.key, "POST", "api/games/"+ann.game+"/remove", `{"player":1}`), http.StatusConflict, "Only the host")
	for _, nobody := range []string{"0", "1", "3", "-1"} {
		c.wantStatus(c.request(ann.key, "POST", "api/games/"+ann.game+"/remove", `{"player":`+nobody+`}`), http.StatusConflict)
	}
	ann.ask("POST", "/remove", `{"player":2}`)
	host.await(`"players":[]`)
	for _, path := range []string{"", "/hint"} {
		c.wantStatus(c.request(bob.key, "GET", "api/games/"+ann.game+path, ""), http.StatusGone, "removed you")
	}
	wantText(t, c.request(bob.key, "GET", "api/games", "").body, `"offer":null`)
}
