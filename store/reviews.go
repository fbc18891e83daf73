package store

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// HelpWith returns the hints that were taken in a game and are still kept, and the latest of its wrong answers, oldest first.
func (s *Store) HelpWith(ctx context.Context, g *game.Game) (hints []coach.Hint, answers []engine.Grid, err error) {
	const mostAnswers = 10
	askers := []game.UserID{g.User}
	if g.Party != nil {
		for _, seat := range g.Party.Seats {
			askers = append(askers, seat.User)
		}
	}
	err = s.read(ctx, func(t tx) error {
		if hints, err = collect(t, func(row scanner) (h coach.Hint, err error) {
			var slug string
			err = row.Scan(gridColumn{&h.Entries}, timeColumn{&h.At}, &slug)
			h.Technique = technique.WithSlug(slug) // one that has gone is 0
			return h, err
		}, `SELECT entries, asked_at, technique FROM hints
			WHERE user_id IN (SELECT value FROM json_each(?)) AND game_id = ? AND technique != '' AND grade > 0 ORDER BY id`,
			jsonColumn{askers}, g.ID); err != nil {
			return err
		}
		answers, err = collect(t, func(row scanner) (answer engine.Grid, err error) {
			err = row.Scan(gridColumn{&answer})
			return answer, err
		}, `SELECT grid FROM (SELECT id, grid FROM submissions WHERE game_id = ? AND NOT correct ORDER BY id DESC LIMIT ?) ORDER BY id`, g.ID, mostAnswers)
		return err
	})
	return hints, answers, err
}

// MiddleSolves returns the ranked games of a post whose times are nearest to the median.
func (s *Store) MiddleSolves(ctx context.Context, post game.PostID, most int) (games []game.Game, err error) {
	const ranked = ` FROM results WHERE post_id = ? AND status = 0 `
	err = s.read(ctx, func(t tx) error {
		var total int
		if err := t.row(`SELECT count(*)`+ranked, post).Scan(&total); err != nil {
			return err
		}
		skipped := max(0, total-most+1) / 2
		games, err = collect(t, scanGame, selectGames+`WHERE games.id IN (SELECT game_id`+ranked+`ORDER BY seconds LIMIT ? OFFSET ?)`,
			post, total-2*skipped, skipped)
		return err
	})
	return games, err
}

// EndedGames returns some of the games that a player has finished or given up, the latest first.
func (s *Store) EndedGames(ctx context.Context, user game.UserID, skip, most int) ([]game.Game, error) {
	return fetch(ctx, s, func(t tx) (games []game.Game, err error) {
		ids, err := collect(t, scanOne[game.ID], `
			SELECT id FROM (
				SELECT * FROM (SELECT id, used_at FROM games WHERE user_id = ?1 AND ending != 0 AND kind != ?2 ORDER BY used_at DESC, id DESC LIMIT ?3 + ?4)
				UNION ALL SELECT id, games.used_at FROM seats CROSS JOIN games ON games.id = game_id WHERE seats.user_id = ?1 AND ending != 0)
			ORDER BY used_at DESC, id DESC LIMIT ?4 OFFSET ?3`, user, game.Draft, skip, most)
		for i := 0; i < len(ids) && err == nil; i++ {
			var g game.Game
			g, err = scanGame(t.row(selectGames+`WHERE games.id = ?`, ids[i]))
			if g.User = user; g.Party == nil || g.Party.Has(user) {
				games = append(games, g)
			}
		}
		return games, err
	})
}
