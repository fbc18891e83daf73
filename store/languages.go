package store

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Language returns a server's locale in Discord and the one that a manager chose. Either may be empty.
func (s *Store) Language(ctx context.Context, guild game.GuildID) (locale, chosen string, err error) {
	both, err := fetch(ctx, s, func(t tx) (both [2]string, err error) {
		err = t.row(`SELECT locale, chosen FROM languages WHERE guild_id = ?`, guild).Scan(&both[0], &both[1])
		return both, unlessNotFound(err)
	})
	return both[0], both[1], err
}

// ChooseLanguage sets the language of a server's posts, or with "" leaves it to Discord.
func (s *Store) ChooseLanguage(ctx context.Context, guild game.GuildID, chosen string) error {
	return s.write(ctx, func(t tx) error {
		return t.exec(`INSERT INTO languages (guild_id, chosen) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET chosen = ?2`, guild, chosen)
	})
}

// RecordLocales keeps servers' locales in Discord, for posts that are due before the gateway has given them again.
func (s *Store) RecordLocales(ctx context.Context, locales map[game.GuildID]string) error {
	// Every start brings them all again, and must cost no write. Most servers have Discord's default, and need no row.
	const news = `SELECT CAST(key AS INTEGER), value FROM json_each(?)
		WHERE value != coalesce((SELECT locale FROM languages WHERE guild_id = CAST(key AS INTEGER)), 'en-US')`
	if len(locales) == 0 {
		return nil
	}
	changed, err := fetch(ctx, s, func(t tx) (bool, error) { return scanOne[bool](t.row(`SELECT EXISTS (`+news+`)`, jsonColumn{locales})) })
	if err != nil || !changed {
		return err
	}
	return s.write(ctx, func(t tx) error {
		return t.exec(`INSERT INTO languages (guild_id, locale) `+news+` ON CONFLICT DO UPDATE SET locale = excluded.locale`, jsonColumn{locales})
	})
}

// RememberLocale keeps a person's locale, if they have a reminder to be written in it.
func (s *Store) RememberLocale(ctx context.Context, user game.UserID, locale string) error {
	const outdated = ` WHERE user_id = ?1 AND locale != ?2`
	changed, err := fetch(ctx, s, func(t tx) (bool, error) {
		return scanOne[bool](t.row(`SELECT EXISTS (SELECT 1 FROM reminders`+outdated+`)`, user, locale))
	})
	if err != nil || !changed {
		return err
	}
	return s.write(ctx, func(t tx) error { return t.exec(`UPDATE reminders SET locale = ?2`+outdated, user, locale) })
}
