package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/coach/typical"
	"github.com/sudokubot/sudokubot/engine/game"
)

// paceGames is how many of a player's latest games their pace is taken from.
const paceGames = 15

// OwnTime returns how long the caller is likely to take over a puzzle, or the zero value if their history is too short to say.
func (s *Standings) OwnTime(ctx context.Context, c Caller, p game.Puzzle) (typical.Time, error) {
	games, err := s.db.LatestEnded(ctx, c.User, paceGames)
	var solves []typical.Solve
	for i := range games {
		if g := &games[i]; g.Timed() && g.Opened() {
			solves = append(solves, typical.Solve{Took: g.EndedAt.Sub(g.OpenedAt), Typical: typical.Of(g.Board.Puzzle, g.Original.Rating)})
		}
	}
	return typical.Of(p.Puzzle, p.Rating).For(solves), err
}
