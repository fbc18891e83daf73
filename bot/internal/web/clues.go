package web

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// ruleset is a variant's rules, for page/variant to judge a position as variant.Model does. It holds only what the drawing shows.
type ruleset struct {
	// About has the title and the setter, which are any text.
	About string `json:"about"`
	// Guest is set where the rules are not all known. Statement is then the setter's.
	Guest *guestNotes `json:"guest,omitempty"`
	// Statement has a sentence for each rule, and first that of the houses.
	Statement []string `json:"statement"`
	Clues     []*clue  `json:"clues"`
	// Spoken is what a screen reader is told of each cell's clues.
	Spoken []string `json:"spoken"`
}

// guestNotes holds nothing of the solution but whether there is one.
type guestNotes struct {
	Link  string `json:"link"`
	Label string `json:"label"`
	// Unrated and NoHint say why. NoCheck does too, if no solution is stored.
	Unrated string `json:"unrated"`
	NoHint  string `json:"noHint"`
	NoCheck string `json:"noCheck,omitempty"`
}

func (set *ruleset) addGuest(s *words.Speaker, g *game.Game) {
	drawn := guest.Of(g.Board.Rules)
	set.About = s.Tell(tell.About(game.About{Title: drawn.Title, Author: drawn.Author}))
	set.Guest = &guestNotes{Link: g.Link(), Label: s.Say("guest.original"), Unrated: s.Say("guest.no-rating"), NoHint: s.Say("guest.refusal.unhinted")}
	if game.Unchecked(g.Board.Puzzle) {
		set.Guest.NoCheck = s.Say("guest.refusal.unchecked")
	}
}

// clue is a constraint or a house, with the primitives that are a part of its plain check.
type clue struct {
	Kind   string  `json:"kind"`
	Name   string  `json:"name"`
	Cells  []int   `json:"cells,omitempty"`
	Lines  [][]int `json:"lines,omitempty"`
	Values []int   `json:"values,omitempty"`

	Groups [][]int  `json:"groups,omitempty"`
	Pairs  [][2]int `json:"pairs,omitempty"`
	// Partners holds, for each digit in the first cell of a pair, those that the second may have.
	Partners []engine.Digits       `json:"partners,omitempty"`
	Limits   map[int]engine.Digits `json:"limits,omitempty"`
}

func rulesetOf(s *words.Speaker, m *variant.Model) *ruleset {
	set, rules, clues := &ruleset{Clues: []*clue{}}, m.Rules, map[*variant.Clue]*clue{}
	for _, sentence := range shape.Statement(m) {
		set.Statement = append(set.Statement, s.Tell(sentence))
	}
	for _, c := range slices.Concat(m.Houses, m.Clues) {
		told := &clue{Kind: c.Kind, Name: s.Tell(c), Cells: cellNumbers(rules, c.Cells), Values: c.Values, Limits: map[int]engine.Digits{}}
		lines := c.Lines
		if c.Kind == variant.RegionSum {
			lines = m.Stretches(lines[0])
		}
		for _, line := range lines {
			numbers := make([]int, len(line))
			for i, cell := range line {
				numbers[i] = rules.Index(cell)
			}
			told.Lines = append(told.Lines, numbers)
		}
		clues[c], set.Clues = told, append(set.Clues, told)
	}
	for _, g := range m.Groups {
		clues[g.Clue].Groups = append(clues[g.Clue].Groups, cellNumbers(rules, g.Cells))
	}
	for _, p := range m.Pairs {
		c := clues[p.Clue]
		c.Pairs, c.Partners = append(c.Pairs, [2]int{rules.Index(p.A), rules.Index(p.B)}), p.WithA[:]
	}
	for _, l := range m.Limits {
		clues[l.Clue].Limits[rules.Index(l.Cell)] = l.Digits
	}
	for cell := range m.Cells.All() {
		set.Spoken = append(set.Spoken, s.Tell(cluesAt(m, cell)))
	}
	return set
}

func cluesAt(m *variant.Model, cell engine.Cell) phrase.List {
	var parts []phrase.Phrase
	for _, c := range slices.Concat(m.Houses, m.Clues) {
		if c.Area().Has(cell) && !slices.Contains([]string{variant.Row, variant.Column, variant.Box}, c.Kind) {
			parts = append(parts, partIn(c, cell))
		}
	}
	return phrase.Commas(slices.Values(parts))
}

// partIn says what a cell is to a clue, with whatever the clue shows and its name leaves out.
func partIn(c *variant.Clue, cell engine.Cell) phrase.Phrase {
	switch c.Kind {
	case variant.Killer, variant.ExtraRegion, variant.Jigsaw:
		return phrase.Of("spoken.in-area", "Clue", c, "Count", c.Cells.Count())
	case variant.Diagonal, variant.Sandwich:
		return phrase.Of("spoken.in", "Clue", c)
	case variant.Quadruple, variant.PencilMarks:
		return phrase.Of("spoken.showing", "Clue", c, "Numbers", phrase.And(slices.Values(c.Values)))
	case variant.Kropki:
		if c.Values[0] != variant.UsualDot(c.Values[1]) {
			return phrase.Of("spoken.showing", "Clue", c, "Numbers", c.Values[0])
		}
	}
	if c.Kind == variant.Arrow && c.Cells.Has(cell) {
		return phrase.Of("spoken.circle", "Clue", c)
	}
	for n, line := range c.Lines {
		switch at := slices.Index(line, cell); {
		case at < 0:
		case c.Kind == variant.Clone:
			return phrase.Of("spoken.clone", "Cell", c.Lines[1-n][at])
		case c.Kind == variant.Arrow:
			return phrase.Of("spoken.along", "Clue", c, "Place", at, "Length", len(line)-1)
		default:
			return phrase.Of("spoken.along", "Clue", c, "Place", at+1, "Length", len(line))
		}
	}
	return c.Phrase()
}
