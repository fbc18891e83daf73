package board

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// Authors returns who placed each entry, and 0 for the other cells. Placing the same digit again takes nothing from the first.
func (l Log) Authors(givens *engine.Grid) (authors [engine.CellCount]Player) {
	var entries engine.Grid
	for i, undone := range l.undone() {
		for _, m := range l[i].effects() {
			if undone || m.Kind != Place || givens[m.Cell] != engine.Blank || entries[m.Cell] == m.Digit {
				continue
			}
			if entries[m.Cell], authors[m.Cell] = m.Digit, l[i].By; m.Digit == engine.Blank {
				authors[m.Cell] = 0
			}
		}
	}
	return authors
}

// Overwrite is a player's move that lost its cell to another player's.
type Overwrite struct {
	Cell engine.Cell
	// Was is Blank for a move that arrived too late to be made, and Now for a cell that was erased.
	Was, Now engine.Digit
	By       Player
	// Event is the later of the two.
	Event ID
	place int
}

// Overwrites returns the cells that a player has lost and not touched since, oldest first.
func (l Log) Overwrites(givens *engine.Grid, of Player) (lost []Overwrite) {
	var entries engine.Grid
	var last [engine.CellCount]Player
	for i, undone := range l.undone() {
		e := &l[i]
		for _, m := range e.effects() {
			c := m.Cell
			if undone || givens[c] != engine.Blank || m.Kind != Place && (m.Kind != Yield || e.By != of || e.Kind != Play) {
				continue
			}
			o, changes := Overwrite{c, entries[c], m.Digit, e.By, e.ID, i}, m.Kind == Place && m.Digit != entries[c]
			earlier := slices.IndexFunc(lost, func(o Overwrite) bool { return o.Cell == c })
			if earlier >= 0 && (e.By == of || changes) {
				o.Was = lost[earlier].Was
				lost = slices.Delete(lost, earlier, earlier+1)
			}
			switch {
			case m.Kind == Yield && last[c] != of && entries[c] != engine.Blank:
				lost = append(lost, Overwrite{c, engine.Blank, entries[c], last[c], e.ID, i})
			case changes && e.By != of && o.Was != o.Now && (earlier >= 0 || last[c] == of && o.Was != engine.Blank):
				lost = append(lost, o)
			}
			if changes {
				entries[c], last[c] = m.Digit, e.By
			}
		}
	}
	return lost
}

// LateOverwrites is Overwrites without those that came before the player's last two events, and so have been shown to them.
func (l Log) LateOverwrites(givens *engine.Grid, of Player) []Overwrite {
	since := len(l)
	for own := 0; since > 0 && own < 2; since-- {
		if l[since-1].By == of {
			own++
		}
	}
	return slices.DeleteFunc(l.Overwrites(givens, of), func(o Overwrite) bool { return o.place < since })
}

// IsAnothers reports whether a page's events are those of a different player. Were two to share a page's name, one could pre-empt the other's numbers.
func (l Log) IsAnothers(source uint64, by Player) bool {
	for i := range l {
		if l[i].ID.Source == source && l[i].By != by {
			return true
		}
	}
	return false
}

// HasMovesOf reports whether a player has made any event but the start.
func (l Log) HasMovesOf(p Player) bool {
	return slices.ContainsFunc(l, func(e Event) bool { return e.By == p && e.Kind != Start })
}

// Without returns the log as if a player had made no move. They are dropped and not undone, so that a log which they filled has room again.
func (l Log) Without(p Player) (kept Log) {
	moved := make([]int, len(l))
	for i, e := range l {
		if e.By != p || e.Kind == Start {
			moved[i] = len(kept)
			e.Target = moved[e.Target] // a player undoes only their own events
			kept = append(kept, e)
		}
	}
	return kept
}
