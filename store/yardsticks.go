package store

import (
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// medianOn returns the middle of a post's placed times, or 0 if there are too few to set one against the rest.
func medianOn(t tx, post game.PostID) (time.Duration, error) {
	const placed = ` FROM results WHERE post_id = ? AND status = ?`
	n, err := scanOne[int](t.row(`SELECT count(*)`+placed, post, game.Placed))
	if err != nil || n < 2 {
		return 0, err
	}
	middle, err := collect(t, scanSeconds, `SELECT seconds`+placed+` ORDER BY seconds LIMIT ? OFFSET ?`, post, game.Placed, 2-n%2, (n-1)/2)
	return game.Median(middle), err
}

// usualBefore returns the median of a player's times at a timed game's variety and level as it was before that game, or 0 if there were none.
func usualBefore(t tx, g *game.Game) (time.Duration, error) {
	times, err := collect(t, scanSeconds, `SELECT seconds FROM times WHERE user_id = ?1 AND variety = ?4 AND level = ?2 AND id < (
			SELECT id FROM times WHERE user_id = ?1 AND variety = ?4 AND level = ?2 AND seconds = ?3 ORDER BY puzzle_id IS `+puzzleByID+` DESC, id DESC LIMIT 1)
		ORDER BY id DESC LIMIT ?`, g.User, g.Original.Level(), secondsValue(g.Time()), g.Original.Variety(), postedID(g), game.MedianSolves)
	return game.Median(times), err
}

func scanSeconds(row scanner) (d time.Duration, err error) {
	err = row.Scan(secondsColumn{&d})
	return d, err
}
