package coach

import "github.com/sudokubot/sudokubot/engine/board"

// replay folds a log an event at a time. It keeps each board, so that an undo costs only the events since its target.
type replay struct {
	solve  *Solve
	undone []bool
	// before holds, for each event so far, the fold of those before it that are now in force.
	before []board.Work
	work   board.Work
}

func (r *replay) next() {
	log, i := r.solve.Log, len(r.before)
	r.undone, r.before = append(r.undone, false), append(r.before, r.work)
	from := i
	if e := &log[i]; e.Kind.HasTarget() {
		from, r.undone[e.Target] = e.Target, e.Kind == board.Undo
	}
	for r.work = r.before[from]; from <= i; from++ {
		if r.before[from] = r.work; !r.undone[from] {
			r.work.Apply(&r.solve.Puzzle.Givens, &log[from])
		}
	}
}
