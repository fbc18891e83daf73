package variant

import "github.com/sudokubot/sudokubot/engine"

// Knight and King have no parts.
const (
	Knight = "knight"
	King   = "king"
)

var (
	knight = ofMoves(Knight, move{1, -2}, move{1, 2}, move{2, -1}, move{2, 1})
	king   = ofMoves(King, move{1, -1}, move{1, 1})
)

func ofMoves(kind string, moves ...move) *rule {
	return &rule{
		kind: kind,
		fits: hasNoParts,
		reduce: func(m *Model, c *Clue) {
			for a, b := range m.moves(moves) {
				m.differ(c, engine.CellsOf(a, b))
			}
		},
		broken: func(m *Model, _ *Clue, g *engine.Grid) engine.Cells {
			return failing(g, m.moves(moves), func(a, b int) bool { return a != b })
		},
	}
}
