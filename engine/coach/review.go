// Package coach reads the log of a game as a teacher would: where the time went, what went wrong, and what the player knows.
// It has no words and no clock, and reaches the techniques only through logic.go.
package coach

import (
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Solve is a game that is over, whether or not it was solved.
type Solve struct {
	Puzzle engine.Puzzle
	Log    board.Log
	// Unchecked marks a guest with no stored solution, for which the digits that it ended with stand in.
	Unchecked bool
	// Player is who is reviewed. Anyone else's events only change the board.
	Player board.Player
	// Shared says that others played too, so that the player may have come late.
	Shared bool
	// Began is when the board was opened.
	Began, Ended time.Time
	// Solved may be true of a board that is not full, if the answer was sent as a whole grid.
	Solved bool
	// Extreme says that the puzzle's forcing chains may take too long to find.
	Extreme bool
	Hints   []Hint
	// Answers are the wrong grids that were sent, oldest first.
	Answers []engine.Grid
}

// Hint is help that was taken towards a move.
type Hint struct {
	// Entries are those that it was asked about.
	Entries   engine.Grid
	At        time.Time
	Technique technique.ID
}

// Review is what there is to say about a Solve.
type Review struct {
	// Moments are the few that mattered, the most costly first.
	Moments  []Moment
	Progress Progress
	Record   Record
	// Uses is in the order of learning, and leaves out the techniques that played no part.
	Uses   []Use
	Advice Advice
	// Variant says that the puzzle is one, and Kind is the lesson on its kind, if there is one.
	Variant bool
	Kind    Lesson
	// Needs lists what the puzzle takes. It is set only where the log shows too little to go by.
	Needs phrase.List
}

// Record is how much a log shows of the way in which a puzzle was solved.
type Record uint8

// The records.
const (
	// MoveByMove has the order of the moves and their times.
	MoveByMove Record = iota
	// InBatches has most digits entered several at once, so that times say little.
	InBatches
	// CopiedIn has digits that were worked out elsewhere, and entered in no order of logic.
	CopiedIn
	// NoMoves has at most a final position.
	NoMoves
)

// Kind is the sort of a Moment.
type Kind uint8

// The kinds of moment.
const (
	// Stall is a long time without progress, or the place where the player gave up.
	Stall Kind = iota
	// Slip is a wrong digit, or the removal of a right mark.
	Slip
	// Leap is a right digit that the basics did not give.
	Leap
	// Find is a pattern that the player's removals show.
	Find
)

// Moment is a point of a game that mattered.
type Moment struct {
	Kind Kind
	// Events is how many of the log's events came before it, and At is its time on the clock of Progress.
	Events int
	At     time.Duration
	// Work is the board as the player had it, before the move that the moment is about.
	Work board.Work
	// Subject is the digit that was placed, or the mark that was removed.
	Subject engine.Candidate
	// Spent is how long a stall lasted or a slip stood, or 0 if that is not known. Cost is how much of it was lost.
	Spent, Cost time.Duration
	// Move is the easiest way on from a stall, what rules out a slip, or what justifies a leap or a find.
	// It is nil if that is a Clash, or is too hard to find.
	Move *Move
	// Candidates says that the player's own marks stood for every candidate.
	Candidates bool
	// Last marks the stall at which the player gave up, and a slip that was never mended.
	Last bool
	// Hinted marks a stall during which a hint was taken.
	Hinted bool
	// Then is Leap or Find for a stall that ended in one by its very move, whose Subject it has. Otherwise it is Stall.
	Then Kind
	// Variant says that the puzzle is one.
	Variant bool
	// Guest says that the rules are not all known, so that there is no technique to name.
	Guest bool
	Fault
}

// Fault is what only a slip has.
type Fault struct {
	// Clash holds the givens and right digits that already had the digit or, if it BreaksClue, the cells of that clue of a variant.
	Clash      engine.Cells
	BreaksClue bool
	// Clue is the house or clue of a variant in which the Clash lies, and Rule says what such a clue asks.
	Clue *variant.Clue
	Rule phrase.Text
	// Unmarked says that the Subject is a right mark that was removed.
	Unmarked bool
	// Among says that it came in a whole grid, which is then the Work. Answered says that the grid was sent as the answer.
	Among, Answered bool
	// Guess says that the basics did not rule it out, and Brief that it was taken back at once.
	Guess, Brief bool
	// Followed counts the other wrong digits that came of it, or with it.
	Followed int
}
