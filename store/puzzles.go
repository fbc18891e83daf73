package store

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"math"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// puzzleByID finds the row of a posted puzzle, given its engine.PuzzleID.
const puzzleByID = `(SELECT id FROM puzzles WHERE hash = ?)`

func addPuzzle(t tx, p game.Puzzle) (row int64, err error) {
	err = t.row(`
		INSERT INTO puzzles (hash, rules, givens, solution, rating, graded) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET rating = rating RETURNING id`,
		p.ID(), p.Rules.String(), p.Rules.Line(p.Givens), solutionOf(p.Puzzle), p.Rating, p.Graded).Scan(&row)
	return row, err
}

func solutionOf(p engine.Puzzle) string { return p.Rules.Line(p.Solution) }

// formOf is what a puzzle's disguises share. A variant's are its turns, and a guest's are its other titles and links.
func formOf(p engine.Puzzle) string {
	if g := guest.Of(p.Rules); g != nil {
		p.Rules, _ = guest.Guest{Ruleset: g.Ruleset, Figures: g.Figures}.On(p.Rules) // they were within the limits before
	}
	if !p.Rules.Classic() {
		least := p.ID()
		for _, turn := range variant.Of(p.Rules).Turns() {
			least = min(least, turn.Apply(p).ID())
		}
		return fmt.Sprint(least)
	}
	return p.Canonical().String()
}

// fingerprintOf is null for a puzzle that its solution does not tell from others.
func fingerprintOf(p engine.Puzzle) sql.NullString {
	if !game.KnownBySolution(p.Rules) {
		return sql.NullString{}
	}
	return sql.NullString{String: game.Fingerprint(p).String(), Valid: true}
}

// rulesColumn scans rules.
type rulesColumn struct{ to *engine.Rules }

func (c rulesColumn) Scan(value any) (err error) {
	*c.to, err = engine.ParseRules(fmt.Sprint(value))
	return err
}

// gridColumn scans a grid of any size.
type gridColumn struct{ to *engine.Grid }

func (c gridColumn) Scan(value any) (err error) {
	*c.to, err = engine.ParseLine(fmt.Sprint(value))
	return err
}

// marksColumn scans pencil marks of any size, or null.
type marksColumn struct{ to **engine.PencilMarks }

func (c marksColumn) Scan(value any) error {
	var sets []engine.Digits
	if err := (jsonColumn{&sets}).Scan(value); err != nil || sets == nil {
		return err
	}
	size, marks := int(math.Sqrt(float64(len(sets)))), new(engine.PencilMarks)
	if size*size != len(sets) || size > engine.ClassicSize {
		return fmt.Errorf("no grid has %d cells", len(sets))
	}
	for i, set := range sets {
		marks[engine.CellAt(i/size, i%size)] = set
	}
	*c.to = marks
	return nil
}

// marksValue is the inverse of marksColumn.
func marksValue(rules engine.Rules, marks *engine.PencilMarks) driver.Valuer {
	if marks == nil {
		return jsonColumn{nil}
	}
	return jsonColumn{engine.InLine(rules, *marks)}
}
