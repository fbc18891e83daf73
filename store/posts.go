package store

import (
	"cmp"
	"context"
	"math"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	postColumns = `posts.id, posts.guild_id, posts.channel_id, coalesce(day, 0), posted_at, shuffled, givens, solution, rating`
	joinPuzzles = ` JOIN puzzles ON puzzles.id = puzzle_id `
	seenPosts   = `SELECT ` + postColumns + ` FROM posts` + joinPuzzles + `WHERE posted_at IS NOT NULL `
)

// postFields lists where postColumns go.
func postFields(p *game.Post) []any {
	return []any{
		&p.ID, &p.Guild, &p.Channel, &p.Day,
		timeColumn{&p.PostedAt},
		&p.Shuffled,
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

// Post returns a post, or ErrNotFound.
func (s *Store) Post(ctx context.Context, id game.PostID) (game.Post, error) {
	return fetch(ctx, s, func(t tx) (game.Post, error) { return postByID(t, id) })
}

func postByID(t tx, id game.PostID) (game.Post, error) {
	return scanPost(t.row(seenPosts+`AND posts.id = ?`, id))
}

// Daily returns a server's daily of one day, or ErrNotFound.
func (s *Store) Daily(ctx context.Context, guild game.GuildID, day game.Day) (game.Post, error) {
	return fetch(ctx, s, func(t tx) (game.Post, error) { return dailyOn(t, guild, day) })
}

func dailyOn(t tx, guild game.GuildID, day game.Day) (game.Post, error) {
	return scanPost(t.row(seenPosts+`AND guild_id = ? AND day = ?`, guild, day))
}

// LatestDaily returns the daily that a server is playing, or ErrNotFound before its first.
func (s *Store) LatestDaily(ctx context.Context, guild game.GuildID) (game.Post, error) {
	return fetch(ctx, s, func(t tx) (game.Post, error) {
		return scanPost(t.row(seenPosts+`AND guild_id = ? AND day IS NOT NULL ORDER BY day DESC LIMIT 1`, guild))
	})
}

// endOfDays is later than any daily.
const endOfDays game.Day = math.MaxInt32

// dayBefore returns the day of a server's last daily before the given day, or 0.
func dayBefore(t tx, guild game.GuildID, day game.Day) (before game.Day, err error) {
	err = t.row(`SELECT day FROM posts WHERE guild_id = ? AND day < ? AND posted_at IS NOT NULL ORDER BY day DESC LIMIT 1`,
		guild, day).Scan(&before)
	return before, unlessNotFound(err)
}

// postsIn selects the posts of a server or, if guild is 0, of a direct-message channel.
func postsIn(guild game.GuildID, channel game.ChannelID) (query string, place int64) {
	if guild == 0 {
		return seenPosts + `AND guild_id = 0 AND channel_id = ? `, int64(channel)
	}
	return seenPosts + `AND guild_id = ? `, int64(guild)
}

// nearMissWindow is how many recent posts or games are searched for a grid that has a given wrong.
const nearMissWindow = 100

// FindPost returns the post that a grid answers, among those of a server or,
// if guild is 0, of a direct-message channel. It returns ErrNotFound if none fits.
func (s *Store) FindPost(ctx context.Context, guild game.GuildID, channel game.ChannelID, answer engine.Grid) (game.Post, error) {
	here, place := postsIn(guild, channel)
	return fetch(ctx, s, func(t tx) (game.Post, error) {
		posts, err := collect(t, scanPost, here+`AND ? GLOB replace(givens, '.', '?') ORDER BY posts.id DESC LIMIT 1`, place, answer.String())
		if err == nil && len(posts) == 0 {
			posts, err = collect(t, scanPost, here+`ORDER BY posts.id DESC LIMIT ?`, place, nearMissWindow)
		}
		if i := game.Closest(posts, answer); i >= 0 {
			return posts[i], nil
		}
		return game.Post{}, cmp.Or(err, ErrNotFound)
	})
}
