package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine/board"
)

// SharedHint is the latest hint on a shared board, which all its players are shown.
type SharedHint struct {
	ID    HintID       `json:"id"`
	By    board.Player `json:"by"`
	Way   int          `json:"way,omitempty"`
	Grade int          `json:"grade"`
	// About holds the cells that it leads to or faults, with their entries then.
	About []board.Move `json:"about,omitempty"`
}

// SharedHint returns the hint that stands for all, until a cell that it is about changes.
func (g *Game) SharedHint() (SharedHint, bool) {
	if g.Party == nil || g.Party.Hint == nil || g.Ended() {
		return SharedHint{}, false
	}
	h := *g.Party.Hint
	return h, !slices.ContainsFunc(h.About, func(m board.Move) bool { return g.Board.Entries[m.Cell] != m.Digit })
}

// shareHint must come before the hint is taken. A friend who reads what has been shown does not become the one who asked.
func (g *Game) shareHint(h Hint) {
	if g.Party == nil || g.Ended() {
		return
	}
	shared := SharedHint{ID: h.ID, By: g.Player(), Way: h.Way, Grade: h.Grade}
	for c := range h.Subject.All() {
		shared.About = append(shared.About, board.Move{Cell: c, Digit: h.Grid[c]})
	}
	old, stands := g.SharedHint()
	stale := slices.ContainsFunc(shared.About, func(m board.Move) bool { return g.Board.Entries[m.Cell] != m.Digit })
	if !stale && (!stands || h.Grade > g.GradePaid(h) || !slices.Equal(old.About, shared.About)) {
		g.Party.Hint = &shared
	}
}

func (p *Party) dropHintOf(player board.Player) {
	if p.Hint != nil && p.Hint.By == player {
		p.Hint = nil
	}
}
