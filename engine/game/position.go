package game

import "github.com/sudokubot/sudokubot/engine"

// Position is a grid as a player has it.
type Position struct {
	Grid engine.Grid
	// Marks is nil if the player keeps no pencil marks.
	Marks *engine.PencilMarks
}

// Hint is a position that a player asked about.
type Hint struct {
	ID HintID
	// Game is the game that pays for it, or 0.
	Game   ID
	Givens engine.Grid
	// Position has the player's entries, without the givens.
	Position
	// Technique is the slug of what it teaches, or empty if it points out a mistake.
	Technique string
	// Mistakes is how many cells it finds at fault, in their digits or their marks.
	Mistakes int
	// Grade is the most that has been shown, from 1 for where to look to 3 for the move.
	Grade int
}
