package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// CorrectionArgs is how many arguments of a custom ID carry a Correction.
const CorrectionArgs = 2

// Correction is a picture's reading, and the part of it that is selected.
type Correction struct {
	ID play.ReadingID
	play.Reading
	game.Keypad
}

// CorrectionOf reads the first CorrectionArgs arguments, which leave the reading itself to be recalled.
func CorrectionOf(args []int64) (Correction, bool) {
	c := Correction{ID: play.ReadingID(args[0]), Keypad: game.Keypad{Focus: uint8(args[1])}}
	return c, c.Valid() && int64(c.Focus) == args[1]
}

// AtFirstDoubt selects the next cell to ask about, so that each takes one tap.
func (c Correction) AtFirstDoubt() Correction {
	if !c.Unsure.Empty() {
		c.Keypad = c.AtCell(c.Unsure.First())
	}
	return c
}

func (c Correction) button(label string, style discordgo.ButtonStyle, action Action, args ...int64) discordgo.Button {
	return button(label, style, action, append([]int64{int64(c.ID), int64(c.Focus)}, args...)...)
}

// key is a button that only changes the selection.
func (c Correction) key(label string, style discordgo.ButtonStyle, to game.Keypad) discordgo.Button {
	c.Keypad = to
	return c.button(label, style, ActionCorrect)
}

// Offering marks a reading's doubts on a reply that shows its grid, and adds the button that corrects it.
func (m Message) Offering(c Correction) Message {
	if !c.Unsure.Empty() {
		grid := &m.Pictures[0]
		grid.board.Doubts = c.Unsure
		grid.PNG = render.PNG(*grid.board)
		m.addParagraph(m.w.Tell(doubts(c.Unsure)))
	}
	return m.withButton(c.key(m.w.Say("chat.button.correct"), styleIf(!c.Unsure.Empty()), c.AtFirstDoubt().Keypad))
}

// withButton adds a button to the lowest row of buttons. A board has no room, so there it stands in for New.
func (m Message) withButton(b discordgo.Button) Message {
	if m.hasKeypad {
		for _, row := range m.Rows {
			if i := slices.IndexFunc(row, func(old discordgo.Button) bool { return old.CustomID == string(ActionNewGame) }); i >= 0 {
				row[i] = b
			}
		}
		return m
	}
	for i, row := range slices.Backward(m.Rows) {
		if row[0].Style != discordgo.LinkButton {
			m.Rows[i] = append(row, b)
			return m
		}
	}
	m.Rows = append(m.Rows, []discordgo.Button{b})
	return m
}

func doubts(unsure engine.Cells) phrase.Phrase {
	return phrase.Of("chat.correct.doubts", "Cells", tell.Cells(unsure), "Mark", strong("?"))
}

// Correcting shows a reading with keys to put it right. bad is why it was refused, if it was.
func (w Writer) Correcting(c Correction, bad *play.BadGrid) Message {
	board := render.Board{
		Givens: c.Givens(), Entries: c.Grid, Pencil: c.Marks,
		Selection: c.Selection(c.Rules), Clashes: c.Grid.Clashes(), Doubts: c.Unsure,
	}
	m := w.card(phrase.Of("chat.correct.title"), neutralColour, phrase.Of("chat.correct.key"))
	m.showLine(readAs, c.Grid)
	m.hasKeypad = true
	if bad != nil {
		board.Marks.Faults = bad.Cells
	}
	m.showBoard(board)
	if bad != nil {
		title, why := tell.BadGrid(bad)
		m.retitle(title, wrongColour)
		m = m.Noting(w.escaped(why))
	}
	if !c.Unsure.Empty() {
		m = m.Noting(doubts(c.Unsure))
	}
	m = m.Noting(strong(c.prompt()))
	m.Rows = c.rows(w)
	return m
}

func (c Correction) prompt() phrase.Phrase {
	if cell, ok := c.Cell(); ok {
		return phrase.Of("chat.correct.digit", "Cell", cell)
	}
	if box, ok := c.Box(c.Rules); ok {
		return phrase.Of("chat.correct.cell", "Box", box)
	}
	return phrase.Of("chat.correct.box")
}

func (c Correction) rows(w Writer) [][]discordgo.Button {
	cell, atCell := c.Cell()
	box, atBox := c.Box(c.Rules)
	isEntry := atCell && c.Entries.Has(cell)
	var keys [9]discordgo.Button
	for i := range keys {
		switch digit := engine.Digit(i + 1); {
		case atCell:
			keys[i] = c.button(digit.String(), styleIf(c.Grid[cell] == digit), ActionSetCell, int64(digit), flag(isEntry))
		case atBox:
			label := "□"
			if held := c.Grid[box.Cell(i)]; held != engine.Blank {
				label = held.String()
			}
			keys[i] = c.key(label, styleIf(c.Unsure.Has(box.Cell(i))), c.AtCell(box.Cell(i)))
		default:
			keys[i] = c.key(boxKeys[i], styleIf(!c.Unsure.And(engine.House(i).Cells()).Empty()), c.AtBox(engine.House(i)))
		}
	}
	var held engine.Digit
	if atCell {
		held = c.Grid[cell]
	}
	otherKind := w.Say("chat.correct.as-entry")
	if isEntry {
		otherKind = w.Say("chat.correct.as-given")
	}
	rows := keysBeside(slices.Collect(slices.Chunk(keys[:], 3)),
		disabledIf(!atBox, c.key(w.Say("chat.button.boxes"), grey, c.Boxes())),
		disabledIf(!atCell, c.button(w.Say("chat.button.empty"), styleIf(atCell && held == engine.Blank), ActionSetCell, 0, 0)),
		disabledIf(held == engine.Blank, c.button(otherKind, grey, ActionSetCell, int64(held), flag(!isEntry))))
	if c.ToShare {
		return append(rows, []discordgo.Button{c.button(w.Say("together.button.start"), green, ActionShareRead)})
	}
	return append(rows, []discordgo.Button{
		c.button(w.Say("chat.button.rate"), green, ActionRateRead),
		c.button(w.Say("chat.button.hint"), green, ActionHintRead),
		c.button(w.Say("chat.button.play"), green, ActionPlayRead),
	})
}

func styleIf(standsOut bool) discordgo.ButtonStyle {
	if standsOut {
		return blue
	}
	return grey
}
