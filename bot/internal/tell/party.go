package tell

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Seat names a player of a shared board, who may have been forgotten since.
func Seat(s game.Seat) any {
	if s.User == 0 {
		return phrase.Of("together.former-player")
	}
	return Player(s.User, s.Name)
}

// Shares says who placed what, a line each.
func Shares(g *game.Game) (lines []phrase.Phrase) {
	const mostNamed = 2 * game.MostPlayers
	var rest int
	for i, share := range g.Shares() {
		if i < mostNamed {
			lines = append(lines, phrase.Of("together.placed", "Name", strong(Seat(share.Seat)), "Count", share.Placed))
		} else {
			rest += share.Placed
		}
	}
	if rest > 0 {
		lines = append(lines, phrase.Of("together.others-placed", "Count", rest))
	}
	return lines
}

func sharedOutcome(g *game.Game) []Line {
	lines := []Line{{"⏱️", phrase.Of("together.solved-in", "Time", strong(g.Time()))}}
	for _, share := range Shares(g) {
		lines = append(lines, Line{Fact: share})
	}
	return append(lines, Line{Fact: phrase.Of("together.no-points")})
}

// Overwrite tells a player who changed their digit.
func Overwrite(p *game.Party, o board.Overwrite) phrase.Phrase {
	name := strong(Seat(p.Seat(o.By)))
	switch {
	case o.Was == engine.Blank:
		return phrase.Of("together.board.forestalled", "Name", name, "Cell", o.Cell, "Now", o.Now)
	case o.Now == engine.Blank:
		return phrase.Of("together.board.erased", "Name", name, "Cell", o.Cell, "Was", o.Was)
	}
	return phrase.Of("together.board.overwritten", "Name", name, "Cell", o.Cell, "Was", o.Was, "Now", o.Now)
}
