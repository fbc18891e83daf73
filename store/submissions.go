package store

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Submit records an answer to a post, right or wrong, and scores the player's first right one.
func (s *Store) Submit(ctx context.Context, post game.Post, user game.UserID, answer engine.Grid, now time.Time) (game.Outcome, error) {
	outcome := game.Outcome{Verdict: game.Judge(post.Puzzle.Puzzle, answer)}
	err := s.write(ctx, func(t tx) error {
		if err := t.exec(`INSERT INTO submissions (post_id, user_id, grid, correct, submitted_at) VALUES (?, ?, ?, ?, ?)`,
			post.ID, user, answer.String(), outcome.Right, now.UnixMilli()); err != nil {
			return err
		}
		attempt, err := loadAttempt(t, post, user)
		if err != nil {
			return err
		}
		attempt = attempt.Answer(outcome.Right, now)
		if err := saveAttempt(t, post, user, attempt); err != nil || !outcome.Right {
			return err
		}

		outcome.Result, err = loadResult(t, post.ID, user)
		outcome.Repeat = err == nil
		if errors.Is(err, ErrNotFound) {
			outcome.Result, err = addResult(t, post, user, attempt)
		}
		if err != nil {
			return err
		}
		own, err := byTime(post.ID).standingOf(t, user)
		outcome.Place = own.Place
		return err
	})
	return outcome, err
}

// loadAttempt returns the player's attempt at a post's puzzle. A new one is timed from the post.
func loadAttempt(t tx, post game.Post, user game.UserID) (a game.Attempt, err error) {
	err = t.row(`
		SELECT started_at, solved_at, wrong FROM attempts
		WHERE user_id = ? AND puzzle_id = (SELECT puzzle_id FROM posts WHERE id = ?)`,
		user, post.ID).Scan(timeColumn{&a.StartedAt}, timeColumn{&a.SolvedAt}, &a.Wrong)
	if errors.Is(err, ErrNotFound) {
		return game.Attempt{StartedAt: post.PostedAt}, nil
	}
	return a, err
}

func saveAttempt(t tx, post game.Post, user game.UserID, a game.Attempt) error {
	return t.exec(`
		INSERT INTO attempts (user_id, puzzle_id, started_at, solved_at, wrong)
		VALUES (?1, (SELECT puzzle_id FROM posts WHERE id = ?2), ?3, ?4, ?5)
		ON CONFLICT DO UPDATE SET solved_at = ?4, wrong = ?5`,
		user, post.ID, timeValue(a.StartedAt), timeValue(a.SolvedAt), a.Wrong)
}

func loadResult(t tx, post game.PostID, user game.UserID) (r game.Result, err error) {
	err = t.row(`SELECT seconds, wrong, points, ranked FROM results WHERE post_id = ? AND user_id = ?`,
		post, user).Scan(secondsColumn{&r.Time}, &r.Wrong, &r.Points, &r.Ranked)
	return r, err
}

func addResult(t tx, post game.Post, user game.UserID, attempt game.Attempt) (game.Result, error) {
	latest, err := latestDaily(t, post.Guild)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return game.Result{}, err
	}
	result := game.Score(post, attempt, latest.Day > post.Day)
	if err := t.exec(`INSERT INTO results (post_id, user_id, seconds, wrong, points, ranked) VALUES (?, ?, ?, ?, ?, ?)`,
		post.ID, user, int64(result.Time/time.Second), result.Wrong, result.Points, result.Ranked); err != nil || result.Points == 0 {
		return result, err
	}
	for _, period := range []game.Period{game.Week, game.Month, game.AllTime} {
		if err := t.exec(`
			INSERT INTO scores (guild_id, period, first_day, user_id, points, solves) VALUES (?, ?, ?, ?, ?, 1)
			ON CONFLICT DO UPDATE SET points = points + excluded.points, solves = solves + 1`,
			post.Guild, period, period.First(post.Day), user, result.Points); err != nil {
			return result, err
		}
	}
	return result, nil
}
