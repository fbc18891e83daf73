package store

import (
	"cmp"
	"context"
	"database/sql"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	postColumns = `posts.id, posts.guild_id, posts.channel_id, coalesce(day, 0), posted_at, shuffled, rules, givens, solution, rating,
		posts.track, coalesce(message_id, 0), thread, coalesce(race, 0),
		coalesce((SELECT name FROM tracks t WHERE t.guild_id = posts.guild_id AND t.track = posts.track AND day IS NOT NULL), ''),
		coalesce((SELECT ` + creditColumn + ` FROM member_puzzles m WHERE m.post_id = posts.id), '{}'),
		graded, coalesce((SELECT about FROM member_puzzles m WHERE m.post_id = posts.id), '{}')`
	creditColumn = `json_object('Member', json('true'), 'Title', title, 'Setter', setter_id, 'SetterName', setter_name, 'Sender', sender_id)`
	joinPuzzles  = ` JOIN puzzles ON puzzles.id = posts.puzzle_id `
	seenPosts    = `SELECT ` + postColumns + ` FROM posts` + joinPuzzles + `WHERE posted_at IS NOT NULL `
)

// postFields lists where postColumns go.
func postFields(p *game.Post) []any {
	return []any{
		&p.ID, &p.Guild, &p.Channel, &p.Day,
		timeColumn{&p.PostedAt},
		&p.Shuffled,
		rulesColumn{&p.Puzzle.Rules},
		gridColumn{&p.Puzzle.Givens},
		gridColumn{&p.Puzzle.Solution},
		&p.Puzzle.Rating, &p.Track, &p.Message, &p.Thread, &p.Race, &p.TrackName,
		jsonColumn{&p.Credit},
		&p.Puzzle.Graded,
		jsonColumn{&p.Puzzle.About},
	}
}

func scanPost(row scanner) (post game.Post, err error) {
	err = row.Scan(postFields(&post)...)
	return post, err
}

// AddPost records a puzzle that somebody asked for, and returns the post with its ID.
func (s *Store) AddPost(ctx context.Context, post game.Post) (game.Post, error) {
	fingerprint := fingerprintOf(post.Puzzle.Puzzle)
	err := s.write(ctx, func(t tx) error { return addRace(t, &post, fingerprint) })
	return post, err
}

func addRace(t tx, post *game.Post, fingerprint sql.NullString) error {
	puzzleID, err := addPuzzle(t, post.Puzzle)
	if err != nil {
		return err
	}
	return t.row(`
		INSERT INTO posts (guild_id, channel_id, puzzle_id, posted_at, race, fingerprint)
		SELECT ?1, ?2, ?3, ?4, iif(?1 = 0, NULL, coalesce(max(race), 0) + 1), iif(?1 = 0, NULL, ?5) FROM posts WHERE guild_id = ?1 AND race IS NOT NULL
		RETURNING id, coalesce(race, 0)`, post.Guild, post.Channel, puzzleID, timeValue(post.PostedAt), fingerprint).Scan(&post.ID, &post.Race)
}

// Post returns a post, or ErrNotFound.
func (s *Store) Post(ctx context.Context, id game.PostID) (game.Post, error) {
	return fetch(ctx, s, func(t tx) (game.Post, error) { return postByID(t, id) })
}

func postByID(t tx, id game.PostID) (game.Post, error) {
	return scanPost(t.row(seenPosts+`AND posts.id = ?`, id))
}

// Races returns a server's latest races, or just the one with a number if that is not 0.
func (s *Store) Races(ctx context.Context, guild game.GuildID, number int) ([]game.Post, error) {
	return fetch(ctx, s, func(t tx) ([]game.Post, error) {
		return collect(t, scanPost, seenPosts+`AND guild_id = ? AND race IS NOT NULL AND ? IN (0, race) ORDER BY race DESC LIMIT ?`, guild, number, nearMissWindow)
	})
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
		posts, err := collect(t, scanPost, here+`AND rules = '' AND ? GLOB replace(givens, '.', '?') ORDER BY posts.id DESC LIMIT 1`, place, answer.String())
		if err == nil && len(posts) == 0 {
			posts, err = collect(t, scanPost, here+`ORDER BY posts.id DESC LIMIT ?`, place, nearMissWindow)
		}
		if i := game.Closest(posts, answer); i >= 0 {
			return posts[i], nil
		}
		return game.Post{}, cmp.Or(err, ErrNotFound)
	})
}

// PostOf returns the latest post of a puzzle in a server or, if guild is 0, in a direct-message channel, or ErrNotFound.
func (s *Store) PostOf(ctx context.Context, guild game.GuildID, channel game.ChannelID, p game.Puzzle) (game.Post, error) {
	here, place := postsIn(guild, channel)
	return fetch(ctx, s, func(t tx) (game.Post, error) {
		return scanPost(t.row(here+`AND hash = ? ORDER BY posts.id DESC LIMIT 1`, place, p.ID()))
	})
}
