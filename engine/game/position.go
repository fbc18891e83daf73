package game

import "github.com/sudokubot/sudokubot/engine"

// PositionID names a stored Position.
type PositionID int64

// Position is a grid as a player has it.
type Position struct {
	Grid engine.Grid
	// Marks is nil if the player keeps no pencil marks.
	Marks *engine.PencilMarks
}
