package store

import (
	"errors"

	"github.com/sudokubot/sudokubot/engine/game"
)

func loadStreak(t tx, guild game.GuildID, user game.UserID) (s game.Streak, err error) {
	err = t.row(`SELECT length, best, last_day FROM streaks WHERE guild_id = ? AND user_id = ?`, guild, user).Scan(&s.Length, &s.Best, &s.Last)
	return s, unlessNotFound(err)
}

func saveStreak(t tx, guild game.GuildID, user game.UserID, s game.Streak) error {
	return t.exec(`REPLACE INTO streaks (guild_id, user_id, length, best, last_day) VALUES (?, ?, ?, ?, ?)`, guild, user, s.Length, s.Best, s.Last)
}

// listedOn joins a server's dailies to the player's listed results on them. Its parameters are the server and the player, and 2 is game.TooFast.
const listedOn = ` FROM posts CROSS JOIN results ON post_id = id AND user_id = ?2 AND status <= 2 WHERE guild_id = ?1 AND day IS NOT NULL `

// owedBefore looks up what Streak.Owed needs.
func owedBefore(t tx, guild game.GuildID, user game.UserID, streak game.Streak, day game.Day) (_ game.Day, err error) {
	var tracks []game.Progress
	if streak.Skips(day) {
		tracks, err = collect(t, func(row scanner) (p game.Progress, err error) {
			err = row.Scan(&p.Latest, &p.RemovedOn, &p.Solved)
			return p, err
		}, `SELECT coalesce((SELECT day FROM posts WHERE guild_id = ?1 AND track = tracks.track AND day < ?4 AND posted_at IS NOT NULL ORDER BY day DESC LIMIT 1), 0),
				iif(`+notRemoved+`, 0, last_day), EXISTS (SELECT 1`+listedOn+`AND day = ?3 AND track = tracks.track)
			FROM tracks WHERE guild_id = ?1`, guild, user, streak.Last, day)
	}
	return streak.Owed(day, tracks), err
}

// withDay returns a streak after a solve on a later day.
func withDay(t tx, guild game.GuildID, user game.UserID, streak game.Streak, day game.Day) (game.Streak, error) {
	owed, err := owedBefore(t, guild, user, streak, day)
	return streak.With(day, owed), err
}

func extendStreak(t tx, post game.Post, user game.UserID) error {
	streak, err := loadStreak(t, post.Guild, user)
	if err != nil {
		return err
	}
	if post.Day > streak.Last {
		if streak, err = withDay(t, post.Guild, user, streak, post.Day); err != nil {
			return err
		}
		return errors.Join(saveStreak(t, post.Guild, user, streak), markStreak(t, post.Guild, user, streak))
	}
	// Tracks turn over at different times, so this day may fill a gap.
	if post.Day == streak.Last {
		return nil
	}
	solves, err := scanOne[int](t.row(`SELECT count(*)`+listedOn+`AND day = ?3`, post.Guild, user, post.Day))
	if err != nil || solves > 1 {
		return err
	}
	return recountStreak(t, post.Guild, user)
}

// recountStreak goes through all of a server's dailies, which only a struck result or a solve out of order calls for.
func recountStreak(t tx, guild game.GuildID, user game.UserID) error {
	days, err := collect(t, scanOne[game.Day], `SELECT DISTINCT day`+listedOn+`ORDER BY day`, guild, user)
	err = errors.Join(err, unmarkStreaks(t, guild, user))
	var streak game.Streak
	for i := 0; i < len(days) && err == nil; i++ {
		if streak, err = withDay(t, guild, user, streak, days[i]); err == nil {
			err = markStreak(t, guild, user, streak)
		}
	}
	if err != nil {
		return err
	}
	return saveStreak(t, guild, user, streak)
}

func currentStreak(t tx, guild game.GuildID, user game.UserID) (current, best int, err error) {
	streak, err := loadStreak(t, guild, user)
	if err != nil {
		return 0, 0, err
	}
	latest, err := latestOfEachTrack(t, guild)
	if err != nil {
		return 0, 0, err
	}
	owed, err := owedBefore(t, guild, user, streak, game.OldestOpenDay(latest))
	return streak.Current(owed), streak.Best, err
}

// latestOfEachTrack returns only the days and times of those dailies, the newest first.
func latestOfEachTrack(t tx, guild game.GuildID) ([]game.Post, error) {
	return collect(t, func(row scanner) (p game.Post, err error) {
		err = row.Scan(&p.Day, timeColumn{&p.PostedAt})
		return p, err
	}, `SELECT day, posted_at FROM tracks CROSS JOIN posts ON id = (
			SELECT id FROM posts p WHERE p.guild_id = ?1 AND p.track = tracks.track AND day IS NOT NULL AND posted_at IS NOT NULL ORDER BY day DESC LIMIT 1)
		WHERE tracks.guild_id = ?1 ORDER BY posted_at DESC`, guild)
}
