package web

import (
	"cmp"
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

// attention is the cells that a page has selected, and those that it points at. It is never stored.
type attention struct {
	Cells   []int `json:"cells"`
	Pointed []int `json:"pointed"`
}

// within leaves out what is no cell of a grid, and repeats.
func (a attention) within(size int) attention {
	keep := func(cells []int) []int {
		kept := []int{}
		for _, cell := range cells {
			if cell >= 0 && cell < size*size && !slices.Contains(kept, cell) {
				kept = append(kept, cell)
			}
		}
		return kept
	}
	return attention{keep(a.Cells), keep(a.Pointed)}
}

type presence struct {
	Player board.Player `json:"player"`
	attention
}

// company is the other players who have a shared board open, once for each of their pages.
type company struct {
	Game    game.ID    `json:"game,string"`
	Players []presence `json:"players"`
}

// rooms holds who has which shared board open. The zero value is ready.
type rooms struct {
	mu     sync.Mutex
	byGame map[game.ID][]*occupant
}

// occupant is one page in a room.
type occupant struct {
	game game.ID
	presence
	// stirred has a value whenever the page's company has changed.
	stirred chan struct{}
}

func (r *rooms) enter(o *occupant) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byGame == nil {
		r.byGame = map[game.ID][]*occupant{}
	}
	r.byGame[o.game] = append(r.byGame[o.game], o)
	o.stir()
	r.stirOthers(o)
}

func (r *rooms) attend(o *occupant, to attention) {
	r.mu.Lock()
	defer r.mu.Unlock()
	o.attention = to
	r.stirOthers(o)
}

func (r *rooms) leave(o *occupant) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stirOthers(o)
	if r.byGame[o.game] = slices.DeleteFunc(r.byGame[o.game], func(other *occupant) bool { return other == o }); len(r.byGame[o.game]) == 0 {
		delete(r.byGame, o.game)
	}
}

func (r *rooms) companyOf(o *occupant) *company {
	r.mu.Lock()
	defer r.mu.Unlock()
	c := &company{o.game, []presence{}}
	for _, other := range r.byGame[o.game] {
		if other.Player != o.Player {
			c.Players = append(c.Players, other.presence)
		}
	}
	slices.SortStableFunc(c.Players, func(a, b presence) int { return cmp.Compare(a.Player, b.Player) })
	return c
}

func (r *rooms) stirOthers(o *occupant) {
	for _, other := range r.byGame[o.game] {
		if other.Player != o.Player {
			other.stir()
		}
	}
}

func (o *occupant) stir() {
	select {
	case o.stirred <- struct{}{}:
	default:
	}
}
