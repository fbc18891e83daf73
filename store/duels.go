package store

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	duelColumns = `id, guild_id, channel_id, level, posted_at, sides, cells, starts_at, ended_at, ending, rematch_id, notice, variety`
	selectDuels = `SELECT ` + duelColumns + ` FROM duels `
	// duelsOf holds for the duels of the person in the first parameter.
	duelsOf = `(challenger_id = ?1 OR opponent_id = ?1)`
)

func duelFields(d *game.Duel) []any {
	return []any{
		&d.ID, &d.Guild, &d.Channel, &d.Level,
		timeColumn{&d.PostedAt},
		jsonColumn{&d.Sides},
		&d.Cells,
		timeColumn{&d.StartsAt},
		timeColumn{&d.EndedAt},
		&d.Ending, &d.Rematch, &d.Notice, &d.Variety,
	}
}

func scanDuel(row scanner) (d game.Duel, err error) {
	err = row.Scan(duelFields(&d)...)
	return d, err
}

// duelAt returns a duel as it stands at a time, whether or not its end has been stored yet.
func duelAt(t tx, id game.DuelID, now time.Time) (game.Duel, error) {
	d, err := scanDuel(t.row(selectDuels+`WHERE id = ?`, id))
	if err == nil {
		d.Judge(now)
	}
	return d, err
}

// Duel returns a duel as it stands.
func (s *Store) Duel(ctx context.Context, id game.DuelID, now time.Time) (game.Duel, error) {
	return fetch(ctx, s, func(t tx) (game.Duel, error) { return duelAt(t, id, now) })
}

// openDuels returns the duels of two people whose end has not been stored, as they stand.
func openDuels(t tx, one, other game.UserID, now time.Time) ([]game.Duel, error) {
	duels, err := collect(t, scanDuel, selectDuels+`WHERE (challenger_id IN (?1, ?2) OR opponent_id IN (?1, ?2)) AND ending = 0`, one, other)
	for i := range duels {
		duels[i].Judge(now)
	}
	return duels, err
}

func mayStart(t tx, act Act, d *game.Duel) error {
	theirs, err := openDuels(t, act.User, d.Sides[0].User, act.At)
	if err != nil {
		return err
	}
	return d.MayStart(act.User, theirs)
}

// MayAcceptDuel returns what AcceptDuel would refuse with, before a puzzle is spent on it.
func (s *Store) MayAcceptDuel(ctx context.Context, act Act, d *game.Duel) error {
	return s.read(ctx, func(t tx) error { return mayStart(t, act, d) })
}

// saveDuel writes a duel, and has its post and its players' boards brought up to date.
func saveDuel(t tx, d *game.Duel) error {
	var winner game.UserID
	if side := d.Winner(); side != nil {
		winner = side.User
	}
	for _, side := range d.Sides {
		if t.act != nil && side.User != 0 && side.User != t.act.User {
			t.act.Others = append(t.act.Others, side.User)
		}
	}
	if err := t.exec(`UPDATE duels SET (sides, challenger_id, opponent_id, winner_id, cells, starts_at, ended_at, ending, rematch_id, due_at, notice)
			= (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11),
		notice_tries = iif(notice = ?11, notice_tries, 0), notice_at = iif(notice = ?11, notice_at, 0), fingerprint = iif(?8, '', fingerprint) WHERE id = ?12`,
		jsonColumn{d.Sides}, d.Sides[0].User, d.Sides[1].User, winner, d.Cells, timeValue(d.StartsAt), timeValue(d.EndedAt),
		d.Ending, d.Rematch, timeValue(d.Due()), d.Notice, d.ID); err != nil {
		return err
	}
	return markStale(t, game.LiveDuel, int64(d.ID))
}

