package work

import (
	"sync"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Turns lets each user do one thing at a time, without holding up anyone else. The zero value is ready.
type Turns struct {
	mu    sync.Mutex
	lines map[game.UserID]*line
}

type line struct {
	turn    chan struct{}
	waiting int
}

// Take waits for the user's turn, which lasts until done is called.
func (t *Turns) Take(user game.UserID) (done func()) {
	t.mu.Lock()
	if t.lines == nil {
		t.lines = map[game.UserID]*line{}
	}
	if t.lines[user] == nil {
		t.lines[user] = &line{turn: make(chan struct{}, 1)}
	}
	l := t.lines[user]
	l.waiting++
	t.mu.Unlock()

	l.turn <- struct{}{}
	return func() {
		<-l.turn
		t.mu.Lock()
		defer t.mu.Unlock()
		if l.waiting--; l.waiting == 0 {
			delete(t.lines, user)
		}
	}
}
