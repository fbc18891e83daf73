package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// How far back statistics look.
const (
	chartedSolves = 30
	recentHints   = 50
)

const (
	latestSolves = `SELECT level, seconds FROM times WHERE user_id = ? AND +variety = '' ORDER BY id DESC LIMIT ?`
	latestTimes  = `SELECT seconds FROM times WHERE user_id = ? AND variety = ? AND level = ? ORDER BY id DESC LIMIT ?`
	latestHints  = `SELECT technique FROM hints WHERE user_id = ? AND rules = '' ORDER BY id DESC LIMIT ?`
)

func addToRecord(t tx, g *game.Game) error {
	level, seconds := g.Original.Level(), sql.NullInt64{Int64: secondsValue(g.Time()), Valid: g.Timed()}
	if err := t.exec(`
		INSERT INTO records (user_id, level, solves, best, variety) VALUES (?1, ?2, 1, ?3, ?4)
		ON CONFLICT DO UPDATE SET solves = solves + 1, best = coalesce(min(best, ?3), best, ?3)`,
		g.User, level, seconds, g.Original.Variety()); err != nil || !seconds.Valid {
		return err
	}
	return t.exec(`INSERT INTO times (user_id, variety, level, seconds, puzzle_id) VALUES (?, ?, ?, ?, iif(?, `+puzzleByID+`, NULL))`,
		g.User, g.Original.Variety(), level, seconds, g.Rivalled(), postedID(g))
}

// strikeTime takes a player's time on a puzzle out of the statistics.
func strikeTime(t tx, user game.UserID, p game.Puzzle) error {
	if err := t.exec(`DELETE FROM times WHERE user_id = ? AND puzzle_id = `+puzzleByID, user, p.ID()); err != nil {
		return err
	}
	return t.exec(`
		UPDATE records SET best = (SELECT min(seconds) FROM times WHERE user_id = ?1 AND variety = ?3 AND level = ?2)
		WHERE user_id = ?1 AND variety = ?3 AND level = ?2`, user, p.Level(), p.Variety())
}

// Stats returns a player's record, with their streak in a server. If guild is 0, it is the longest in any.
func (s *Store) Stats(ctx context.Context, user game.UserID, guild game.GuildID) (game.Stats, error) {
	return fetch(ctx, s, func(t tx) (stats game.Stats, err error) {
		if stats.Levels, err = levelStats(t, user); err != nil {
			return stats, err
		}
		if stats.Recent, err = collect(t, scanSolve, latestSolves, user, chartedSolves); err != nil {
			return stats, err
		}
		slices.Reverse(stats.Recent)

		needed, err := collect(t, scanOne[string], latestHints, user, recentHints)
		if err != nil {
			return stats, err
		}
		stats.Needed = map[string]int{}
		for _, technique := range needed {
			stats.Needed[technique]++
		}

		guilds, err := collect(t, scanOne[game.GuildID], `SELECT guild_id FROM streaks WHERE user_id = ? AND ? IN (0, guild_id)`, user, guild)
		for i := 0; i < len(guilds) && err == nil; i++ {
			var current, best int
			current, best, err = currentStreak(t, guilds[i], user)
			stats.Streak, stats.BestStreak = max(stats.Streak, current), max(stats.BestStreak, best)
		}
		return stats, err
	})
}

func levelStats(t tx, user game.UserID) ([]game.LevelStats, error) {
	levels, err := collect(t, func(row scanner) (l game.LevelStats, err error) {
		err = row.Scan(&l.Variety, &l.Level, &l.Solves, secondsColumn{&l.Best})
		return l, err
	}, `SELECT variety, level, solves, best FROM records WHERE user_id = ? ORDER BY variety, level`, user)
	for i := 0; i < len(levels) && err == nil; i++ {
		var times []time.Duration
		times, err = collect(t, scanSeconds, latestTimes, user, levels[i].Variety, levels[i].Level, game.MedianSolves)
		levels[i].Median, levels[i].Trend = game.Median(times), game.TrendOf(times)
	}
	return levels, err
}

func scanSolve(row scanner) (s game.Solve, err error) {
	err = row.Scan(&s.Level, secondsColumn{&s.Time})
	return s, err
}
