package store

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// scorePending scores a solved game on each post where it has no result yet.
func scorePending(t tx, g *game.Game, now time.Time) error {
	pending, err := collect(t, scanOne[game.PostID], `SELECT post_id FROM results WHERE game_id = ? AND status = ?`, g.ID, game.Pending)
	for i := 0; i < len(pending) && err == nil; i++ {
		err = score(t, g, pending[i], now)
	}
	return err
}

func score(t tx, g *game.Game, id game.PostID, now time.Time) error {
	post, err := postByID(t, id)
	if err != nil {
		return err
	}
	over, err := isOver(t, post, now)
	if err != nil {
		return err
	}
	result := g.ScoreOn(post, over)
	if err := t.exec(`UPDATE results SET status = ?, seconds = ?, points = ? WHERE post_id = ? AND user_id = ?`,
		result.Status, secondsValue(result.Time), result.Points, post.ID, g.User); err != nil || !result.Status.EarnsOn(post) {
		return err
	}
	if result.Points > 0 {
		if err := addToScores(t, post, g.User, result, 1); err != nil {
			return err
		}
	}
	return extendStreak(t, post, g.User)
}

// Void strikes a player's result on a post, with its time and, on a daily, its points and its part in their streak.
// It returns the points, or ErrNotFound if they have no result that is listed.
func (s *Store) Void(ctx context.Context, post game.Post, user game.UserID) (points int, err error) {
	err = s.act(ctx, Act{User: user}, func(t tx) error {
		var was game.Result
		if err := t.row(`SELECT status, seconds, points FROM results WHERE post_id = ? AND user_id = ? AND status <= ?`,
			post.ID, user, game.TooFast).Scan(&was.Status, secondsColumn{&was.Time}, &was.Points); err != nil {
			return err
		}
		if err := t.exec(`UPDATE results SET status = ? WHERE post_id = ? AND user_id = ?`, game.Voided, post.ID, user); err != nil {
			return err
		}
		if points = was.Points; points > 0 {
			if err := errors.Join(addToScores(t, post, user, was, -1), recheckCrown(t, post.Guild)); err != nil {
				return err
			}
		}
		if err := t.exec(`DELETE FROM scores WHERE user_id = ? AND solves = 0`, user); err != nil {
			return err
		}
		if err := strikeTime(t, user, post.Puzzle); err != nil || !post.IsDaily() {
			return err
		}
		return recountStreak(t, post.Guild, user)
	})
	return points, err
}

// Outcome returns where a solved game stands: on its post in the given server, or else on its first.
// A voided or barred result stands nowhere: it has no points, place, streak or rivals.
func (s *Store) Outcome(ctx context.Context, g game.Game, guild game.GuildID) (game.Outcome, error) {
	return fetch(ctx, s, func(t tx) (o game.Outcome, err error) {
		err = t.row(`
			SELECT post_id, status, points FROM results CROSS JOIN posts ON posts.id = post_id
			WHERE game_id = ? ORDER BY guild_id = ? DESC, post_id LIMIT 1`,
			g.ID, guild).Scan(&o.Post.ID, &o.Result.Status, &o.Result.Points)
		if o.Result = g.ResultAs(o.Result.Status, o.Result.Points); unlessNotFound(err) != nil {
			return o, err
		}
		if g.Timed() && o.Result.Status.Stands() {
			if o.Usual, err = usualBefore(t, &g); err != nil {
				return o, err
			}
		}
		if o.Post.ID == 0 {
			return o, nil
		}
		if o.Post, err = postByID(t, o.Post.ID); err != nil || !o.Result.Status.Stands() {
			return o, err
		}
		if o.Place, err = byTime(o.Post.ID).placeOf(t, game.Standing{Result: o.Result}); err != nil {
			return o, err
		}
		if o.Place > 0 {
			if o.Median, err = medianOn(t, o.Post.ID); err != nil {
				return o, err
			}
		}
		if o.Streak, _, err = currentStreak(t, o.Post.Guild, g.User); err != nil || !g.Timed() {
			return o, err
		}
		// The player's own time may be struck or kept apart. Only a row with that time needs to be read to tell.
		err = t.row(`
			SELECT coalesce(sum(iif(seconds = ?, user_id != ?, 1)), 0), coalesce(sum(seconds > ?1), 0)
			FROM times WHERE puzzle_id = `+puzzleByID,
			secondsValue(g.Time()), g.User, postedID(&g)).Scan(&o.Rivals, &o.Beaten)
		return o, err
	})
}
