package board

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// Log is a board's events, in the order in which the server took them. It only grows.
type Log []Event

// A log is full at either limit. Both are far above real play, and bound what one request can cost.
const (
	MostEvents = 10_000
	MostMoves  = 30_000
	// DigitWeight is how many moves a digit or Fill marks counts for, as either works on the cells around it.
	DigitWeight = 10
)

// Full reports whether the log may take no more events.
func (l Log) Full() bool {
	moves := 0
	for i := range l {
		if moves += len(l[i].Moves); l[i].Kind == FillMarks {
			moves += DigitWeight
		}
		for _, m := range l[i].Moves {
			if m.Kind == Place {
				moves += DigitWeight - 1
			}
		}
	}
	return len(l) >= MostEvents || moves >= MostMoves
}

// Append is like the built-in, and holds the event's time to no earlier than the last one's.
func (l Log) Append(e Event) Log {
	e.At = time.UnixMilli(e.At.UnixMilli()).UTC() // as it is packed
	if len(l) > 0 && e.At.Before(l[len(l)-1].At) {
		e.At, e.Late = l[len(l)-1].At, l[len(l)-1].At.Sub(e.At)
	}
	return append(l, e)
}

// undone says of each event whether it is out of force.
func (l Log) undone() []bool {
	undone := make([]bool, len(l))
	for i := range l {
		if e := &l[i]; e.Kind.HasTarget() {
			undone[e.Target] = e.Kind == Undo
		}
	}
	return undone
}

// Fold returns what the events that are in force come to. Folding the log's first events gives the board as it was then.
func (l Log) Fold(p *engine.Puzzle) (w Work) {
	for i, undone := range l.undone() {
		if !undone {
			w.Apply(p, &l[i])
		}
	}
	return w
}

// Grid returns the givens and the entries, for far less than a Fold.
func (l Log) Grid(givens *engine.Grid) engine.Grid {
	grid := *givens
	for i, undone := range l.undone() {
		for _, m := range l[i].effects() {
			if !undone && m.Kind == Place && givens[m.Cell] == engine.Blank {
				grid[m.Cell] = m.Digit
			}
		}
	}
	return grid
}

// Index returns an event's place, or -1.
func (l Log) Index(id ID) int {
	i := len(l) - 1
	for i >= 0 && l[i].ID != id {
		i--
	}
	return i
}

// Has reports whether an event has arrived. A page's arrive in order, so a later one vouches for the rest.
func (l Log) Has(id ID) bool {
	for i := len(l) - 1; i >= 0; i-- {
		if had := l[i].ID; had == id || had.Source == id.Source && id.Source != 0 {
			return had.Number >= id.Number
		}
	}
	return false
}

// Undoable returns a player's latest change that is in force.
func (l Log) Undoable(by Player) (ID, bool) {
	for i, undone := range slices.Backward(l.undone()) {
		if e := &l[i]; !undone && e.By == by && e.isChange() {
			return e.ID, true
		}
	}
	return ID{}, false
}

// CanUndo reports whether an event is a change of the player's that is in force.
func (l Log) CanUndo(by Player, id ID) bool {
	i := l.Index(id)
	return i >= 0 && l[i].By == by && l[i].isChange() && !l.undone()[i]
}

// Sealed returns the log without what only a board that can still change needs: its IDs, and times finer than a tenth of a second.
func (l Log) Sealed() Log {
	sealed := slices.Clone(l)
	for i := range sealed {
		e := &sealed[i]
		e.ID, e.At = ID{}, e.At.Truncate(tenth*time.Millisecond)
	}
	return sealed
}
