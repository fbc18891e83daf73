package game

import (
	"cmp"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

// Kind says where a game's puzzle came from. The numbers are stored.
type Kind uint8

// The kinds of game. Only a Posted one is ranked.
const (
	Posted Kind = iota
	Pasted
	Practice
	// Draft is an empty grid, whose entries are the givens of a puzzle to be.
	Draft
	// Together is one board for several players.
	Together
	// Duelled is one side's copy of a duel's puzzle.
	Duelled
)

// Game is one player's board and attempt. A player has one for each posted puzzle.
type Game struct {
	ID   ID
	User UserID
	Kind Kind
	// Title is the slug of a Practice game's lesson.
	Title string
	// Aim is empty unless it is a Practice game.
	Aim Aim
	// Original is the puzzle as it was posted or pasted, and Day is zero unless that is a daily.
	Original Puzzle
	Day      Day
	// Board holds the original or a private copy of it.
	Board Board
	Attempt
	// Checked holds the entries as of the latest check.
	Checked engine.Grid
	// Typed is the latest text that could not be played, kept for the form to reopen with.
	Typed string
	// Act is the latest thing that the player did to it, which names any event or charge that comes of it.
	Act ActID
	// Charges itemise Help, until the game ends.
	Charges []Charge
	// Showings are the acts from the one that started a copy's clock until the first move. Lost are those whose answers did not arrive.
	Showings, Lost []ActID
	// Unseen says that all of them were lost.
	Unseen bool
	// Spoilt says that the player had been shown the solution before they solved it.
	Spoilt bool
	// Barred says that the player had a go at this contest before, and then deleted their data.
	Barred bool
	// Played is a draft's grid as it last became a game.
	Played engine.Grid
	// Party is nil unless the Kind is Together. User is then whichever of its players is looking.
	Party *Party
	// DuelID is 0 unless the Kind is Duelled.
	DuelID DuelID
}

// ErrEnded refuses a change to a game that is over.
var ErrEnded = MoveError{Code: "move.game-over"}

// NewAttempt returns a player's game of a posted puzzle, with no board open yet.
func NewAttempt(user UserID, post Post) Game {
	return Game{User: user, Kind: Posted, Original: post.Puzzle, Day: post.Day, Board: Board{Puzzle: post.Puzzle.Puzzle}}
}

// NewOwn returns an open game of a puzzle that is the player's own affair, with work on it that cannot be undone.
// Marks are candidates if every open cell has its true digit among them, and otherwise notes.
func NewOwn(user UserID, kind Kind, p Puzzle, work Position, now time.Time) Game {
	b := Board{Puzzle: p.Puzzle}
	if moves := b.movesTo(work, true); len(moves) > 0 {
		b.Replay(b.Log.Append(board.Event{By: board.Player(user), At: now, Kind: board.Start, Moves: moves}))
	}
	return Game{User: user, Kind: kind, Original: p, Board: b, Attempt: Attempt{SeenAt: now, OpenedAt: now}}
}

// Meet notes that the player has a post of the puzzle in sight.
func (g *Game) Meet(post Post) {
	if g.Ended() {
		return
	}
	if g.SeenAt.IsZero() || post.PostedAt.Before(g.SeenAt) {
		g.SeenAt = post.PostedAt
	}
	g.Day = cmp.Or(g.Day, post.Day) // a member's puzzle may be a race in one server and a daily in another
	g.Racing = g.Racing || !post.TimedFromPlay()
}

// HadAGo reports whether a fresh start would be worth anything to the player: a new clock, no penalty or a second answer.
func (g *Game) HadAGo() bool {
	return g.Opened() || g.Ended() || slices.ContainsFunc(g.Charges, func(c Charge) bool { return !c.Refunded && (g.Racing || !c.Early) })
}

// Competes reports whether it is played against others, and so pays for help.
func (g *Game) Competes() bool { return g.Kind == Posted || g.Kind == Duelled }

// Opened reports whether the player has a board.
func (g *Game) Opened() bool { return !g.OpenedAt.IsZero() }

// Open gives the player a board with the original or a copy of it, unless they have had their go.
func (g *Game) Open(dealt engine.Puzzle, now time.Time) {
	if g.Opened() || g.Ended() {
		g.Show(now)
		return
	}
	g.Board, g.OpenedAt = Board{Puzzle: dealt}, now
	if g.HasCopy() {
		g.Showings = []ActID{g.Act}
		g.waiveEarlyCharges()
	}
}

// Show notes that the board is being sent to the player. If they have yet to see it, its clock starts again.
func (g *Game) Show(now time.Time) {
	if g.Unseen && !g.Ended() {
		g.OpenedAt, g.Showings, g.Unseen = now, []ActID{g.Act}, false
	}
}

// HasCopy reports whether the board holds a private copy. A hidden daily is one whether it is turned or not.
func (g *Game) HasCopy() bool {
	return g.Board.Puzzle != g.Original.Puzzle || g.Opened() && !g.Racing && Post{Puzzle: g.Original, Day: g.Day}.Hidden()
}

// Target returns the puzzle that a grid answers: the board's, or else the original. A variant is answered on its board alone.
func (g *Game) Target(answer engine.Grid) engine.Puzzle {
	if !g.Board.Rules.Classic() || Fits(g.Board.Givens, answer) {
		return g.Board.Puzzle
	}
	return g.Original.Puzzle
}

// Answer takes a submitted grid for the original or for the player's copy.
func (g *Game) Answer(answer engine.Grid, now time.Time) {
	switch target := g.Target(answer); {
	case g.Ended():
	case Unchecked(target) && Finishes(target, answer):
		_ = g.Edit(now, func(b *Board) error { return b.Fill(Position{Grid: answer}) }) // the grid is kept nowhere else, and a full log keeps none
	case Finishes(target, answer):
		g.solve(target, now)
	case !IsSlip(target.Givens, answer):
		g.chargeWrong(answer)
	}
}

func (g *Game) solve(p engine.Puzzle, now time.Time) {
	if p == g.Board.Puzzle && g.HasCopy() {
		g.end(SolvedCopy, now)
	} else {
		g.end(SolvedOriginal, now)
	}
}

// GiveUp ends the game with no result.
func (g *Game) GiveUp(now time.Time) {
	if !g.Ended() {
		g.end(GaveUp, now)
	}
}

func (g *Game) end(how Ending, now time.Time) {
	g.Ending, g.EndedAt, g.Typed, g.Charges = how, now, "", nil
	g.Board.Log, g.Checked, g.Showings, g.Lost = g.Board.Log.Sealed(), engine.Grid{}, nil, nil
}
