// Package padtest stands in for SudokuPad's host, on this machine. It has not been compared with the real one.
package padtest

import (
	"embed"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
)

// samples are one 6×6 with a few clues, as a variant, as a guest and in fog.
//
//go:embed *.json
var samples embed.FS

// Solution is that of the samples.
const Solution = "123456456123231564564231312645645312"

// Host has the puzzles killer, guest and fog. The names slow, huge, down and moved go wrong as they say, and any other is missing.
type Host struct {
	*httptest.Server

	mu    sync.Mutex
	asked []string
}

// Start listens on a free port until Close.
func Start() *Host {
	h := &Host{}
	h.Server = httptest.NewServer(http.HandlerFunc(h.serve))
	return h
}

// Asked lists what has been asked for, as it was written.
func (h *Host) Asked() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.asked)
}

func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.asked = append(h.asked, r.RequestURI)
	h.mu.Unlock()
	switch id := strings.TrimPrefix(r.URL.Path, "/api/puzzle/"); id {
	case "slow":
		<-r.Context().Done()
	case "huge":
		for err := error(nil); err == nil; {
			_, err = io.WriteString(w, strings.Repeat("N4", 1<<15))
		}
	case "down":
		w.WriteHeader(http.StatusBadGateway)
	case "moved":
		http.Redirect(w, r, "/elsewhere", http.StatusFound)
	default:
		http.ServeFileFS(w, r, samples, id+".json")
	}
}
