package store

import (
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// apply is the one way in which a stored game changes. It enters the game on the post, or else on
// the same daily in the act's server, and once the game is solved scores it wherever it is entered.
func apply(t tx, act Act, g *game.Game, post game.Post, change func(*game.Game) error) (err error) {
	if !g.Admit(act.ID) {
		return nil
	}
	if post.ID == 0 && g.Day != 0 {
		if post, err = dailyWith(t, act.Guild, g.Day, g.Original); unlessNotFound(err) != nil {
			return err
		}
	}
	if g.IsOf(post) {
		if err := meet(t, g, post, act.At); err != nil {
			return err
		}
	}
	solved, ended := g.Solved(), g.Ended()
	if err := change(g); err != nil {
		return err
	}
	if g.Ended() && !ended {
		if err := oweStudy(t, g); err != nil {
			return err
		}
	}
	if g.Solved() && !solved {
		known, err := foreknowledge(t, g)
		if err != nil {
			return err
		}
		g.Weigh(known)
	}
	if err := saveGame(t, g, act.At); err != nil || !g.Solved() {
		return err
	}
	if !solved && g.Counted() {
		if err := addToRecord(t, g); err != nil {
			return err
		}
	}
	// A first solve may reach the live post before the request that made it has ended.
	if post.IsDaily() && post.Guild == act.Guild && act.Name != "" {
		if err := t.exec(`INSERT OR IGNORE INTO names (guild_id, user_id, name) VALUES (?, ?, ?)`, act.Guild, act.User, act.Name); err != nil {
			return err
		}
	}
	return scorePending(t, g, act.At)
}

// meet enters a game on a post. Most moves need not ask whether its day is over.
func meet(t tx, g *game.Game, post game.Post, now time.Time) (err error) {
	var over bool
	if g.SetBackBy(post) {
		if over, err = isOver(t, post, now); err != nil {
			return err
		}
	}
	g.Enter(post, over)
	return t.exec(`INSERT INTO results (post_id, user_id, game_id, status, seconds, points) VALUES (?, ?, ?, ?, 0, 0) ON CONFLICT DO NOTHING`,
		post.ID, g.User, g.ID, game.Pending)
}

// foreknowledge must be asked before the game is saved as solved.
func foreknowledge(t tx, g *game.Game) (known game.Foreknowledge, err error) {
	if known.Trace, err = tracedAs(t, g.User, g.Original); err != nil {
		return known, err
	}
	var solution string
	if game.KnownBySolution(g.Original.Rules) {
		solution = solutionOf(g.Original.Puzzle)
	}
	err = t.row(`
		SELECT EXISTS (SELECT 1 FROM games WHERE user_id = ?2 AND solution = ?4 AND ending != 0)
				OR EXISTS (SELECT 1 FROM games WHERE id IN (`+seatedAt("?2")+`) AND +solution = ?4 AND ending != 0)
				OR EXISTS (SELECT 1 FROM puzzles CROSS JOIN games ON user_id = ?2 AND puzzle_id = puzzles.id WHERE puzzles.solution = ?4 AND ending != 0),
			coalesce(max(?2 IN (setter_id, sender_id)), 0),
			iif(count(*), EXISTS (SELECT 1 FROM games WHERE user_id = ?2 AND id != ?3 AND solution = ?4)
				OR EXISTS (SELECT 1 FROM games WHERE id IN (`+seatedAt("?2")+`) AND +solution = ?4), 0),
			iif(count(*), EXISTS (SELECT 1 FROM hints WHERE user_id = ?2 AND game_id = 0 AND hash = ?1), 0)
		FROM puzzles CROSS JOIN member_puzzles ON puzzle_id = puzzles.id WHERE hash = ?1`,
		g.Original.ID(), g.User, g.ID, solution).Scan(&known.SawSolution, &known.Named, &known.HadBoard, &known.HadHint)
	return known, err
}
