package store

import (
	"context"
	"math"

	"github.com/sudokubot/sudokubot/engine/game"
)

// EachResult visits a server's posts, the latest first, with their solves in order, until visit returns false.
// A season that is not 0 picks its dailies, and the races posted in it by UTC. Each post is a read of its own.
func (s *Store) EachResult(ctx context.Context, guild game.GuildID, season game.Season, visit func(game.Post, []game.Standing) bool) error {
	first, last := game.Day(0), game.Day(math.MaxInt32)
	if season != 0 {
		first, last = season.First(), season.Last()
	}
	ids, err := fetch(ctx, s, func(t tx) ([]game.PostID, error) {
		return collect(t, scanOne[game.PostID], `SELECT id FROM posts WHERE guild_id = ?1 AND posted_at IS NOT NULL
			AND coalesce(day, posted_at / 86400000) BETWEEN ?2 AND ?3 AND id > coalesce((SELECT last_post FROM purges WHERE guild_id = ?1), 0)
			ORDER BY id DESC`, guild, first, last)
	})
	for i := 0; i < len(ids) && err == nil; i++ {
		var post game.Post
		var lines []game.Standing
		err = s.read(ctx, func(t tx) (err error) {
			if post, err = postByID(t, ids[i]); err != nil {
				return unlessNotFound(err)
			}
			r := byTime(post.ID)
			lines, err = collect(t, scanStanding, r.lines+r.where+`ORDER BY `+r.order, post.ID, game.Voided)
			return err
		})
		for j, line := range lines {
			lines[j].Result = line.AsItStands()
		}
		if game.AssignPlaces(lines, 0, 1); err == nil && !visit(post, lines) {
			break
		}
	}
	return err
}
