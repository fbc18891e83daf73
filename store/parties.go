package store

import (
	"context"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// A shared board is a row of games that is nobody's, with its party in its work. The tables parties and seats only find it.

// seatedAt selects the shared boards that a person has ever joined, given a parameter that names them.
func seatedAt(user string) string { return `SELECT game_id FROM seats WHERE seats.user_id = ` + user }

// sharedGame returns a shared board as a person sees it, whether they have a seat or not.
func sharedGame(t tx, user game.UserID, id game.ID) (game.Game, error) {
	g, err := scanGame(t.row(selectGames+`WHERE games.id = ? AND user_id = 0`, id))
	if err == nil {
		err = showTo(t, &g, user)
	}
	return g, err
}

// showTo knows a person whom the host removed, though they have been forgotten since.
func showTo(t tx, g *game.Game, user game.UserID) error {
	if slices.ContainsFunc(g.Party.Seats, func(s game.Seat) bool { return s.Trace != "" }) {
		trace, err := seatTrace(t, user, g.ID)
		if err != nil {
			return err
		}
		g.Party.Recall(user, trace)
	}
	g.SeenBy(user)
	return nil
}

// seatTrace negates the ID, so that it equals no puzzle's trace.
func seatTrace(t tx, user game.UserID, id game.ID) (string, error) {
	trace, err := traceOf(t, user, -int64(id))
	return hex.EncodeToString(trace), err
}

// admitTo lets only those who are playing have a shared board. An act on it is news to them all.
func admitTo(t tx, g *game.Game, user game.UserID) error {
	if known, why := g.Party.Admits(user); !known {
		return ErrNotFound
	} else if why != nil {
		return why
	}
	g.SeenBy(user)
	if t.act != nil {
		for _, s := range g.Party.Playing() {
			if s.User != user {
				t.act.Others = append(t.act.Others, s.User)
			}
		}
	}
	return nil
}

// saveShared also notes when the board's User last used it.
func saveShared(t tx, g *game.Game, now time.Time) error {
	row := g.Stored()
	if err := saveRow(t, &row, now); err != nil {
		return err
	}
	g.ID = row.ID
	if err := markStale(t, game.LiveParty, int64(g.ID)); err != nil {
		return err
	}
	return t.exec(`INSERT INTO seats (user_id, game_id, used_at) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET used_at = excluded.used_at`, g.User, g.ID, now.UnixMilli())
}

// AddParty stores a new shared board, and returns it with its ID.
func (s *Store) AddParty(ctx context.Context, act Act, g game.Game) (game.Game, error) {
	err := s.act(ctx, act, func(t tx) error {
		earlier, err := scanOne[game.ID](t.row(`SELECT game_id FROM parties WHERE channel_id = ? AND act = ?`, g.Party.Channel, act.ID))
		if err == nil {
			g, err = sharedGame(t, act.User, earlier)
		}
		if !errors.Is(err, ErrNotFound) {
			return err
		}
		unfinished, err := collect(t, scanGame, selectGames+`WHERE games.id IN (`+seatedAt("?")+` ORDER BY game_id DESC LIMIT ?) AND +ending = 0`, act.User, nearMissWindow)
		if err != nil {
			return err
		}
		if err := game.MayStartParty(act.User, unfinished, act.At); err != nil {
			return err
		}
		if err := saveGame(t, &g, act.At); err != nil {
			return err
		}
		return t.exec(`INSERT INTO parties (game_id, guild_id, channel_id, act) VALUES (?, ?, ?, ?)`, g.ID, g.Party.Guild, g.Party.Channel, act.ID)
	})
	return g, err
}

// Party returns a shared board as a person sees it, whether they have a seat or not.
func (s *Store) Party(ctx context.Context, user game.UserID, id game.ID) (game.Game, error) {
	return fetch(ctx, s, func(t tx) (game.Game, error) { return sharedGame(t, user, id) })
}

// OpenParties returns the few unfinished shared boards of a channel that were used last, as a person sees them.
func (s *Store) OpenParties(ctx context.Context, user game.UserID, channel game.ChannelID) ([]game.Game, error) {
	const most = 10
	return fetch(ctx, s, func(t tx) ([]game.Game, error) {
		games, err := collect(t, scanGame, selectGames+`WHERE games.id IN (SELECT game_id FROM parties WHERE channel_id = ?) AND ending = 0
			ORDER BY used_at DESC, games.id DESC LIMIT ?`, channel, most)
		for i := 0; i < len(games) && err == nil; i++ {
			err = showTo(t, &games[i], user)
		}
		return games, err
	})
}

// Join seats a person at a shared board.
func (s *Store) Join(ctx context.Context, act Act, id game.ID, name string) (g game.Game, err error) {
	err = s.act(ctx, act, func(t tx) error {
		if g, err = sharedGame(t, act.User, id); err != nil {
			return err
		}
		if err := apply(t, act, &g, game.Post{}, func(g *game.Game) error { return g.Join(name) }); err != nil {
			return err
		}
		return admitTo(t, &g, act.User) // the act may be a repeat, from before they left
	})
	return g, err
}

// sharedOpenGames is OpenGames for the shared boards that a person is playing.
func sharedOpenGames(t tx, user game.UserID) (open []usedGame, err error) {
	seats, err := collect(t, func(row scanner) (u usedGame, err error) {
		err = row.Scan(&u.ID, timeColumn{&u.used})
		return u, err
	}, `SELECT game_id, seats.used_at FROM seats CROSS JOIN games ON games.id = game_id
		WHERE seats.user_id = ? AND ending = 0 ORDER BY seats.used_at DESC LIMIT ?`, user, nearMissWindow)
	for i := 0; i < len(seats) && err == nil; i++ {
		if seats[i].Game, err = sharedGame(t, user, seats[i].ID); err == nil && seats[i].Party.Has(user) {
			open = append(open, seats[i])
		}
	}
	return open, err
}

// unseat takes a person off a shared board, which goes with its last person.
func (f forgetting) unseat(b *budget, id int64) {
	b.rows -= gameWeight
	g, err := sharedGame(b.tx, 0, game.ID(id))
	trace, tracing := seatTrace(b.tx, f.user, game.ID(id))
	if b.err = errors.Join(err, tracing, f.traceGame(b.tx, id), markStale(b.tx, game.LiveParty, id)); b.err != nil {
		return
	}
	if !g.Forget(f.user, trace) {
		b.err = b.exec(`DELETE FROM games WHERE id = ?`, id)
		return
	}
	b.err = errors.Join(b.exec(`UPDATE games SET work = ? WHERE id = ?`, workColumn(&g), id), b.exec(`DELETE FROM seats WHERE user_id = ? AND game_id = ?`, f.user, id))
}

// Companions returns everyone who has joined a shared board that a person has.
func (s *Store) Companions(ctx context.Context, user game.UserID) ([]game.UserID, error) {
	return fetch(ctx, s, func(t tx) ([]game.UserID, error) {
		return collect(t, scanOne[game.UserID], `SELECT DISTINCT user_id FROM seats others WHERE game_id IN (`+seatedAt("?")+`)`, user)
	})
}
