package store

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Forget deletes all that is stored about a person, erases it from the database's files, and leaves a trace on each
// contest of theirs that still runs. Once its first step is taken it is finished, whatever becomes of the caller or the process.
func (s *Store) Forget(ctx context.Context, user game.UserID, now time.Time) error {
	if err := s.write(ctx, func(t tx) error {
		if err := t.exec(`REPLACE INTO forgettings (person, asked_at) VALUES (?, ?)`, user, now.UnixMilli()); err != nil {
			return err
		}
		return forgetSome(t, forgetting{user, now})
	}); err != nil {
		return err
	}
	if err := stepThrough(ctx, s, func(t tx) (forgetting, error) {
		return scanForgetting(t.row(selectForgettings+`WHERE person = ?`, user))
	}, forgetSome); err != nil {
		s.finishing.ask()
		return err
	}
	s.awaitErasure(ctx)
	return nil
}

type forgetting struct {
	user  game.UserID
	asked time.Time
}

const selectForgettings = `SELECT person, asked_at FROM forgettings `

func scanForgetting(row scanner) (f forgetting, err error) {
	err = row.Scan(&f.user, timeColumn{&f.asked})
	return f, err
}

func anyForgetting(t tx) (forgetting, error) {
	return scanForgetting(t.row(selectForgettings + `LIMIT 1`))
}

// forgetSome starts from the top each time, so that its last step leaves nothing that was stored meanwhile.
// A row's trace is left as the row goes, so there is no moment with neither.
func forgetSome(t tx, f forgetting) error {
	const theirs = `user_id = ?`
	b := newBudget(t)
	b.delete(1, "reminders", "user_id", theirs, f.user)
	b.delete(1, "sessions", "rowid", theirs, f.user)
	b.delete(1, "scores", scoreKey, theirs, f.user)
	b.each(`SELECT id FROM duels WHERE `+duelsOf, []any{f.user}, func(id int64) {
		b.rows -= gameWeight
		b.err = f.leaveDuel(t, id)
	})
	b.each(`SELECT id FROM games WHERE `+theirs, []any{f.user}, func(id int64) {
		if b.err = f.traceGame(t, id); b.err == nil {
			b.deleteGame(id) // with its results
		}
	})
	b.each(seatedAt("?"), []any{f.user}, func(id int64) { f.unseat(b, id) })
	b.each(`SELECT id FROM hints WHERE `+theirs, []any{f.user}, func(id int64) {
		if b.err = f.traceMembers(t, `SELECT puzzles.id FROM hints CROSS JOIN puzzles USING (hash) WHERE hints.id = ?2 AND game_id = 0`, id); b.err == nil {
			b.delete(5, "hints", "id", `id = ?`, id)
		}
	})
	b.each(`SELECT id FROM member_puzzles WHERE setter_id = ?1 OR sender_id = ?1`, []any{f.user}, func(id int64) {
		b.rows -= gameWeight
		b.err = f.disown(t, id)
	})
	b.delete(1, "champions", memberKey, theirs, f.user)
	b.delete(1, "streaks", memberKey, theirs, f.user)
	b.delete(1, "records", "user_id, level", theirs, f.user)
	b.delete(1, "drills", "rowid", theirs, f.user)
	b.delete(1, "skills", "user_id, lesson", theirs, f.user)
	b.delete(1, "times", "id", theirs, f.user)
	b.delete(1, "names", memberKey, theirs, f.user)
	// What was generated in their direct messages is filed under their ID.
	b.deletePosts(`SELECT id FROM posts WHERE guild_id = 0 AND channel_id = ?`, f.user)
	b.delete(1, "served_forms", servedKey, `place_id = ?`, f.user)
	if b.spent() {
		return b.err
	}
	return errors.Join(t.exec(`DELETE FROM forgettings WHERE person = ?`, f.user), oweErasure(t))
}

// traceGame keeps that they have had their go at a game's puzzle, or had a member's puzzle on a board of their own.
func (f forgetting) traceGame(t tx, id int64) error {
	live, err := scanGame(t.row(selectGames+`WHERE games.id = ?2 AND `+contested, game.OldestLiveDay(f.asked), id))
	if err == nil && live.HadAGo() {
		err = addTraces(t, f.user, game.HadTheirGo, `SELECT puzzle_id FROM games WHERE id = ?`, id)
	}
	if unlessNotFound(err) != nil {
		return err
	}
	return f.traceMembers(t, `SELECT puzzles.id FROM games CROSS JOIN puzzles USING (solution) WHERE games.id = ?2 AND puzzle_id IS NOT puzzles.id`, id)
}

// traceMembers keeps that they had seen the members' puzzles among those that a query selects, given an ID as its second parameter.
func (f forgetting) traceMembers(t tx, puzzles string, id int64) error {
	return addTraces(t, f.user, game.HadItBefore, `SELECT id FROM puzzles WHERE id IN (`+puzzles+`)
		AND EXISTS (SELECT 1 FROM member_puzzles WHERE puzzle_id = puzzles.id) AND `+contested, game.OldestLiveDay(f.asked), id)
}

// disown takes them off a member's puzzle. One that waits goes, and one that was posted loses its title and credit.
func (f forgetting) disown(t tx, id int64) error {
	if err := f.traceMembers(t, `SELECT puzzle_id FROM member_puzzles WHERE id = ?2`, id); err != nil {
		return err
	}
	if _, err := dropQueued(t, `id = ?`, id); err != nil {
		return err
	}
	if err := t.exec(`UPDATE member_puzzles SET title = '', about = json_remove(about, '$.title', '$.author'), setter_id = 0, setter_name = ''
		WHERE id = ? AND coalesce(nullif(setter_id, 0), sender_id) = ?`, id, f.user); err != nil {
		return err
	}
	return t.exec(`UPDATE member_puzzles SET sender_id = 0 WHERE id = ? AND sender_id = ?`, id, f.user)
}
