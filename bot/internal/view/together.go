package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// The actions of a shared board. Those after the first two begin with: game, focus, pencil.
const (
	ActionJoin         Action = "join"      // game
	ActionShareRead    Action = "shareread" // reading, focus
	ActionRefresh      Action = "refresh"
	ActionPlayers      Action = "players"
	ActionSeeHint      Action = "seehint"
	ActionLeave        Action = "leave"
	ActionRemovePlayer Action = "unseat" // player, removal
)

// Removal says what a button that removes a player does. Buttons carry the numbers.
type Removal int64

// The removals.
const (
	AskFirst Removal = iota
	KeepMoves
	TakeMovesBack
)

// amongFriends turns a board into one of several players'. A board has no room for more buttons, so some stand in for others.
func (m Message) amongFriends(g *game.Game) Message {
	const mostOverwrites = 3
	w, s := m.w, m.seat
	m.Embeds[0].Description = w.lines(whoPlays(g.Party), m.Embeds[0].Description)
	m.swapButton(ActionNewGame, s.button(w.Say("together.button.refresh"), grey, ActionRefresh))
	m.swapButton(ActionGiveUp, s.button(w.Say("together.button.players"), grey, ActionPlayers))
	lost := g.Overwrites()
	if more := len(lost) - mostOverwrites; more > 0 {
		var cells engine.Cells
		for _, o := range lost[:more] {
			cells = cells.With(o.Cell)
		}
		m, lost = m.Noting(phrase.Of("together.board.lost-more", "Cells", tell.Cells(cells))), lost[more:]
	}
	for _, o := range lost {
		m = m.Noting(tell.Overwrite(g.Party, o))
	}
	if h, stands := g.SharedHint(); stands {
		m.swapButton(ActionPrint, s.button(w.Say("together.button.see-hint"), blue, ActionSeeHint))
		if h.By != g.Player() {
			m = m.Noting(askedBy(g.Party, h))
		}
	}
	return m
}

func (m Message) swapButton(old Action, with discordgo.Button) {
	for _, row := range m.Rows {
		for i, b := range row {
			if id, _ := ParseCustomID(b.CustomID); id.Action == old {
				row[i] = with
			}
		}
	}
}

func askedBy(p *game.Party, h game.SharedHint) phrase.Phrase {
	return phrase.Of("together.board.asked", "Name", strong(tell.Seat(p.Seat(h.By))))
}

// SharedHint shows a friend's hint from its first page.
func (w Writer) SharedHint(h play.Hint, left game.Keypad) Message {
	shared, _ := h.Game.SharedHint()
	return w.Hint(h, 0, left).Noting(askedBy(h.Game.Party, shared))
}

// Players lists who has placed what, with what the viewer can do about them.
func (w Writer) Players(g *game.Game, k game.Keypad) Message {
	const inRow, mostListed = 2, 8
	var lines []any
	for _, share := range tell.Shares(g) {
		lines = append(lines, share)
	}
	m, s := w.card(phrase.Of("together.players.title"), gameColour(g), w.lines(lines...),
		phrase.Of("together.players.host", "Name", strong(tell.Seat(g.Party.Seat(g.Party.Host()))))), Seat{g.ID, k}
	row := []discordgo.Button{s.key(w.Say("chat.button.board"), blue, k), s.button(w.Say("together.button.leave"), grey, ActionLeave)}
	if g.IsHost() {
		row = append(row, s.button(w.Say("chat.button.give-up"), grey, ActionGiveUp, 0))
		// Of those who have gone, the latest are likeliest to have left a mess.
		removable := g.Removable()
		slices.Reverse(removable)
		slices.SortStableFunc(removable, func(a, b game.Seat) int { return int(a.State) - int(b.State) })
		var buttons []discordgo.Button
		for _, other := range removable[:min(len(removable), mostListed)] {
			label := w.plain.Say("together.button.remove", "Name", tell.Seat(other))
			buttons = append(buttons, s.button(label, grey, ActionRemovePlayer, int64(other.Player), int64(AskFirst)))
		}
		m.Rows = slices.Collect(slices.Chunk(buttons, inRow))
	}
	m.Rows = append(m.Rows, row)
	return m
}

// ConfirmRemoval asks before a player is removed, and whether their moves go too.
func (w Writer) ConfirmRemoval(g *game.Game, k game.Keypad, who board.Player) Message {
	m, s := w.card(phrase.Of("together.remove.title"), wrongColour, phrase.Of("together.remove.effect", "Name", strong(tell.Seat(g.Party.Seat(who))))), Seat{g.ID, k}
	m.Rows = [][]discordgo.Button{
		{s.button(w.Say("together.remove.keep-moves"), red, ActionRemovePlayer, int64(who), int64(KeepMoves))},
		{s.button(w.Say("together.remove.take-back"), red, ActionRemovePlayer, int64(who), int64(TakeMovesBack))},
		{s.key(w.Say("together.remove.no"), blue, k)},
	}
	return m
}

// Removed shows the board once a player is off it.
func (w Writer) Removed(t play.Table, k game.Keypad, who board.Player, how Removal) Message {
	m, name := w.Table(t, k, t.Party.Guild), strong(tell.Seat(t.Party.Seat(who)))
	if how == TakeMovesBack {
		return m.Noting(phrase.Of("together.remove.taken-back", "Name", name))
	}
	return m.Noting(phrase.Of("together.remove.done", "Name", name))
}

// LeftBoard takes the place of a board that its player has left.
func (w Writer) LeftBoard(id game.ID) Message {
	m := w.announcement("together.left")
	m.Rows = [][]discordgo.Button{{w.button("together.button.rejoin", grey, ActionJoin, int64(id))}}
	return m
}
