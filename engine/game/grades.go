package game

import "time"

// Regrade takes the grade on record for a hint's position. It returns the hint at the highest grade that has been shown,
// and the new record. That is of the best way alone: any other is paid for as a hint of its own.
func (h Hint) Regrade(onRecord int) (shown Hint, record int) {
	if h.Way > 0 {
		return h, onRecord
	}
	h.Grade = max(h.Grade, onRecord)
	return h, h.Grade
}

// ShowHint charges for a hint. One that pictures the player's own board also starts a clock that was waiting.
func (g *Game) ShowHint(h Hint, now time.Time) {
	if h.Puzzle().ID() == g.Board.ID() {
		g.Show(now)
	}
	g.shareHint(h)
	g.TakeHint(h)
}
