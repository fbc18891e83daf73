package store

import "github.com/sudokubot/sudokubot/engine/game"

func loadStreak(t tx, guild game.GuildID, user game.UserID) (s game.Streak, err error) {
	err = t.row(`SELECT length, best, last_day FROM streaks WHERE guild_id = ? AND user_id = ?`, guild, user).Scan(&s.Length, &s.Best, &s.Last)
	return s, unlessNotFound(err)
}

func saveStreak(t tx, guild game.GuildID, user game.UserID, s game.Streak) error {
	return t.exec(`REPLACE INTO streaks (guild_id, user_id, length, best, last_day) VALUES (?, ?, ?, ?, ?)`, guild, user, s.Length, s.Best, s.Last)
}

func extendStreak(t tx, post game.Post, user game.UserID) error {
	streak, err := loadStreak(t, post.Guild, user)
	if err != nil {
		return err
	}
	previous, err := dayBefore(t, post.Guild, post.Day)
	if err != nil {
		return err
	}
	return saveStreak(t, post.Guild, user, streak.With(post.Day, previous))
}

// recountStreak goes through all of a server's dailies, which only striking a result calls for.
func recountStreak(t tx, guild game.GuildID, user game.UserID) error {
	solved, err := collect(t, func(row scanner) (days [2]game.Day, err error) {
		err = row.Scan(&days[0], &days[1])
		return days, err
	}, `SELECT day, previous
		FROM (SELECT id, day, lag(day, 1, 0) OVER (ORDER BY day) AS previous FROM posts WHERE guild_id = ? AND day IS NOT NULL AND posted_at IS NOT NULL)
		CROSS JOIN results ON post_id = id AND user_id = ? AND status <= ? ORDER BY day`, guild, user, game.TooFast)
	if err != nil {
		return err
	}
	var streak game.Streak
	for _, days := range solved {
		streak = streak.With(days[0], days[1])
	}
	return saveStreak(t, guild, user, streak)
}

func currentStreak(t tx, guild game.GuildID, user game.UserID) (current, best int, err error) {
	streak, err := loadStreak(t, guild, user)
	if err != nil {
		return 0, 0, err
	}
	latest, err := dayBefore(t, guild, endOfDays)
	if err != nil {
		return 0, 0, err
	}
	previous, err := dayBefore(t, guild, latest)
	return streak.Current(previous), streak.Best, err
}
