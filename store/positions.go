package store

import (
	"context"
	"encoding/json"

	"github.com/sudokubot/sudokubot/engine/game"
)

// KeepPosition returns an ID by which a button can name a position. The same position gets the same ID.
func (s *Store) KeepPosition(ctx context.Context, p game.Position) (id game.PositionID, err error) {
	marks, err := json.Marshal(p.Marks)
	if err != nil {
		return 0, err
	}
	err = s.write(ctx, func(t tx) error {
		return t.row(`INSERT INTO positions (grid, marks) VALUES (?, ?) ON CONFLICT DO UPDATE SET grid = grid RETURNING id`,
			p.Grid.String(), string(marks)).Scan(&id)
	})
	return id, err
}

// Position returns a kept position, or ErrNotFound.
func (s *Store) Position(ctx context.Context, id game.PositionID) (p game.Position, err error) {
	err = s.read(ctx, func(t tx) error {
		var marks []byte
		if err := t.row(`SELECT grid, marks FROM positions WHERE id = ?`, id).Scan(gridColumn{&p.Grid}, &marks); err != nil {
			return err
		}
		return json.Unmarshal(marks, &p.Marks)
	})
	return p, err
}
