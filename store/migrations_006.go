package store

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"slices"
	"strconv"
	"time"

	"modernc.org/sqlite"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

// This is the function that migration 006 calls.
func init() {
	sqlite.MustRegisterDeterministicScalarFunction("log_of_work", 5, func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
		var (
			old    stackedWork
			givens engine.Grid
			player sql.Null[board.Player]
			opened time.Time
			ended  sql.NullBool
		)
		if err := errors.Join(jsonColumn{&old}.Scan(args[0]), gridColumn{&givens}.Scan(args[1]),
			player.Scan(args[2]), timeColumn{&opened}.Scan(args[3]), ended.Scan(args[4])); err != nil {
			return nil, err
		}
		log := old.log(&engine.Puzzle{Givens: givens}, player.V, opened)
		if ended.Bool {
			log = log.Sealed()
		}
		return logColumn{&log}.Value()
	})
}

// stackedWork is a board as formats 1 to 5 stored it: a position, and two stacks of what each change overwrote.
type stackedWork struct {
	board.Work
	Filled          bool
	Revision        int64
	History, Future [][]uint32
	Writers         []struct {
		Name string
		Last int64
	}
}

// log dates every event from the opening, as their times were not kept.
func (old *stackedWork) log(p *engine.Puzzle, by board.Player, opened time.Time) (log board.Log) {
	add := func(e board.Event) {
		if e.By, e.At = by, opened; e.ID == (board.ID{}) {
			e.ID = board.AtRevision(-1 - int64(len(log))) // which no button has
		}
		log = log.Append(e)
	}
	old.MarksFilled = old.Filled
	positions := retrace(old.Work, old.History)
	slices.Reverse(positions)
	positions = append(positions, retrace(old.Work, old.Future)[1:]...)

	var work board.Work
	for i := range positions {
		e := board.Event{Moves: work.MovesTo(p, &positions[i])}
		if i == 0 {
			e.Kind = board.Start
		} else if i == len(old.History) {
			e.ID = board.AtRevision(old.Revision)
		}
		if work.Apply(p, &e); i > 0 || len(e.Moves) > 0 {
			add(e)
		}
	}
	last := len(log) - 1
	for back := range old.Future {
		add(board.Event{Kind: board.Undo, Target: last - back})
	}
	// A page may yet send again what it has not heard to have arrived.
	for _, page := range old.Writers {
		if source, err := strconv.ParseUint(page.Name, 36, 64); err == nil {
			add(board.Event{ID: board.ID{Source: source, Number: page.Last}, Kind: board.Start})
		}
	}
	return log
}

// retrace returns a position and each that a stack leads to from it. A stack's numbers each hold half of a cell:
//
//	bit    29     20-28     13-19   9-12    0-8
//	       0      noted     cell    entry   centre marks
//	       1      colours   cell            corner marks
//
// One beyond the last cell flips whether the marks are filled.
func retrace(w board.Work, stack [][]uint32) []board.Work {
	positions := []board.Work{w}
	for _, change := range slices.Backward(stack) {
		for _, half := range change {
			switch c, marks := half>>13&127, engine.Digits(half)&engine.AllDigits; {
			case c >= engine.CellCount:
				w.MarksFilled = !w.MarksFilled
			case half>>29 == 1:
				w.Corners[c], w.Colours[c] = marks, engine.Digits(half>>20)&engine.AllDigits
			default:
				w.Marks[c], w.Entries[c], w.Noted[c] = marks, engine.Digit(half>>9&15), half>>20&1 == 1
			}
		}
		positions = append(positions, w)
	}
	return positions
}
