package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Table shows a game with its keypad, or its result if it is over. here is the server that it is shown in.
func (w Writer) Table(t play.Table, k game.Keypad, here game.GuildID) (m Message) {
	if t.Ended() {
		m = w.finished(t, here)
	} else {
		m = w.board(&t.Game, k, engine.Cells{})
	}
	m = m.withRivalry(t)
	for _, remark := range t.Remarks {
		m = m.Noting(tell.Remark(remark))
	}
	return m
}

// Opened is Table for a player who has selected nothing yet.
func (w Writer) Opened(t play.Table, here game.GuildID) Message {
	return w.Table(t, game.Keypad{}.Within(engine.AllCells(), &t.Board), here)
}

// Checked shows a board with its wrong entries marked.
func (w Writer) Checked(t play.Table, k game.Keypad, here game.GuildID) Message {
	g := &t.Game
	if g.Ended() {
		return w.finished(t, here)
	}
	mistakes := g.Board.Mistakes()
	verdict := phrase.Of("chat.board.all-right")
	if g.Board.Entries == (engine.Grid{}) {
		verdict = phrase.Of("chat.board.nothing-to-check")
	} else if !mistakes.Empty() {
		verdict = phrase.Of("chat.board.mistakes", "Cells", tell.Cells(mistakes))
	}
	m := w.board(g, k, mistakes)
	if !mistakes.Empty() && g.Party == nil {
		m.Embeds = m.Embeds[:1] // the verdict says more than a note of clashes, and a phone has room for one
	}
	return m.withRivalry(t).Noting(verdict)
}

func (w Writer) board(g *game.Game, k game.Keypad, mistakes engine.Cells) Message {
	seat, grid := Seat{g.ID, k}, g.Board.Grid()
	picture := render.Board{
		Rules: g.Board.Rules, Givens: g.Board.Givens, Entries: g.Board.Entries, Pencil: pencilled(&g.Board),
		Selection: k.Selection(g.Board.Rules), Clashes: g.Board.Clashes(), Marks: engine.Marks{Faults: mistakes},
	}
	var m Message
	if g.Kind == game.Draft {
		m = w.card(phrase.Of("chat.board.draft-title"), neutralColour, w.lines(phrase.Of("chat.board.draft"),
			phrase.Of("chat.board.draft-givens", "Count", grid.Filled().Count())))
		picture.Givens, picture.Entries = grid, engine.Grid{}
	} else {
		m = w.card(tell.Game(g), gameColour(g), w.lines(tell.About(g.Original.About), w.boardFacts(g)))
	}
	// The other sites take every digit of a link for a given.
	if picture.Rules.Classic() {
		m.addLine(w.Say("chat.board.links", "Sites", w.linksInText(picture.Givens)))
	} else {
		m.addRulesOf(g)
	}
	m.showGrid("chat.board.position", picture.Rules, grid)
	m.showBoard(picture)
	m.setFooter(helpPrice(g), prompt(k, picture.Rules))
	m.Rows, m.hasKeypad, m.seat = w.boardRows(g, seat), true, seat
	m = m.Noting(tell.Clashes(picture.Rules, grid))
	if g.Party != nil {
		m = m.amongFriends(g)
	}
	return m
}

func pencilled(b *game.Board) *engine.PencilMarks {
	if marks := b.Pencilled(); marks != (engine.PencilMarks{}) {
		return &marks
	}
	return nil
}

func (w Writer) boardFacts(g *game.Game) string {
	return w.facts(tell.ExactRating(g), tell.Progress(g), phrase.Of("chat.board.started", "When", timestamp(g.ClockStart(), relative)))
}

// helpPrice says what help costs and has cost, or nothing where it is free.
func helpPrice(g *game.Game) (said phrase.Text) {
	if g.Board.Rules.IsGuest() {
		said = append(said, phrase.Of("guest.no-rating"))
	}
	if unit := g.PenaltyUnit(); unit > 0 && g.Board.Rules.IsGuest() {
		said = append(said, phrase.Of("guest.price", "Price", unit))
	} else if unit > 0 {
		said = append(said, phrase.Of("chat.board.price", "Price", unit))
	}
	if g.Penalty > 0 {
		said = append(said, paidSoFar(g.Help))
	}
	return said
}

func paidSoFar(h game.Help) phrase.Phrase {
	return phrase.Of("chat.board.paid", "Paid", tell.PenaltyPaid(h))
}

func gameColour(g *game.Game) int {
	if g.Kind == game.Practice {
		return neutralColour
	}
	return levelColours[g.Original.Level()]
}

// ConfirmGiveUp asks before a game is ended.
func (w Writer) ConfirmGiveUp(g *game.Game, k game.Keypad) Message {
	effects := phrase.Text{phrase.Of("chat.give-up.effect")}
	if game.Unchecked(g.Board.Puzzle) {
		effects[0] = phrase.Of("guest.give-up")
	}
	switch g.Kind {
	case game.Posted:
		effects = append(effects, phrase.Of("chat.give-up.no-second-try"))
	case game.Duelled:
		effects = append(effects, phrase.Of("duel.concedes"))
	}
	if g.Party != nil {
		effects = append(effects, phrase.Of("together.board.give-up"))
	}
	m, seat := w.card(phrase.Of("chat.give-up.title"), wrongColour, effects), Seat{g.ID, k}
	m.Rows = [][]discordgo.Button{{seat.key(w.Say("chat.give-up.no"), blue, k), seat.button(w.Say("chat.give-up.yes"), red, ActionGiveUp, 1)}}
	return m
}

// Printed attaches a game as a PDF.
func (w Writer) Printed(g *game.Game) (Message, error) {
	page := render.Printed{Title: w.plain.Tell(tell.Game(g)), Link: g.Link(), Rules: g.Board.Rules, Givens: g.Board.Givens, Entries: g.Board.Entries, Pencil: g.Board.Pencilled()}
	m := w.announcement("chat.print.ready")
	if g.Kind == game.Posted && g.Board.Rules.Classic() {
		page.Caption = w.Say("chat.print.caption", "Rating", g.Original.Rating)
	} else if g.Kind == game.Posted {
		page.Caption = w.Say("variant.print-caption")
	}
	if g.Competes() && !g.Ended() {
		m = m.Noting(phrase.Of("chat.print.clock-runs"))
	}
	pdf, err := render.PDF(w.plain, render.Booklet{Puzzles: []render.Printed{page}, PerPage: 1})
	m.Files = []File{{Name: "sudoku.pdf", ContentType: "application/pdf", Description: w.Say("chat.print.alt"), Data: pdf}}
	if !g.Board.Rules.Classic() && !g.Board.Rules.IsGuest() && len(w.variantLink(g.Board.Puzzle, g.Original.About)) > longestLink {
		m = m.Noting(phrase.Of("variant.link-attached"))
		m.Files = append(m.Files, w.linkFile(g.Board.Puzzle, g.Original.About))
	}
	return m, err
}
