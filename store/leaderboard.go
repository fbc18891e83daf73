package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Fastest ranks the solvers of one post by time.
func (s *Store) Fastest(ctx context.Context, post game.PostID, user game.UserID, limit int) (game.Leaderboard, error) {
	return s.leaderboard(ctx, byTime(post), user, limit)
}

// TopScorers ranks a server's players by their points in the period that holds the given day.
func (s *Store) TopScorers(ctx context.Context, guild game.GuildID, period game.Period, day game.Day, user game.UserID, limit int) (game.Leaderboard, error) {
	return s.leaderboard(ctx, byPoints(guild, period, day), user, limit)
}

// ranking is a range of an index with one row for each player, so reading it
// costs the same however many solves are stored.
type ranking struct {
	columns string // user, seconds, wrong, points, solves
	rows    string
	args    []any
	order   string
	// ahead selects the rows that beat a standing, given its score.
	ahead string
	score func(game.Standing) int
}

func byTime(post game.PostID) ranking {
	return ranking{
		columns: `user_id, seconds, wrong, 0, 0`,
		rows:    ` FROM results WHERE post_id = ? AND ranked = 1 `,
		args:    []any{post},
		order:   `seconds, user_id`,
		ahead:   `seconds < ?`,
		score:   func(s game.Standing) int { return int(s.Time / time.Second) },
	}
}

func byPoints(guild game.GuildID, period game.Period, day game.Day) ranking {
	return ranking{
		columns: `user_id, 0, 0, points, solves`,
		rows:    ` FROM scores WHERE guild_id = ? AND period = ? AND first_day = ? `,
		args:    []any{guild, period, period.First(day)},
		order:   `points DESC, user_id`,
		ahead:   `points > ?`,
		score:   func(s game.Standing) int { return s.Points },
	}
}

func (r ranking) top() string {
	return `SELECT ` + r.columns + r.rows + `ORDER BY ` + r.order + ` LIMIT ?`
}

func (r ranking) with(arg any) []any { return append(slices.Clone(r.args), arg) }

func (s *Store) leaderboard(ctx context.Context, r ranking, user game.UserID, limit int) (board game.Leaderboard, err error) {
	err = s.read(ctx, func(t tx) error {
		if board.Top, err = collect(t, scanStanding, r.top(), r.with(limit)...); err != nil {
			return err
		}
		game.AssignPlaces(board.Top)
		if board.Own, err = r.standingOf(t, user); err != nil {
			return err
		}
		return t.row(`SELECT count(*)`+r.rows, r.args...).Scan(&board.Players)
	})
	return board, err
}

// standingOf returns a player's line, with Place 0 if they have none.
func (r ranking) standingOf(t tx, user game.UserID) (game.Standing, error) {
	own, err := scanStanding(t.row(`SELECT `+r.columns+r.rows+`AND user_id = ?`, r.with(user)...))
	if errors.Is(err, ErrNotFound) {
		return game.Standing{User: user}, nil
	} else if err != nil {
		return own, err
	}
	err = t.row(`SELECT count(*) + 1`+r.rows+`AND `+r.ahead, r.with(r.score(own))...).Scan(&own.Place)
	return own, err
}

func scanStanding(row scanner) (s game.Standing, err error) {
	err = row.Scan(&s.User, secondsColumn{&s.Time}, &s.Wrong, &s.Points, &s.Solves)
	return s, err
}
