package store

import (
	"database/sql/driver"
	"encoding/json"
	"reflect"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	selectGames = `
		SELECT games.id, user_id, kind, title, day, games.rating,
			coalesce(puzzles.rules, games.rules), coalesce(puzzles.givens, games.givens), coalesce(puzzles.solution, games.solution),
			games.rules, games.givens, games.solution,
			work, log, seen_at, opened_at, ended_at, racing, ending, hints, checks, wrong, penalty
		FROM games LEFT JOIN puzzles ON puzzles.id = puzzle_id `
)

// workColumn is the part of a game that no query looks into.
func workColumn(g *game.Game) jsonColumn {
	return jsonColumn{&struct {
		Act      sparse[game.ActID]    `json:"act,omitzero"`
		Checked  sparse[engine.Grid]   `json:"checked,omitzero"`
		Played   sparse[engine.Grid]   `json:"played,omitzero"`
		Typed    sparse[string]        `json:"typed,omitzero"`
		Unseen   sparse[bool]          `json:"unseen,omitzero"`
		Spoilt   sparse[bool]          `json:"spoilt,omitzero"`
		Barred   sparse[bool]          `json:"barred,omitzero"`
		Charges  sparse[[]game.Charge] `json:"charges,omitzero"`
		Showings sparse[[]game.ActID]  `json:"showings,omitzero"`
		Lost     sparse[[]game.ActID]  `json:"lost,omitzero"`
		Aim      sparse[game.Aim]      `json:"aim,omitzero"`
		Party    sparse[*game.Party]   `json:"party,omitzero"`
		Duel     sparse[game.DuelID]   `json:"duel,omitzero"`
		Graded   sparse[engine.Level]  `json:"graded,omitzero"`
		About    sparse[game.About]    `json:"about,omitzero"`
	}{
		ifSet(&g.Act), ifSet(&g.Checked), ifSet(&g.Played), ifSet(&g.Typed), ifSet(&g.Unseen), ifSet(&g.Spoilt), ifSet(&g.Barred),
		ifSet(&g.Charges), ifSet(&g.Showings), ifSet(&g.Lost), ifSet(&g.Aim), ifSet(&g.Party), ifSet(&g.DuelID),
		ifSet(&g.Original.Graded), ifSet(&g.Original.About),
	}}
}

// sparse is a field that most games leave empty, and that then takes no room.
type sparse[T any] struct{ to *T }

func ifSet[T any](field *T) sparse[T] { return sparse[T]{field} }

func (s sparse[T]) IsZero() bool { return reflect.ValueOf(s.to).Elem().IsZero() }

func (s sparse[T]) MarshalJSON() ([]byte, error) { return json.Marshal(s.to) }

func (s sparse[T]) UnmarshalJSON(text []byte) error { return json.Unmarshal(text, s.to) }

// logColumn scans a packed log, and NULL as an empty one.
type logColumn struct{ to *board.Log }

func (c logColumn) Scan(value any) (err error) {
	packed, _ := value.([]byte)
	*c.to, err = board.Unpack(packed)
	return err
}

// Value lets a logColumn be written too.
func (c logColumn) Value() (driver.Value, error) {
	if len(*c.to) == 0 {
		return nil, nil
	}
	return c.to.Pack(), nil
}

func scanGame(row scanner) (g game.Game, err error) {
	err = row.Scan(&g.ID, &g.User, &g.Kind, &g.Title, &g.Day, &g.Original.Rating,
		rulesColumn{&g.Original.Rules}, gridColumn{&g.Original.Givens}, gridColumn{&g.Original.Solution},
		rulesColumn{&g.Board.Rules}, gridColumn{&g.Board.Givens}, gridColumn{&g.Board.Solution},
		workColumn(&g), logColumn{&g.Board.Log}, timeColumn{&g.SeenAt}, timeColumn{&g.OpenedAt}, timeColumn{&g.EndedAt},
		&g.Racing, &g.Ending, &g.Hints, &g.Checks, &g.Wrong, secondsColumn{&g.Penalty})
	g.Board.Replay(g.Board.Log)
	return g, err
}

func ownGame(t tx, user game.UserID, id game.ID) (game.Game, error) {
	g, err := scanGame(t.row(selectGames+`WHERE games.id = ? AND user_id IN (?, 0)`, id, user))
	if err == nil && g.Party != nil {
		if err := admitTo(t, &g, user); err != nil {
			return game.Game{}, err
		}
	}
	return g, err
}

func attemptAt(t tx, user game.UserID, p game.Puzzle) (game.Game, error) {
	return scanGame(t.row(selectGames+`WHERE user_id = ? AND puzzle_id = `+puzzleByID, user, p.ID()))
}

// postedID is what finds a game's row in puzzles. For a player's own puzzle it finds none.
func postedID(g *game.Game) engine.PuzzleID {
	if g.Kind != game.Posted {
		return -1
	}
	return g.Original.ID()
}

// saveGame writes a game, and gives a new one its ID.
func saveGame(t tx, g *game.Game, now time.Time) error {
	if g.Party != nil {
		return saveShared(t, g, now)
	} else if g.Kind == game.Duelled {
		return saveDuelled(t, g, now)
	}
	return saveRow(t, g, now)
}

func saveRow(t tx, g *game.Game, now time.Time) error {
	changing := []any{
		g.Board.Rules.String(), g.Board.Rules.Line(g.Board.Givens), solutionOf(g.Board.Puzzle),
		workColumn(g),
		logColumn{&g.Board.Log},
		timeValue(g.SeenAt), timeValue(g.OpenedAt), timeValue(g.EndedAt),
		now.UnixMilli(), g.Racing, g.Ending, g.Hints, g.Checks, g.Wrong, secondsValue(g.Penalty), g.Day,
	}
	const (
		columns = `rules, givens, solution, work, log, seen_at, opened_at, ended_at, used_at, racing, ending, hints, checks, wrong, penalty, day`
		values  = `?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?`
	)
	if g.ID != 0 {
		return t.exec(`UPDATE games SET (`+columns+`) = (`+values+`) WHERE id = ?`, append(changing, g.ID)...)
	}
	return t.row(`
		INSERT INTO games (`+columns+`, user_id, kind, title, rating, puzzle_id)
		VALUES (`+values+`, ?, ?, ?, ?, `+puzzleByID+`) RETURNING id`,
		append(changing, g.User, g.Kind, g.Title, g.Original.Rating, postedID(g))...).Scan(&g.ID)
}
