package store

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/engine/game"
)

// ErrQueueFull refuses a puzzle for a track that has game.MaxQueued waiting.
var ErrQueueFull = errors.New("the track's queue is full")

// memberPuzzle is a row of member_puzzles to be. Its canonical grids are worked out before any transaction begins.
type memberPuzzle struct {
	game.Puzzle
	game.Credit
	form, fingerprint, solution string
}

func newMemberPuzzle(p game.Puzzle, credit game.Credit) memberPuzzle {
	form := formOf(p.Puzzle)
	if !game.KnownBySolution(p.Rules) {
		return memberPuzzle{p, credit, form, form, ""}
	}
	return memberPuzzle{p, credit, form, game.Fingerprint(p.Puzzle).String(), solutionOf(p.Puzzle)}
}

// add returns ErrRepeat if the server has had the puzzle or has it queued, in any disguise, or if it has been one of the bot's dailies.
func (m memberPuzzle) add(t tx, guild game.GuildID, track *game.TrackID, post *game.PostID) error {
	if err := claimForm(t, `
		INSERT INTO served_forms (form, place_id) SELECT ?1, ?2
		WHERE NOT EXISTS (SELECT 1 FROM daily_forms WHERE form = ?1)
			AND NOT EXISTS (SELECT 1 FROM member_puzzles WHERE fingerprint = ?3 AND guild_id = ?2)
			AND NOT EXISTS (SELECT 1 FROM posts WHERE guild_id = ?2 AND id IS NOT ?5 AND puzzle_id IN (SELECT id FROM puzzles WHERE solution = ?4))`,
		m.form, guild, m.fingerprint, m.solution, post); err != nil {
		return err
	}
	puzzleID, err := addPuzzle(t, m.Puzzle)
	if err != nil {
		return err
	}
	return t.exec(`
		INSERT INTO member_puzzles (guild_id, track, post_id, puzzle_id, form, fingerprint, title, setter_id, setter_name, sender_id, about)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, guild, track, post, puzzleID, m.form, m.fingerprint, m.Title, m.Setter, m.SetterName, m.Sender, jsonColumn{m.About})
}

// AddRace posts a member's puzzle as a race. It returns ErrRepeat for one that the server has had, or has queued.
func (s *Store) AddRace(ctx context.Context, post game.Post) (game.Post, error) {
	m, fingerprint := newMemberPuzzle(post.Puzzle, post.Credit), fingerprintOf(post.Puzzle.Puzzle)
	err := s.write(ctx, func(t tx) (err error) {
		if err := addRace(t, &post, fingerprint); err != nil {
			return err
		}
		if err := m.add(t, post.Guild, nil, &post.ID); err != nil {
			return err
		}
		post, err = postByID(t, post.ID)
		return err
	})
	return post, err
}

// Enqueue puts a member's puzzle at the end of a track's queue, and returns the queue. It refuses what AddRace does.
func (s *Store) Enqueue(ctx context.Context, guild game.GuildID, track game.TrackID, p game.Puzzle, credit game.Credit) (queue []game.Queued, err error) {
	m := newMemberPuzzle(p, credit)
	_, err = s.withTrack(ctx, guild, track, func(t tx, _ *game.Track) error {
		if err := m.add(t, guild, &track, nil); err != nil {
			return err
		}
		if queue, err = queueOf(t, guild, track); len(queue) > game.MaxQueued {
			return ErrQueueFull
		}
		return err
	})
	return queue, err
}

// Queue returns the members' puzzles that wait on a track, in the order in which they go out.
func (s *Store) Queue(ctx context.Context, guild game.GuildID, track game.TrackID) ([]game.Queued, error) {
	return fetch(ctx, s, func(t tx) ([]game.Queued, error) { return queueOf(t, guild, track) })
}

func queueOf(t tx, guild game.GuildID, track game.TrackID) ([]game.Queued, error) {
	return collect(t, func(row scanner) (q game.Queued, err error) {
		err = row.Scan(&q.ID, jsonColumn{&q.Credit}, rulesColumn{&q.Puzzle.Rules}, &q.Puzzle.Rating, &q.Puzzle.Graded, jsonColumn{&q.Puzzle.About}, &q.Leaving)
		return q, err
	}, `SELECT m.id, `+creditColumn+`, rules, rating, graded, about, post_id IS NOT NULL FROM member_puzzles m CROSS JOIN puzzles ON puzzles.id = puzzle_id
		WHERE guild_id = ? AND track = ? AND (post_id IS NULL OR
			EXISTS (SELECT 1 FROM outbox CROSS JOIN posts ON id = outbox.post_id WHERE outbox.post_id = m.post_id AND posted_at IS NULL))
		ORDER BY m.id`, guild, track)
}

// Dequeue takes a puzzle out of a server's queue, and reports whether it was still waiting.
func (s *Store) Dequeue(ctx context.Context, guild game.GuildID, id game.QueuedID) (dropped bool, err error) {
	err = s.write(ctx, func(t tx) error {
		dropped, err = dropQueued(t, `guild_id = ? AND id = ?`, guild, id)
		return err
	})
	return dropped, err
}

// dropQueued deletes the waiting puzzles that meet a condition, and lets them be sent in again.
func dropQueued(t tx, condition string, args ...any) (dropped bool, err error) {
	waiting := ` FROM member_puzzles WHERE post_id IS NULL AND ` + condition
	if err := t.exec(`DELETE FROM served_forms WHERE (form, place_id) IN (SELECT form, guild_id`+waiting+`)`, args...); err != nil {
		return false, err
	}
	deleted, err := collect(t, scanOne[int], `DELETE`+waiting+` RETURNING 1`, args...)
	return len(deleted) > 0, err
}

// PlaysWherePosted reports whether a person has played in a server where a member posted the puzzle.
func (s *Store) PlaysWherePosted(ctx context.Context, user game.UserID, p game.Puzzle) (bool, error) {
	return fetch(ctx, s, func(t tx) (bool, error) {
		return scanOne[bool](t.row(`
			SELECT EXISTS (SELECT 1 FROM member_puzzles JOIN names USING (guild_id)
				WHERE puzzle_id = `+puzzleByID+` AND post_id IS NOT NULL AND user_id = ?2)`, p.ID(), user))
	})
}
