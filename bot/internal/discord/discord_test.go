package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/bot/internal/view"
)

func clientOf(t *testing.T, handler http.HandlerFunc) *Client {
	t.Parallel()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client, err := NewClient("token", server.URL)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}

func TestErrorsNeverQuoteAnInteractionsToken(t *testing.T) {
	client := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		var status int
		if _, err := fmt.Sscanf(r.URL.Path, "/%d/", &status); err != nil {
			panic(http.ErrAbortHandler)
		}
		w.WriteHeader(status)
		fmt.Fprintf(w, `{"message": "cannot serve %s", "retry_after": 1.5}`, r.URL)
	})
	for answer, passing := range map[string]bool{"hang-up": true, "404": false, "429": true, "500": true, "502": true} {
		_, err := client.call(t.Context(), http.MethodPost, "/"+answer+"/secret", nil, nil)
		if err == nil || strings.Contains(err.Error(), "secret") || describe(err).Passing() != passing {
			t.Errorf("%s gives %v", answer, err)
		}
	}
}

func TestACallbackWhoseAnswerWasLostCountsAsSent(t *testing.T) {
	var requests atomic.Int32
	client := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
		if requests.Add(1) == 1 {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		http.Error(w, `{"code": 40060, "message": "already acknowledged"}`, http.StatusBadRequest)
	})
	responder := client.Respond(&Interaction{id: "1", token: "t"}, Public)
	if err := responder.Send(t.Context(), view.Notice("hello")); err != nil || responder.Defer(t.Context()) != nil || requests.Load() != 2 {
		t.Errorf("got %v after %d requests", err, requests.Load())
	}
}

func TestTheGatewayResumesStartsAfreshAndStopsOnAFatalCode(t *testing.T) {
	const identify, resume = 2, 6
	greetings := make(chan int, 10)
	client := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/gateway" {
			fmt.Fprintf(w, `{"url": "ws://%s/socket"}`, r.Host)
			return
		}
		conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Close()
		var greeting struct{ Op int }
		if conn.WriteJSON(json.RawMessage(`{"op": 10, "d": {"heartbeat_interval": 40000}}`)) != nil || conn.ReadJSON(&greeting) != nil {
			return
		}
		greetings <- greeting.Op
		switch len(greetings) {
		case 1:
			_ = conn.WriteJSON(json.RawMessage(`{"op": 0, "s": 1, "t": "READY", "d": {"session_id": "s", "user": {"id": "5"}}}`))
			_, _, _ = conn.ReadMessage() // the first heartbeat
		case 2:
			_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4007, "Invalid seq."))
		default:
			_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4014, "Disallowed intent(s)."))
		}
	})
	ready := make(chan Identity, 1)
	err := client.Listen(t.Context(), Listener{Ready: func(id Identity) { ready <- id }}, slog.New(slog.DiscardHandler))
	if !strings.Contains(fmt.Sprint(err), "4014") {
		t.Fatalf("got %v", err)
	}
	if got := []int{<-greetings, <-greetings, <-greetings}; !slices.Equal(got, []int{identify, resume, identify}) {
		t.Errorf("the greetings were %v", got)
	}
	if id := <-ready; id != (Identity{Application: "5", User: 5}) {
		t.Errorf("the bot is %+v", id)
	}
}

func TestStoppingFreesAHandshakeWithASilentPeer(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	hungUp := make(chan struct{})
	client := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		if !websocket.IsWebSocketUpgrade(r) {
			fmt.Fprintf(w, `{"url": "ws://%s"}`, r.Host)
		} else if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			defer conn.Close()
			stop()
			_, _, _ = conn.ReadMessage()
			close(hungUp)
		}
	})
	if err := client.Listen(ctx, Listener{}, slog.New(slog.DiscardHandler)); err != nil {
		t.Error(err)
	}
	<-hungUp
}

func TestInteractionsAreReadInEachShape(t *testing.T) {
	i, err := parseInteraction([]byte(`{"id": "1", "token": "t", "type": 5, "channel": {"id": "3"},
		"member": {"user": {"id": "4"}, "permissions": "36893488147419103264"},
		"data": {"custom_id": "rate", "components": [
			{"type": 1, "components": [{"type": 4, "custom_id": "row", "value": "a"}]},
			{"type": 18, "component": {"type": 4, "custom_id": "label", "value": "b"}}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(i.Name, i.Channel, i.User, i.Permissions, i.values), "rate3 4 32 map[label:b row:a]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
