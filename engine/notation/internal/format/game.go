package format

import "github.com/sudokubot/sudokubot/engine"

const side = 9

// FewestGivens is how many givens a puzzle needs to have one solution.
const FewestGivens = 17

// A Game is a puzzle and how far a player has come with it.
type Game struct {
	Rules           engine.Rules
	About           *About
	Givens, Entries engine.Grid
	// Marks has nothing in a cell that is not marked.
	Marks engine.PencilMarks
	// Lone holds the digits that stood alone among marks, and so may be notes.
	Lone engine.Cells
	// Solution is a guest's stored one.
	Solution engine.Grid
}

// About is what a setter wrote beside a puzzle. It is a stranger's text.
type About struct {
	Title, Author, Ruleset string
	// ShortLink is the one that a guest came by, if any.
	ShortLink string
}

// Position returns the givens and the entries.
func (g *Game) Position() engine.Grid {
	position := g.Givens
	for c, d := range g.Entries {
		if position[c] == engine.Blank {
			position[c] = d
		}
	}
	return position
}

// A Move enters a digit, erases one by entering Blank, or removes a candidate.
type Move struct {
	engine.Candidate
	Removes bool
}

// Play makes moves. Removing any candidate marks every open cell, so that the removal shows.
func (g *Game) Play(moves []Move) {
	for _, m := range moves {
		if !m.Removes {
			g.Entries[m.Cell], g.Lone = m.Digit, g.Lone.Without(m.Cell)
		}
	}
	marked := g.Marks != engine.PencilMarks{}
	for _, m := range moves {
		if m.Removes {
			if !marked {
				g.Marks, marked = g.Position().Candidates(), true
			}
			g.Marks[m.Cell] &^= m.Digit.Set()
		}
	}
}

// parseCells reads 81 digits, with a dot or a zero for a blank.
func parseCells(cells string) (engine.Grid, bool) {
	var g engine.Grid
	if len(cells) != engine.CellCount {
		return g, false
	}
	for c := range g {
		switch {
		case isDigit(cells[c]):
			g[c] = engine.Digit(cells[c] - '0')
		case cells[c] != '.':
			return g, false
		}
	}
	return g, true
}

// digitsIn returns the digits from 1 to 9 that a word holds.
func digitsIn(word string) engine.Digits {
	var digits engine.Digits
	for _, r := range word {
		if r >= '1' && r <= '9' {
			digits |= engine.Digit(r - '0').Set()
		}
	}
	return digits
}

// note takes a lone digit as a given, and several as marks.
func (g *Game) note(c int, digits engine.Digits) {
	if digits.Count() == 1 {
		g.Givens[c] = digits.First()
	} else {
		g.Marks[c] = digits
	}
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }
