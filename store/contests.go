package store

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Copies returns the private copies of a player's latest games, finished or not.
func (s *Store) Copies(ctx context.Context, user game.UserID) ([]game.Contest, error) {
	return fetch(ctx, s, func(t tx) ([]game.Contest, error) {
		return playersContests(t, user, `(games.rules, games.givens) != (puzzles.rules, puzzles.givens)`)
	})
}

func playersContests(t tx, user game.UserID, condition string) ([]game.Contest, error) {
	return collect(t, scanContest, `SELECT day, puzzles.rating, graded, puzzles.rules, puzzles.givens, puzzles.solution, games.rules, games.givens, games.solution
		FROM games CROSS JOIN puzzles ON puzzles.id = puzzle_id
		WHERE user_id = ? AND `+condition+` ORDER BY used_at DESC LIMIT ?`, user, nearMissWindow)
}

// racesAnywhere selects the guarded races that the bot made, with no copy and no post.
const racesAnywhere = `SELECT 0, rating, graded, rules, givens, solution, rules, givens, solution FROM posts JOIN puzzles ON puzzles.id = puzzle_id
	WHERE day IS NULL AND guild_id != 0 AND posted_at > ? AND NOT EXISTS (SELECT 1 FROM member_puzzles WHERE post_id = posts.id) `

// liveMembers selects the members' puzzles that are being competed on, given the start of the race guard and the oldest live day.
const liveMembers = `SELECT ` + postColumns + ` FROM member_puzzles own CROSS JOIN posts ON posts.id = own.post_id` + joinPuzzles +
	`WHERE iif(day IS NULL, posted_at > ?1, day >= ?2 AND coalesce(posted_at, tried_at) IS NOT NULL) `

// MembersContest returns the live member's puzzle, in this server or else any, whose solution has a fingerprint, or ErrNotFound.
func (s *Store) MembersContest(ctx context.Context, guild game.GuildID, fingerprint engine.Grid, now time.Time) (game.Contest, error) {
	return fetch(ctx, s, func(t tx) (game.Contest, error) {
		return scanPostedIn(guild)(t.row(liveMembers+`AND own.fingerprint = ?3 ORDER BY posts.guild_id = ?4 DESC LIMIT 1`,
			game.GuardedSince(now).UnixMilli(), game.OldestLiveDay(now), fingerprint.String(), guild))
	})
}

// scanPostedIn scans postColumns for a server.
func scanPostedIn(guild game.GuildID) func(scanner) (game.Contest, error) {
	return func(row scanner) (game.Contest, error) {
		post, err := scanPost(row)
		return game.Contest{Post: post.SeenFrom(guild)}, err
	}
}

// RaceWith returns the race whose solution has a fingerprint: one of this server's, or else a guarded one in any. It may give ErrNotFound.
func (s *Store) RaceWith(ctx context.Context, guild game.GuildID, fingerprint engine.Grid, now time.Time) (game.Contest, error) {
	return fetch(ctx, s, func(t tx) (game.Contest, error) {
		return scanPostedIn(guild)(t.row(seenPosts+`AND posts.fingerprint = ?1 AND (+posts.guild_id = ?2 OR +posted_at > ?3)
			ORDER BY posts.guild_id = ?2 DESC LIMIT 1`, fingerprint.String(), guild, game.GuardedSince(now).UnixMilli()))
	})
}

// Contests returns the puzzles on which a player's help is not free: the latest races in this server or direct
// message, their unfinished boards, the dailies that are live in any server, and the latest races and members' puzzles in any.
func (s *Store) Contests(ctx context.Context, user game.UserID, guild game.GuildID, channel game.ChannelID, now time.Time) ([]game.Contest, error) {
	here, place := postsIn(guild, channel)
	return fetch(ctx, s, func(t tx) ([]game.Contest, error) {
		races, err := collect(t, scanPostedIn(guild), here+`AND day IS NULL ORDER BY posts.id DESC LIMIT ?`, place, nearMissWindow)
		if err != nil {
			return nil, err
		}
		// Other servers may have any number of these, so only the latest are listed. MembersContest knows the rest.
		members, err := collect(t, scanPostedIn(guild), liveMembers+`AND own.post_id IN (
			SELECT id FROM posts WHERE guild_id = ?3 AND day >= ?2 UNION ALL
			SELECT * FROM (SELECT post_id FROM member_puzzles WHERE post_id IS NOT NULL ORDER BY post_id DESC LIMIT ?4))
			ORDER BY posts.guild_id = ?3 DESC`, game.GuardedSince(now).UnixMilli(), game.OldestLiveDay(now), guild, nearMissWindow)
		if err != nil {
			return nil, err
		}
		unfinished, err := playersContests(t, user, `ended_at IS NULL AND opened_at IS NOT NULL`)
		if err != nil {
			return nil, err
		}
		// The player's copy of a live daily is looked up here too, so that no number of newer games can hide it.
		live, err := collect(t, scanContest, `SELECT dailies.day, puzzles.rating, graded, puzzles.rules, puzzles.givens, puzzles.solution,
				coalesce(games.rules, puzzles.rules), coalesce(games.givens, puzzles.givens), coalesce(games.solution, puzzles.solution)
			FROM dailies CROSS JOIN puzzles ON puzzles.id = dailies.puzzle_id
			LEFT JOIN games ON games.puzzle_id = puzzles.id AND user_id = ?
			WHERE dailies.day >= ?`, user, game.OldestLiveDay(now))
		if err != nil {
			return nil, err
		}
		elsewhere, err := collect(t, scanContest, racesAnywhere+`ORDER BY posted_at DESC LIMIT ?`, game.GuardedSince(now).UnixMilli(), nearMissWindow)
		return slices.Concat(races, members, unfinished, live, elsewhere), err
	})
}

func scanContest(row scanner) (c game.Contest, err error) {
	p := &c.Post.Puzzle
	err = row.Scan(&c.Post.Day, &p.Rating, &p.Graded, rulesColumn{&p.Rules}, gridColumn{&p.Givens}, gridColumn{&p.Solution},
		rulesColumn{&c.Copy.Rules}, gridColumn{&c.Copy.Givens}, gridColumn{&c.Copy.Solution})
	return c, err
}
