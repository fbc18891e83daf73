package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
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

func (s Seat) move(label string, style discordgo.ButtonStyle, m board.Move) discordgo.Button {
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

// boxKeys are double arrows, as the single diagonal ones are also emoji, which a phone draws unlike the rest.
var boxKeys = [9]string{"⇖", "⇑", "⇗", "⇐", "•", "⇒", "⇙", "⇓", "⇘"}

// smallBoxKeys are for the grids whose boxes lie two abreast, by size.
var smallBoxKeys = map[int][]string{4: {"⇖", "⇗", "⇙", "⇘"}, 6: {"⇖", "⇗", "⇐", "⇒", "⇙", "⇘"}}

// keyRows returns the keys as a map of what they pick from, in up to three rows. Their labels are short, so that they line up.
func (w Writer) keyRows(b *game.Board, s Seat) [][]discordgo.Button {
	size, boxed := b.Rules.Size(), game.HasBoxKeys(b.Rules)
	keys, width := make([]discordgo.Button, 0, size), 3
	if size == engine.SmallestSize {
		width = 2
	}
	cell, atCell := s.Cell()
	switch _, atBox := s.Box(b.Rules); {
	case atCell:
		for d := range size {
			keys = append(keys, digitKey(b, s, cell, engine.Digit(d+1)))
		}
	case atBox:
		for c := range s.Selection(b.Rules).All() {
			key := cellKey(b, s, c)
			if !boxed && b.Empty().Has(c) {
				key.Label = w.Say("variant.column-key", "Number", c.Column()+1)
			}
			keys = append(keys, key)
		}
	default:
		labels := boxKeys[:]
		if boxed && size < engine.ClassicSize {
			labels, width = smallBoxKeys[size], 2
		}
		for i, cells := range game.KeyBoxes(b.Rules) {
			label, style := labels[i], blue
			if !boxed {
				label = w.Say("variant.row-key", "Number", i+1)
			}
			if cells.And(b.Empty()).Empty() {
				style = grey
			}
			keys = append(keys, disabledIf(cells.AndNot(b.Givens.Filled()).Empty(), s.button(label, style, ActionPick, int64(i))))
		}
	}
	return slices.Collect(slices.Chunk(keys, width))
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
		return s.move(d.String(), green, board.Move{Kind: board.Place, Cell: c, Digit: d})
	case b.Pencilled()[c].Has(d):
		return s.move(d.String(), blue, board.Move{Kind: board.Unmark, Cell: c, Digit: d})
	default:
		return disabledIf(b.Entries[c] != engine.Blank, s.move(d.String(), grey, board.Move{Kind: board.Mark, Cell: c, Digit: d}))
	}
}

// boardRows lays out a board's buttons. A row holds four short ones at most, which is what a phone 360 px wide takes.
func (w Writer) boardRows(g *game.Game, s Seat) [][]discordgo.Button {
	keys := w.keyRows(&g.Board, s)
	boxes := disabledIf(s.Focus == 0, s.key(w.Say("chat.button.boxes"), grey, s.Boxes()))
	if !game.HasBoxKeys(g.Board.Rules) {
		boxes.Label = w.Say("variant.rows-key")
	}
	latest, undoable := g.Undoable()
	undo := disabledIf(!undoable, s.button(w.Say("chat.button.undo"), grey, ActionUndo, int64(latest.Source), latest.Number))
	typing := s.button(w.Say("chat.button.type"), grey, ActionType, 0)

	last := []discordgo.Button{w.button("chat.button.new", grey, ActionNewGame)}
	if cell, ok := s.Cell(); ok {
		last = []discordgo.Button{s.key(w.Say("chat.button.cells"), grey, s.Around(g.Board.Rules)), s.move(w.Say("chat.button.erase"), grey, board.Move{Kind: board.Place, Cell: cell})}
	} else if g.Kind != game.Draft {
		last = append(last, s.button(w.Say("chat.button.fill-marks"), grey, ActionFillMarks))
	}
	if g.Kind == game.Draft {
		return append(keysBeside(keys, boxes, typing, undo),
			last, []discordgo.Button{s.button(w.Say("chat.button.play"), green, ActionPlayDraft), s.button(w.Say("chat.button.rate"), blue, ActionRateDraft)})
	}
	pencil := s.key(w.Say("chat.button.pencil"), grey, game.Keypad{Focus: s.Focus, Pencil: !s.Pencil})
	if s.Pencil {
		pencil.Style = blue
	}
	// Hint and Check cost time, so they are a row away from a slip on the keys.
	return append(keysBeside(keys, boxes, pencil, undo),
		append(last, s.button(w.Say("chat.button.give-up"), grey, ActionGiveUp, 0)),
		[]discordgo.Button{s.button(w.Say("chat.button.hint"), grey, ActionAskHint), s.button(w.Say("chat.button.check"), grey, ActionCheck), typing, s.button(w.Say("chat.button.print"), grey, ActionPrint)})
}

// keysBeside returns the three rows of keys, each with one more button.
func keysBeside(keys [][]discordgo.Button, beside ...discordgo.Button) (rows [][]discordgo.Button) {
	rows = make([][]discordgo.Button, len(beside))
	copy(rows, keys)
	for i, extra := range beside {
		rows[i] = append(slices.Clip(rows[i]), extra)
	}
	return rows
}

// prompt says what the keys do now.
func prompt(k game.Keypad, rules engine.Rules) (said phrase.Text) {
	if k.Pencil {
		said = append(said, phrase.Of("chat.prompt.pencil-on"))
	}
	cell, atCell := k.Cell()
	box, atBox := k.Box(rules)
	switch {
	case atCell && k.Pencil:
		return append(said, phrase.Of("chat.prompt.marks", "Cell", cell))
	case atCell:
		return append(said, phrase.Of("chat.prompt.digit", "Cell", cell))
	case atBox:
		return append(said, phrase.Of("chat.prompt.cell", "Box", box))
	case !game.HasBoxKeys(rules):
		return append(said, phrase.Of("variant.pick-row"))
	}
	return append(said, phrase.Of("chat.prompt.box"))
}
