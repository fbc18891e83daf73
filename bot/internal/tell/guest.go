package tell

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// unchecked says what the finish of a guest with no stored solution went by.
func unchecked(rules engine.Rules) phrase.Phrase {
	switch len(variant.Of(rules).Houses) {
	case 0:
		return phrase.Of("guest.finish.only-full")
	case 2 * rules.Size():
		return phrase.Of("guest.finish.lines")
	}
	return phrase.Of("guest.finish.houses")
}

// Finished heads a game that was played to its end.
func Finished(g *game.Game) phrase.Phrase {
	if game.Unchecked(g.Board.Puzzle) {
		return phrase.Of("guest.finish.title")
	}
	return phrase.Of("chat.finish.solved")
}

// guestMoment says what happened, and nothing of why.
func guestMoment(p engine.Puzzle, m *coach.Moment) MomentPage {
	page := MomentPage{Title: MomentTitle(m), Board: playersBoard(p, m), Story: slipStory(m)}
	if m.Kind == coach.Stall {
		page.Story = phrase.Text{about(m, "review.stall.spent"), about(m, "guest.review.then")}
		page.Board.Selection = engine.CellsOf(m.Subject.Cell)
	}
	page.pointAtSubject(p, m)
	return page
}
