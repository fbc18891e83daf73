package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Bulletin returns what a daily's post should say now, or ErrNotFound.
func (s *Store) Bulletin(ctx context.Context, id game.PostID, now time.Time) (game.Bulletin, error) {
	return fetch(ctx, s, func(t tx) (b game.Bulletin, err error) {
		post := game.Post{ID: id}
		if err := t.row(`SELECT guild_id, track, day, pinged_role FROM posts WHERE id = ?`, id).Scan(&post.Guild, &post.Track, &post.Day, &b.Role); err != nil {
			return b, err
		}
		b.Day = post.Day
		if b.Recap, err = recapBefore(t, post); err != nil {
			return b, err
		}
		if b.Tally, err = tallyOf(t, id); err != nil {
			return b, err
		}
		if over, err := isOver(t, post, now); over || err != nil {
			return b, err
		}
		err = t.row(`SELECT count(*)`+playingOn, id, game.Pending).Scan(&b.Playing)
		return b, err
	})
}

const playingOn = ` FROM results CROSS JOIN games ON games.id = game_id WHERE post_id = ? AND status = ? AND ending = 0`

// tallyOf leaves out who is playing.
func tallyOf(t tx, post game.PostID) (tally game.Tally, err error) {
	r := byTime(post)
	if tally.Solved, err = r.count(t); err != nil || tally.Solved == 0 {
		return tally, err
	}
	lines, err := r.page(t, 0)
	tally.Podium = game.Podium(lines)
	return tally, err
}

// dailyBefore returns the ID and day of the last daily that appeared on a post's track before it, or ErrNotFound.
func dailyBefore(t tx, post game.Post) (id game.PostID, day game.Day, err error) {
	err = t.row(`SELECT id, day FROM posts WHERE guild_id = ? AND track = ? AND day < ? AND posted_at IS NOT NULL ORDER BY day DESC LIMIT 1`,
		post.Guild, post.Track, post.Day).Scan(&id, &day)
	return id, day, err
}

func recapBefore(t tx, post game.Post) (r game.Recap, err error) {
	var previous game.PostID
	if previous, r.Day, err = dailyBefore(t, post); err != nil {
		return r, unlessNotFound(err)
	}
	if r.Tally, err = tallyOf(t, previous); err != nil || r.Solved == 0 {
		return r, err
	}
	feats := func(rest string, status game.Status) ([]game.Feat, error) {
		return collect(t, func(row scanner) (f game.Feat, err error) {
			err = row.Scan(&f.User, &f.Name, secondsColumn{&f.Time}, &f.Streak)
			return f, err
		}, `SELECT user_id, `+nameColumn(`?3`, `results.user_id`)+`, seconds, streak_mark FROM results WHERE post_id = ?1 AND status <= ?2 AND `+rest,
			previous, status, post.Guild)
	}
	const earlier = `SELECT 1 FROM times INDEXED BY times_by_level WHERE user_id = own.user_id AND variety = own.variety AND level = own.level AND id < own.id`
	if r.Bests, err = feats(`EXISTS (
		SELECT 1 FROM times own INDEXED BY times_by_puzzle
		WHERE puzzle_id = (SELECT puzzle_id FROM posts WHERE id = ?1) AND own.seconds = results.seconds AND own.user_id = results.user_id
			AND EXISTS (`+earlier+`) AND NOT EXISTS (`+earlier+` AND seconds <= own.seconds))
		ORDER BY seconds, user_id`, game.Placed); err != nil {
		return r, err
	}
	r.Streaks, err = feats(`streak_mark > 0 ORDER BY streak_mark DESC, user_id`, game.TooFast)
	return r, err
}

// closeTally has the daily before a post stop saying that people are playing it. That edit goes after those of posts that are on.
func closeTally(t tx, post game.Post, now time.Time) error {
	previous, _, err := dailyBefore(t, post)
	if err != nil {
		return unlessNotFound(err)
	}
	return t.exec(`UPDATE live_messages SET changes = changes + 1, due_at = max(rest_until, ?) WHERE kind = ? AND subject = ? AND EXISTS (SELECT 1`+playingOn+`)`,
		now.UnixMilli(), game.LiveDaily, previous, previous, game.Pending)
}

// placeLive tells a daily's live message, which has noted changes since it was queued, where it is and what it says.
func placeLive(t tx, post game.PostID, channel game.ChannelID, message game.MessageID, shown uint32) error {
	return t.exec(`UPDATE live_messages SET message_id = ?, channel_id = ?, shown = ? WHERE kind = ? AND subject = ?`,
		message, channel, shown, game.LiveDaily, post)
}

// markStreak notes a streak's mark on the player's first listed solve of its last day, so that one recap names it however many tracks they solve.
func markStreak(t tx, guild game.GuildID, user game.UserID, s game.Streak) error {
	if s.Mark() == 0 {
		return nil
	}
	return t.exec(`UPDATE results SET streak_mark = ?4 WHERE user_id = ?2 AND post_id = (
		SELECT id`+listedOn+`AND day = ?3 ORDER BY (SELECT ended_at FROM games WHERE games.id = game_id), id LIMIT 1)`, guild, user, s.Last, s.Mark())
}

func unmarkStreaks(t tx, guild game.GuildID, user game.UserID) error {
	return t.exec(`UPDATE results SET streak_mark = 0 WHERE user_id = ?2 AND post_id IN (SELECT id`+listedOn+`AND streak_mark > 0)`, guild, user)
}
