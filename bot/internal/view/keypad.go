package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// SeatArgs is how many arguments of a board's custom ID carry its Seat.
const SeatArgs = 3

// Seat is what every button of a board carries: the game, and the keypad as the player saw it.
type Seat struct {
	Game game.ID
	game.Keypad
}

// SeatOf reads the first SeatArgs arguments.
func SeatOf(args []int64) (Seat, bool) {
	s := Seat{game.ID(args[0]), game.Keypad{Focus: uint8(args[1]), Pencil: args[2] == 1}}
	return s, s.Valid() && int64(s.Focus) == args[1]
}

// CustomID returns the ID of an action at this seat.
func (s Seat) CustomID(action Action, args ...int64) CustomID {
	return CustomID{action, append([]int64{int64(s.Game), int64(s.Focus), flag(s.Pencil)}, args...)}
}

func (s Seat) button(label string, style discordgo.ButtonStyle, action Action, args ...int64) discordgo.Button {
	return button(label, style, action, s.CustomID(action, args...).Args...)
}

// key is a button that only changes the keypad.
func (s Seat) key(label string, style discordgo.ButtonStyle, to game.Keypad) discordgo.Button {
	return Seat{s.Game, to}.button(label, style, ActionBoard)
}

func (s Seat) move(label string, style discordgo.ButtonStyle, m game.Move) discordgo.Button {
	return s.button(label, style, ActionMove, int64(m.Kind), int64(m.Cell), int64(m.Digit))
}

func disabledIf(disabled bool, b discordgo.Button) discordgo.Button {
	b.Disabled = disabled
	return b
}

const (
	grey  = discordgo.SecondaryButton
	blue  = discordgo.PrimaryButton
	green = discordgo.SuccessButton
	red   = discordgo.DangerButton
)

var boxKeys = [9]string{"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"}

// nineKeys returns the 3×3 keys in reading order. Their labels are one sign wide, so that they line up.
func nineKeys(b *game.Board, s Seat) (keys [9]discordgo.Button) {
	cell, atCell := s.Cell()
	box, atBox := s.Box()
	for i := range keys {
		switch {
		case atCell:
			keys[i] = digitKey(b, s, cell, engine.Digit(i+1))
		case atBox:
			keys[i] = cellKey(b, s, box.Cell(i))
		default:
			cells, style := engine.House(i).Cells(), blue
			if cells.And(b.Empty()).Empty() {
				style = grey
			}
			keys[i] = disabledIf(cells.AndNot(b.Givens.Filled()).Empty(), s.button(boxKeys[i], style, ActionPick, int64(i)))
		}
	}
	return keys
}

// cellKey shows what a cell holds, so that the keys are a small map of the box.
func cellKey(b *game.Board, s Seat, c engine.Cell) discordgo.Button {
	if digit := max(b.Givens[c], b.Entries[c]); digit != engine.Blank {
		return disabledIf(b.Givens[c] != engine.Blank, s.key(digit.String(), grey, s.AtCell(c)))
	}
	return s.key("□", blue, s.AtCell(c))
}

func digitKey(b *game.Board, s Seat, c engine.Cell, d engine.Digit) discordgo.Button {
	switch {
	case !s.Pencil:
		return s.move(d.String(), green, game.Move{Kind: game.Place, Cell: c, Digit: d})
	case b.Marks[c].Has(d):
		return s.move(d.String(), blue, game.Move{Kind: game.Unmark, Cell: c, Digit: d})
	default:
		return disabledIf(b.Entries[c] != engine.Blank, s.move(d.String(), grey, game.Move{Kind: game.Mark, Cell: c, Digit: d}))
	}
}

// keypadRows lays out the keys with two buttons beside each row, which is what a phone's width takes.
func keypadRows(g *game.Game, s Seat) [][]discordgo.Button {
	b, keys := &g.Board, nineKeys(&g.Board, s)
	rows := [][]discordgo.Button{keys[0:3:3], keys[3:6:6], keys[6:9:9]}
	add := func(row int, beside discordgo.Button) { rows[row] = append(rows[row], beside) }

	add(0, disabledIf(s.Focus == 0, s.key("Boxes", grey, s.Boxes())))
	add(0, disabledIf(len(b.History) == 0, s.button("Undo", grey, ActionUndo, int64(b.Revision))))
	if g.Kind != game.Draft {
		style := grey
		if s.Pencil {
			style = blue
		}
		add(1, s.key("Pencil", style, game.Keypad{Focus: s.Focus, Pencil: !s.Pencil}))
	}
	add(2, s.button("Type", grey, ActionType, 0))
	if cell, ok := s.Cell(); ok {
		add(1, s.key("Cells", grey, s.AtBox(cell.Houses()[0])))
		add(2, s.move("Erase", grey, game.Move{Kind: game.Place, Cell: cell}))
	} else {
		add(1, button("New", grey, ActionNewGame))
		if g.Kind != game.Draft {
			add(2, s.button("Fill marks", grey, ActionFillMarks))
		}
	}
	return rows
}

// prompt says what the nine keys do now.
func prompt(k game.Keypad) string {
	cell, atCell := k.Cell()
	box, atBox := k.Box()
	text := "Pick a box."
	switch {
	case atCell && k.Pencil:
		text = "Tap the marks for " + cell.String() + "."
	case atCell:
		text = "Pick the digit for " + cell.String() + "."
	case atBox:
		text = "Pick a cell in " + box.String() + "."
	}
	if k.Pencil {
		return "Pencil is on. " + text
	}
	return text
}
