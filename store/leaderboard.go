package store

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Fastest returns a page of one post's solvers: by time, and then those with no place.
func (s *Store) Fastest(ctx context.Context, post game.PostID, user game.UserID, page int) (game.Leaderboard, error) {
	return s.leaderboard(ctx, byTime(post), user, page)
}

// TopScorers returns a page of a server's players, by their points in the period that holds the given day.
func (s *Store) TopScorers(ctx context.Context, guild game.GuildID, period game.Period, day game.Day, user game.UserID, page int) (game.Leaderboard, error) {
	return s.leaderboard(ctx, byPoints(guild, period, day), user, page)
}

// TopScorersOnTrack is TopScorers for the points from one track.
func (s *Store) TopScorersOnTrack(ctx context.Context, track game.Track, period game.Period, day game.Day, user game.UserID, page int) (game.Leaderboard, error) {
	split, err := fetch(ctx, s, func(t tx) (bool, error) { return scoresAreSplit(t, track.Guild) })
	if err != nil {
		return game.Leaderboard{}, err
	}
	r := byPoints(track.Guild, period, day)
	if split && track.ID == 0 {
		if err := s.finishSplit(ctx, track.Guild, period, period.First(day)); err != nil {
			return game.Leaderboard{}, err
		}
	}
	if split {
		r.args = []any{track.Guild, periodOnTrack(period, track.ID), period.First(day)}
	}
	return s.leaderboard(ctx, r, user, page)
}

// ranking is a range of an index with one row for each player, so reading it
// costs the same however many solves are stored.
type ranking struct {
	// lines selects user, status, seconds, hints, checks, wrong, penalty, points, solves and name.
	lines string
	table string
	where string
	args  []any
	order string
	// purged selects a row, given the first of args, while the ranking is being deleted.
	purged string
	// own selects one player's row, and ahead the rows that beat a score.
	own, ahead string
	score      func(game.Standing) []any
	// banded says that score_bands counts its players, as they grow in number with the history.
	banded bool
	bands  []band
}

// band is the players whose points are at most top, and above the next band's.
type band struct {
	top int
	// ahead counts the players in better bands.
	ahead, players int
}

func byTime(post game.PostID) ranking {
	return ranking{
		lines: `SELECT results.user_id, status, seconds, hints, checks, wrong, penalty, points, 0, ` +
			nameColumn(`(SELECT guild_id FROM posts WHERE posts.id = post_id)`, `results.user_id`) +
			` FROM results CROSS JOIN games ON games.id = game_id`,
		table:  `results`,
		where:  ` WHERE post_id = ? AND status <= ? `,
		args:   []any{post, game.TooFast},
		order:  `status, seconds, results.user_id`,
		purged: `SELECT 1 FROM posts JOIN purges USING (guild_id) WHERE id = ? AND id <= last_post`,
		own:    `results.user_id = ?`,
		ahead:  `status = 0 AND seconds < ?`,
		score:  func(s game.Standing) []any { return []any{secondsValue(s.Time)} },
	}
}

func byPoints(guild game.GuildID, period game.Period, day game.Day) ranking {
	return ranking{
		lines:  `SELECT user_id, 0, seconds, 0, 0, 0, 0, points, solves, ` + nameColumn(`scores.guild_id`, `scores.user_id`) + ` FROM scores`,
		table:  `scores`,
		where:  ` WHERE guild_id = ? AND period = ? AND first_day = ? `,
		args:   []any{guild, period, period.First(day)},
		order:  `points DESC, seconds, user_id`,
		purged: `SELECT 1 FROM purges WHERE guild_id = ?`,
		own:    `user_id = ?`,
		ahead:  `points >= ? AND (points > ? OR seconds < ?)`,
		score:  func(s game.Standing) []any { return []any{s.Points, s.Points, secondsValue(s.Time)} },
		banded: true,
	}
}

func (r ranking) pageQuery() string {
	return r.lines + r.where + `ORDER BY ` + r.order + ` LIMIT ? OFFSET ?`
}

func (r ranking) with(args ...any) []any { return slices.Concat(r.args, args) }

func (s *Store) leaderboard(ctx context.Context, r ranking, user game.UserID, page int) (game.Leaderboard, error) {
	return fetch(ctx, s, func(t tx) (board game.Leaderboard, err error) {
		if purged, err := scanOne[bool](t.row(`SELECT EXISTS (`+r.purged+`)`, r.args[0])); purged || err != nil {
			return board, err
		}
		if board.Players, err = r.count(t); err != nil {
			return board, err
		}
		board.Page = board.Nearest(page)
		if board.Lines, err = r.page(t, board.Page); err != nil {
			return board, err
		}
		own, err := scanStanding(t.row(r.lines+r.where+`AND `+r.own, r.with(user)...))
		if err != nil {
			return board, unlessNotFound(err)
		}
		board.Own = &own
		own.Place, err = r.placeOf(t, own)
		return board, err
	})
}

// count returns how many players are listed, and loads the bands if there are any.
func (r *ranking) count(t tx) (players int, err error) {
	if !r.banded {
		return scanOne[int](t.row(`SELECT count(*) FROM `+r.table+r.where, r.args...))
	}
	r.bands, err = collect(t, func(row scanner) (b band, err error) {
		err = row.Scan(&b.top, &b.players)
		b.ahead, players = players, players+b.players
		return b, err
	}, `SELECT top, players FROM score_bands`+r.where+`ORDER BY top DESC`, r.args...)
	return players, err
}

// from narrows the ranking to begin at the last band that is reached, and returns how many players that skips.
func (r ranking) from(reached func(band) bool) (rest ranking, skipped int) {
	for _, b := range slices.Backward(r.bands) {
		if reached(b) {
			r.where, r.args = r.where+`AND points <= ? `, r.with(b.top)
			return r, b.ahead
		}
	}
	return r, 0
}

func (r ranking) page(t tx, page int) ([]game.Standing, error) {
	before := page * game.PageLines
	rest, skipped := r.from(func(b band) bool { return b.ahead <= before })
	lines, err := collect(t, scanStanding, rest.pageQuery(), rest.with(game.PageLines, before-skipped)...)
	if len(lines) == 0 {
		return nil, err
	}
	first, err := r.placeOf(t, lines[0])
	game.AssignPlaces(lines, before, first)
	return lines, err
}

func (r ranking) placeOf(t tx, s game.Standing) (int, error) {
	rest, skipped := r.from(func(b band) bool { return b.top >= s.Points })
	ahead, err := scanOne[int](t.row(`SELECT count(*) FROM `+r.table+rest.where+`AND `+r.ahead, rest.with(r.score(s)...)...))
	return s.PlaceBehind(skipped + ahead), err
}

func scanStanding(row scanner) (s game.Standing, err error) {
	err = row.Scan(&s.User, &s.Status, secondsColumn{&s.Time}, &s.Hints, &s.Checks, &s.Wrong, secondsColumn{&s.Penalty}, &s.Points, &s.Solves, &s.Name)
	return s, err
}
