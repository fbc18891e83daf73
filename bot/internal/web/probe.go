package web

import (
	"crypto/rand"
	"io"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

// ProbePath is where a Probe is served, below the public address.
const ProbePath = "/api/process"

// Probe answers with its own random name, plainly or over a WebSocket, so that a check can tell where an address leads.
type Probe string

// NewProbe returns one that differs from any other.
func NewProbe() Probe { return Probe("sudokubot " + rand.Text()) }

func (p Probe) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !websocket.IsWebSocketUpgrade(r) {
		_, _ = io.WriteString(w, string(p))
	} else if socket, err := upgrader.Upgrade(w, r, nil); err == nil {
		defer socket.Close()
		_ = socket.SetWriteDeadline(time.Now().Add(clientTimeout))
		_ = socket.WriteMessage(websocket.TextMessage, []byte(p))
	}
}
