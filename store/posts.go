package store

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	postColumns = `posts.id, posts.guild_id, posts.channel_id, coalesce(day, 0), posted_at, givens, solution, rating`
	joinPuzzles = ` JOIN puzzles ON puzzles.id = puzzle_id `
	seenPosts   = `SELECT ` + postColumns + ` FROM posts` + joinPuzzles + `WHERE posted_at IS NOT NULL `
)

// postFields lists where postColumns go.
func postFields(p *game.Post) []any {
	return []any{
		&p.ID, &p.Guild, &p.Channel, &p.Day,
		timeColumn{&p.PostedAt},
		gridColumn{&p.Puzzle.Givens},
		gridColumn{&p.Puzzle.Solution},
		&p.Puzzle.Rating,
	}
}

func scanPost(row scanner) (post game.Post, err error) {
	err = row.Scan(postFields(&post)...)
	return post, err
}

// AddPost records a puzzle that somebody asked for, and returns the post with its ID.
func (s *Store) AddPost(ctx context.Context, post game.Post) (game.Post, error) {
	err := s.write(ctx, func(t tx) error {
		puzzleID, err := addPuzzle(t, post.Puzzle)
		if err != nil {
			return err
		}
		return t.row(`INSERT INTO posts (guild_id, channel_id, puzzle_id, posted_at) VALUES (?, ?, ?, ?) RETURNING id`,
			post.Guild, post.Channel, puzzleID, timeValue(post.PostedAt)).Scan(&post.ID)
	})
	return post, err
}

func addPuzzle(t tx, p game.Puzzle) (id int64, err error) {
	err = t.row(`
		INSERT INTO puzzles (givens, solution, rating) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET rating = rating RETURNING id`,
		p.Givens.String(), p.Solution.String(), p.Rating).Scan(&id)
	return id, err
}

// LatestDaily returns the daily that a server is playing, or ErrNotFound before its first.
func (s *Store) LatestDaily(ctx context.Context, guild game.GuildID) (post game.Post, err error) {
	err = s.read(ctx, func(t tx) error {
		post, err = latestDaily(t, guild)
		return err
	})
	return post, err
}

func latestDaily(t tx, guild game.GuildID) (game.Post, error) {
	return scanPost(t.row(seenPosts+`AND guild_id = ? AND day IS NOT NULL ORDER BY day DESC LIMIT 1`, guild))
}

// nearMissWindow is how many recent posts are searched for an answer that has a given wrong.
const nearMissWindow = 100

// FindPost returns the post that a grid answers, among those of a server or,
// if guild is 0, of a direct-message channel. It returns ErrNotFound if none fits.
func (s *Store) FindPost(ctx context.Context, guild game.GuildID, channel game.ChannelID, answer engine.Grid) (post game.Post, err error) {
	here, place := `AND guild_id = ? `, int64(guild)
	if guild == 0 {
		here, place = `AND guild_id = 0 AND channel_id = ? `, int64(channel)
	}
	err = s.read(ctx, func(t tx) error {
		posts, err := collect(t, scanPost,
			seenPosts+here+`AND ? GLOB replace(givens, '.', '?') ORDER BY posts.id DESC LIMIT 1`, place, answer.String())
		if err == nil && len(posts) == 0 {
			posts, err = collect(t, scanPost, seenPosts+here+`ORDER BY posts.id DESC LIMIT ?`, place, nearMissWindow)
		}
		if err != nil {
			return err
		}
		var found bool
		if post, found = game.Closest(posts, answer); !found {
			return ErrNotFound
		}
		return nil
	})
	return post, err
}
