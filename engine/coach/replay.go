package coach

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

// replay folds a log an event at a time. It keeps each board, so that an undo costs only the events since its target.
type replay struct {
	puzzle  *engine.Puzzle
	changes []change
	work    board.Work
}

// change is an event other than an undo or a redo.
type change struct {
	place  int
	undone bool
	// before is the fold of the earlier changes that are now in force.
	before board.Work
}

// take folds in the last event of a log.
func (r *replay) take(log board.Log) {
	place, from := len(log)-1, len(r.changes)
	if e := &log[place]; e.Kind.HasTarget() {
		var found bool
		if from, found = slices.BinarySearchFunc(r.changes, e.Target, func(c change, target int) int { return c.place - target }); !found {
			return
		}
		r.changes[from].undone, r.work = e.Kind == board.Undo, r.changes[from].before
	} else {
		r.changes = append(r.changes, change{place: place})
	}
	for ; from < len(r.changes); from++ {
		c := &r.changes[from]
		if c.before = r.work; !c.undone {
			r.work.Apply(r.puzzle, &log[c.place])
		}
	}
}
