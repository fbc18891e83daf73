package game

import (
	"time"

	"github.com/sudokubot/sudokubot/engine/board"
)

// replayTitle marks a game that goes on from a moment of another.
const replayTitle = "replay"

// PlayOn returns a new game from the board as it was after some of a finished game's events. It counts for nothing,
// as its player has seen the solution. It reports false if there is no such moment, or nothing left to do at it.
func (g *Game) PlayOn(events int, now time.Time) (Game, bool) {
	b := &g.Board
	if !g.Ended() || g.Kind == Draft || events < 0 || events > len(b.Log) {
		return Game{}, false
	}
	work := b.Log[:events].Fold(&b.Puzzle)
	played := g.Original
	played.Puzzle = b.Puzzle
	next := NewOwn(g.User, Pasted, played, Position{}, now)
	next.Title, next.Spoilt = replayTitle, true
	if moves := (board.Work{}).MovesTo(&b.Puzzle, &work); len(moves) > 0 {
		next.Board.Replay(board.Log{}.Append(board.Event{By: next.Player(), At: now, Kind: board.Start, Moves: moves}))
	}
	return next, !Finishes(b.Puzzle, next.Board.Grid())
}

// IsReplay reports whether the game came from PlayOn.
func (g *Game) IsReplay() bool { return g.Kind == Pasted && g.Title == replayTitle }