// addDuel gives a challenge its ID. An act that has made one before gets that.
func addDuel(t tx, act Act, d *game.Duel) error {
	earlier, err := scanOne[game.DuelID](t.row(`SELECT id FROM duels WHERE challenger_id = ? AND act = ?`, act.User, act.ID))
	if err == nil {
		*d, err = duelAt(t, earlier, act.At)
	}
	if !errors.Is(err, ErrNotFound) {
		return err
	}
	theirs, err := openDuels(t, act.User, act.User, act.At)
	if err != nil {
		return err
	}
	if err := game.MayChallenge(act.User, theirs); err != nil {
		return err
	}
	if err := t.row(`INSERT INTO duels (guild_id, channel_id, act, level, variety, posted_at, sides, challenger_id, opponent_id, winner_id, cells, ending, rematch_id, notice)
		VALUES (?, ?, ?, ?, ?, ?, '', 0, 0, 0, 0, 0, 0, 0) RETURNING id`, d.Guild, d.Channel, act.ID, d.Level, d.Variety, d.PostedAt.UnixMilli()).Scan(&d.ID); err != nil {
		return err
	}
	return saveDuel(t, d)
}

// AddDuel stores a challenge, and returns it with its ID.
func (s *Store) AddDuel(ctx context.Context, act Act, d game.Duel) (game.Duel, error) {
	err := s.act(ctx, act, func(t tx) error { return addDuel(t, act, &d) })
	return d, err
}

func (s *Store) changeDuel(ctx context.Context, act Act, id game.DuelID, change func(tx, *game.Duel) error) (d game.Duel, err error) {
	err = s.act(ctx, act, func(t tx) error {
		if d, err = duelAt(t, id, act.At); err != nil {
			return err
		}
		if err := change(t, &d); err != nil {
			return err
		}
		return saveDuel(t, &d)
	})
	return d, err
}

// DeclineDuel takes a person's refusal or withdrawal of a challenge.
func (s *Store) DeclineDuel(ctx context.Context, act Act, id game.DuelID) (game.Duel, error) {
	return s.changeDuel(ctx, act, id, func(_ tx, d *game.Duel) error { return d.Decline(act.User, act.At) })
}

// AcceptDuel starts a duel on two copies of a puzzle that has a fingerprint. Accepting again changes nothing.
func (s *Store) AcceptDuel(ctx context.Context, act Act, id game.DuelID, name string, copies [2]game.Puzzle, fingerprint engine.Grid) (game.Duel, error) {
	return s.changeDuel(ctx, act, id, func(t tx, d *game.Duel) error {
		if d.AcceptedBy(act.User) {
			return nil
		}
		if err := mayStart(t, act, d); err != nil {
			return err
		}
		games, err := d.Accept(act.User, name, copies, act.At)
		for i := 0; i < len(games) && err == nil; i++ {
			err = saveRow(t, &games[i], act.At)
			d.Sides[i].Game = games[i].ID
		}
		if err != nil {
			return err
		}
		return t.exec(`UPDATE duels SET fingerprint = ? WHERE id = ?`, fingerprint.String(), id)
	})
}

// OfferRematch returns the rematch of a duel that is waiting or running, or else makes one and says so.
// posting is the channel in which the caller will show it, or 0. Its own channel is owed it otherwise.
func (s *Store) OfferRematch(ctx context.Context, act Act, id game.DuelID, name string, posting game.ChannelID) (next game.Duel, made bool, err error) {
	_, err = s.changeDuel(ctx, act, id, func(t tx, d *game.Duel) (err error) {
		if next, err = d.Again(act.User, name, act.At); err != nil {
			return err
		}
		if standing, err := duelAt(t, d.Rematch, act.At); unlessNotFound(err) != nil || err == nil && !standing.Over() {
			next = standing
			return err
		}
		if made = true; posting != next.Channel {
			next.Notice = game.ChallengeOwed
		}
		err = addDuel(t, act, &next)
		d.Rematch = next.ID
		return err
	})
	return next, made, err
}

// saveDuelled writes a duel's game, and tells the duel. The game outlives one that has been deleted.
func saveDuelled(t tx, g *game.Game, now time.Time) error {
	if err := saveRow(t, g, now); err != nil {
		return err
	}
	d, err := scanDuel(t.row(selectDuels+`WHERE id = ? AND ending = 0`, g.DuelID))
	if err != nil {
		return unlessNotFound(err)
	}
	d.Follow(g, now)
	return saveDuel(t, &d)
}

