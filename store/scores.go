package store

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/sudokubot/sudokubot/engine/game"
)

// periodOnTrack names one track's share of a period in scores. A server keeps those shares only from its
// second track on, as until then they equal its totals. A total with no shares is all the first track's.
func periodOnTrack(period game.Period, track game.TrackID) string {
	return fmt.Sprintf("%s/%d", period, track)
}

func scoresAreSplit(t tx, guild game.GuildID) (bool, error) {
	return scanOne[bool](t.row(`SELECT EXISTS (SELECT 1 FROM tracks WHERE guild_id = ? AND track > 0)`, guild))
}

// splitScores begins to give a server's only track all its points so far.
func splitScores(t tx, guild game.GuildID) error {
	return t.exec(`INSERT OR IGNORE INTO unsplit_scores SELECT DISTINCT guild_id, period, first_day, 0 FROM score_bands WHERE guild_id = ?`, guild)
}

// totals is the part of a server's ranking for one period that begins at a user's ID.
type totals struct {
	guild  game.GuildID
	period game.Period
	first  game.Day
	from   game.UserID
}

const (
	selectUnsplit = `SELECT guild_id, period, first_day, next_user FROM unsplit_scores `
	ofOneRanking  = ` WHERE guild_id = ?1 AND period = ?2 AND first_day = ?3 `
)

func scanTotals(row scanner) (r totals, err error) {
	err = row.Scan(&r.guild, &r.period, &r.first, &r.from)
	return r, err
}

func anyUnsplit(t tx) (totals, error) { return scanTotals(t.row(selectUnsplit + `LIMIT 1`)) }

// finishSplit puts one ranking ahead of the others that are being split.
func (s *Store) finishSplit(ctx context.Context, guild game.GuildID, period game.Period, first game.Day) error {
	return stepThrough(ctx, s, func(t tx) (totals, error) {
		return scanTotals(t.row(selectUnsplit+ofOneRanking, guild, period, first))
	}, splitSome)
}

func splitSome(t tx, r totals) error {
	next, err := scanOne[game.UserID](t.row(`SELECT user_id FROM scores`+ofOneRanking+`AND user_id >= ?4 ORDER BY user_id LIMIT 1 OFFSET ?5`,
		r.guild, r.period, r.first, r.from, rowsAtOnce))
	if errors.Is(err, ErrNotFound) {
		return errors.Join(r.giveToFirstTrack(t, math.MaxInt64), t.exec(`DELETE FROM unsplit_scores`+ofOneRanking, r.guild, r.period, r.first))
	} else if err != nil {
		return err
	}
	return errors.Join(r.giveToFirstTrack(t, next-1), t.exec(`UPDATE unsplit_scores SET next_user = ?4`+ofOneRanking, r.guild, r.period, r.first, next))
}

// giveToFirstTrack copies the totals that have no shares yet, up to a user's ID.
func (r totals) giveToFirstTrack(t tx, last game.UserID) error {
	return t.exec(`
		INSERT INTO scores SELECT guild_id, period || '/0', first_day, user_id, points, solves, seconds FROM scores total`+ofOneRanking+`
		AND user_id BETWEEN ?4 AND ?5 AND NOT EXISTS (SELECT 1 FROM tracks CROSS JOIN scores share
			WHERE tracks.guild_id = ?1 AND (share.guild_id, share.period, share.first_day, share.user_id) = (?1, ?2 || '/' || track, ?3, total.user_id))`,
		r.guild, r.period, r.first, r.from, last)
}

// addToScores counts a result that has points, or with a sign of -1 takes it back.
func addToScores(t tx, post game.Post, user game.UserID, result game.Result, sign int) error {
	split, err := scoresAreSplit(t, post.Guild)
	if err != nil {
		return err
	}
	for _, period := range game.PointPeriods() {
		if split {
			if err := (totals{post.Guild, period, period.First(post.Day), user}).giveToFirstTrack(t, user); err != nil {
				return err
			}
		}
		if err := t.exec(`
			INSERT INTO scores (guild_id, period, first_day, user_id, points, solves, seconds)
			SELECT ?1, column1, ?2, ?3, ?4 * ?5, ?5, ?9 * ?5 FROM (VALUES (?6), (?7)) WHERE column1 = ?6 OR ?8
			ON CONFLICT DO UPDATE SET points = points + excluded.points, solves = solves + excluded.solves, seconds = seconds + excluded.seconds`,
			post.Guild, period.First(post.Day), user, result.Points, sign, period, periodOnTrack(period, post.Track), split,
			secondsValue(result.TallyTime(post))); err != nil {
			return err
		}
	}
	return openSeason(t, post)
}
