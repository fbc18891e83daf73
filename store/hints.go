package store

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Hint returns a position that a player asked about. Anyone else's is ErrNotFound, but for a friend's on a shared board.
func (s *Store) Hint(ctx context.Context, user game.UserID, id game.HintID) (game.Hint, error) {
	return fetch(ctx, s, func(t tx) (h game.Hint, err error) {
		err = t.row(`SELECT id, game_id, rules, givens, entries, marks, technique, grade, coalesce(later, ?) FROM hints WHERE id = ?2 AND (user_id = ?3 OR game_id IN (`+seatedAt("?3")+`))`,
			engine.Grid{}.String(), id, user).
			Scan(&h.ID, &h.Game, rulesColumn{&h.Rules}, gridColumn{&h.Givens}, gridColumn{&h.Grid}, marksColumn{&h.Marks}, &h.Technique, &h.Grade, gridColumn{&h.Later})
		return h, err
	})
}

// TakeHint records that a hint is shown up to its Grade, and charges its game for the grades that are new.
// It returns the hint with its ID and the highest grade shown, and the game if there is one.
func (s *Store) TakeHint(ctx context.Context, act Act, h game.Hint) (game.Hint, game.Game, error) {
	var g game.Game
	err := s.act(ctx, act, func(t tx) (err error) {
		var recorded int
		if err := t.row(`
			INSERT INTO hints (user_id, game_id, hash, rules, givens, entries, marks, technique, grade, asked_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?)
			ON CONFLICT DO UPDATE SET asked_at = excluded.asked_at RETURNING id, grade`,
			act.User, h.Game, h.Puzzle().ID(), h.Rules.String(), h.Rules.Line(h.Givens), h.Rules.Line(h.Grid), marksValue(h.Rules, h.Marks),
			h.Technique, act.At.UnixMilli()).Scan(&h.ID, &recorded); err != nil {
			return err
		}
		asked := h
		h, recorded = asked.Regrade(recorded)
		if err := t.exec(`UPDATE hints SET grade = ?, later = nullif(?, ?) WHERE id = ?`,
			recorded, h.Rules.Line(h.Later), h.Rules.Line(engine.Grid{}), h.ID); err != nil || h.Game == 0 {
			return err
		}
		if g, err = ownGame(t, act.User, h.Game); err != nil {
			return err
		}
		g.Admit(act.ID)
		g.ShowHint(asked, act.At) // a second delivery is free, as any repeat is
		return saveGame(t, &g, act.At)
	})
	return h, g, err
}
