package work

import (
	"sync"

	"github.com/sudokubot/sudokubot/engine/game"
)

// remembered is over five minutes of interactions at 100 a second.
const remembered = 1 << 15

// Seen remembers the latest interactions, between remembered and twice as many. The zero value is ready.
type Seen struct {
	mu           sync.Mutex
	newer, older map[game.ActID]bool
}

// First reports whether this is the first call with that ID.
func (s *Seen) First(id game.ActID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.newer[id] || s.older[id] {
		return false
	}
	if s.newer == nil || len(s.newer) == remembered {
		s.newer, s.older = map[game.ActID]bool{}, s.newer
	}
	s.newer[id] = true
	return true
}