// EndDueDuels stores the end of each duel whose time has come.
func (s *Store) EndDueDuels(ctx context.Context, now time.Time) error {
	for {
		id, err := fetch(ctx, s, func(t tx) (game.DuelID, error) {
			return scanOne[game.DuelID](t.row(`SELECT id FROM duels WHERE due_at <= ? LIMIT 1`, now.UnixMilli()))
		})
		if err == nil {
			_, err = s.changeDuel(ctx, Act{At: now}, id, func(tx, *game.Duel) error { return nil })
		}
		if err != nil {
			return unlessNotFound(err)
		}
	}
}

// leaveDuel takes a person out of a duel. The post of one that was over stays as it is.
func (f forgetting) leaveDuel(t tx, id int64) error {
	d, err := scanDuel(t.row(selectDuels+`WHERE id = ?`, id))
	if err != nil {
		return err
	}
	if d.Over() {
		if err := t.exec(`DELETE FROM live_messages WHERE kind = ? AND subject = ? AND due_at IS NULL`, game.LiveDuel, id); err != nil {
			return err
		}
	}
	d.Forget(f.user, f.asked)
	return saveDuel(t, &d)
}

// DuelCopies returns the boards of the duels that run: a person's own, and then this server's and the latest in any.
func (s *Store) DuelCopies(ctx context.Context, user game.UserID, guild game.GuildID) ([]game.DuelCopy, error) {
	const mostDuels = 500
	return fetch(ctx, s, func(t tx) ([]game.DuelCopy, error) {
		return collect(t, func(row scanner) (c game.DuelCopy, err error) {
			err = row.Scan(&c.Game, &c.User, rulesColumn{&c.Rules}, gridColumn{&c.Givens}, gridColumn{&c.Solution})
			return c, err
		}, `SELECT games.id, user_id, rules, givens, solution FROM (
				SELECT sides FROM duels WHERE fingerprint != '' ORDER BY `+duelsOf+` DESC, guild_id = ?2 DESC, id DESC LIMIT ?3
			) CROSS JOIN json_each(sides) CROSS JOIN games ON games.id = value ->> 'game'`, user, guild, mostDuels)
	})
}

// IsDuelled reports whether a duel runs on a puzzle with this fingerprint.
func (s *Store) IsDuelled(ctx context.Context, fingerprint engine.Grid) (bool, error) {
	return fetch(ctx, s, func(t tx) (bool, error) {
		return scanOne[bool](t.row(`SELECT EXISTS (SELECT 1 FROM duels WHERE fingerprint = ? AND fingerprint != '')`, fingerprint.String()))
	})
}

// DuelRecords returns how a player has done against a few rivals: one in particular, and then the latest that they
// met in a server, or with 0 in any. Each record counts the duels of the two in all servers.
func (s *Store) DuelRecords(ctx context.Context, user, first game.UserID, guild game.GuildID, most int) ([]game.DuelRecord, error) {
	return fetch(ctx, s, func(t tx) ([]game.DuelRecord, error) {
		// The name is that of the row which max picks: the latest here, or else the latest.
		return collect(t, func(row scanner) (r game.DuelRecord, err error) {
			err = row.Scan(&r.Rival, &r.RivalName, &r.Won, &r.Lost, new(int64))
			return r, err
		}, `SELECT iif(challenger_id = ?1, opponent_id, challenger_id) AS rival, sides -> (challenger_id = ?1) ->> 'name',
				sum(winner_id = ?1), sum(winner_id != ?1), max(id + ((guild_id = ?3) << 62)) AS latest
			FROM duels WHERE `+duelsOf+` AND 0 NOT IN (challenger_id, opponent_id, winner_id)
			GROUP BY rival HAVING rival = ?2 OR ?3 = 0 OR sum(guild_id = ?3) ORDER BY rival = ?2 DESC, latest DESC LIMIT ?4`, user, first, guild, most)
	})
}
