package store

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// DeleteDeparted deletes some of the data of a server whose grace period began by the
// cutoff, in steps that hold up no player. It returns ErrNotFound when none is left.
// A purge that has begun is finished even if the server adds the bot again, since half of a ranking is a wrong one.
func (s *Store) DeleteDeparted(ctx context.Context, cutoff time.Time) error {
	find := func(t tx) (game.GuildID, error) {
		// A server that is still posted to is not gone until it refuses a post.
		return scanOne[game.GuildID](t.row(`SELECT guild_id FROM purges UNION ALL SELECT guild_id FROM departures WHERE since <= ?
			AND (certain OR NOT EXISTS (SELECT 1 FROM tracks WHERE tracks.guild_id = departures.guild_id AND paused = '')) LIMIT 1`, cutoff.UnixMilli()))
	}
	const stepsAtOnce = 25
	for range stepsAtOnce {
		if err := stepOnce(ctx, s, find, purgeSome); err != nil {
			return err
		}
		if _, err := fetch(ctx, s, find); errors.Is(err, ErrNotFound) {
			s.awaitErasure(ctx)
			break
		}
	}
	return nil
}

// finishPurge lets a server that has come back during its purge start afresh.
func (s *Store) finishPurge(ctx context.Context, id game.GuildID) error {
	return stepThrough(ctx, s, func(t tx) (game.GuildID, error) {
		return scanOne[game.GuildID](t.row(`SELECT guild_id FROM purges WHERE guild_id = ?`, id))
	}, purgeSome)
}

// purgeSome's first step ends the server's tracks and empties its leaderboards.
func purgeSome(t tx, id game.GuildID) error {
	if err := t.execEach(id,
		`INSERT OR IGNORE INTO purges (guild_id, last_post) SELECT ?, coalesce(max(id), 0) FROM posts`,
		`DELETE FROM tracks WHERE guild_id = ?`,
		`DELETE FROM unsplit_scores WHERE guild_id = ?`); err != nil {
		return err
	}
	const lastPost = `(SELECT last_post FROM purges WHERE guild_id = ?1)`
	b := newBudget(t)
	// These go first, or the loss of their posts would put them back in a queue.
	b.delete(2, "member_puzzles", "id", `guild_id = ?1 AND coalesce(post_id, 0) <= `+lastPost, id)
	b.deletePosts(`SELECT id FROM posts WHERE guild_id = ?1 AND id <= `+lastPost, id)
	b.delete(1, "live_messages", "rowid", `guild_id = ?`, id)
	b.each(`SELECT game_id FROM parties WHERE guild_id = ?`, []any{id}, b.deleteGame)
	b.delete(2, "duels", "id", `guild_id = ?`, id)
	b.delete(1, "reminders", "user_id", `guild_id = ?`, id)
	b.delete(1, "scores", scoreKey, `guild_id = ?`, id)
	b.delete(1, "streaks", memberKey, `guild_id = ?`, id)
	b.delete(1, "names", memberKey, `guild_id = ?`, id)
	b.delete(1, "served_forms", servedKey, `place_id = ?`, id)
	if b.spent() {
		return b.err
	}
	if err := t.execEach(id, `DELETE FROM guilds WHERE id = ?`, `DELETE FROM languages WHERE guild_id = ?`,
		`DELETE FROM departures WHERE guild_id = ?`, `DELETE FROM purges WHERE guild_id = ?`); err != nil {
		return err
	}
	return oweErasure(t)
}
