package grader

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// techniques names what a clue of each kind shows by itself. The other rules only make cells differ.
var techniques = map[string]technique.ID{
	variant.OddEven:        technique.MarkedCell,
	variant.PencilMarks:    technique.MarkedCell,
	variant.Killer:         technique.CageCombination,
	variant.Thermo:         technique.ThermoBounds,
	variant.Arrow:          technique.ArrowBounds,
	variant.Kropki:         technique.DotPair,
	variant.XV:             technique.XVPair,
	variant.Nonconsecutive: technique.Nonconsecutive,
	variant.MinMax:         technique.HigherOrLower,
	variant.Palindrome:     technique.TwinCells,
	variant.Clone:          technique.TwinCells,
	variant.Whispers:       technique.HighsAndLows,
	variant.Renban:         technique.RenbanRun,
	variant.Quadruple:      technique.QuadrupleDigits,
	variant.Between:        technique.BetweenBounds,
	variant.LittleKiller:   technique.DiagonalSum,
	variant.RegionSum:      technique.EqualSums,
	variant.Sandwich:       technique.SandwichFilling,
}

// addFacts takes the model's primitives as they are, but for the clues that people read as a whole.
func (g *Grader) addFacts() {
	add := func(form Form, c *variant.Clue, cells engine.Cells, narrow func(*engine.PencilMarks) bool) {
		g.facts = append(g.facts, &Fact{Form: form, Clue: c, Cells: cells, grader: g, narrow: narrow})
	}
	for _, c := range g.Clues {
		switch {
		case c.Kind == variant.Thermo:
			add(AsWhole, c, c.Area(), rising(c.Lines[0]))
		case c.Kind == variant.Whispers && c.Values[0] >= variant.UsualWhisper(g.Size) && len(c.Lines[0]) > 1:
			add(AsWhole, c, c.Area(), alternating(c.Lines[0], g.Size))
		case c.Kind == variant.Quadruple:
			add(AsWhole, c, c.Cells, g.containing(c.Cells, c.Values))
		}
	}
	for _, l := range g.Limits {
		if l.Clue.Kind != variant.Quadruple {
			add(AsLimit, l.Clue, engine.CellsOf(l.Cell), func(marks *engine.PencilMarks) bool {
				marks[l.Cell] &= l.Digits
				return true
			})
		}
	}
	for i := range g.Pairs {
		if p := &g.Pairs[i]; p.Clue.Kind != variant.Thermo {
			add(AsPair, p.Clue, engine.CellsOf(p.A, p.B), g.related(p))
		}
	}
	for _, c := range g.Conditions {
		add(AsWhole, c.Clue, c.Cells, c.Narrow)
	}
	for _, s := range g.Sets {
		if s.Clue.Kind != variant.Quadruple {
			g.facts = append(g.facts, g.newSet(s))
		}
	}
	for _, s := range g.Sums {
		if s.Clue.Kind != variant.Killer {
			g.facts = append(g.facts, g.newSum(s))
		}
	}
}

func (f *Fact) isLine() bool {
	return f.Form == AsWhole && (f.Clue.Kind == variant.Thermo || f.Clue.Kind == variant.Whispers)
}

func (g *Grader) newSet(s variant.Set) *Fact {
	f := &Fact{Form: AsSet, Clue: s.Clue, Cells: s.Cells, grader: g, sets: s.Options}
	f.narrow = func(marks *engine.PencilMarks) bool {
		free := f.free(marks)
		sets, _ := f.wanted(marks, free)
		return fill(marks, free, sets)
	}
	return f
}

func (g *Grader) related(p *variant.Pair) func(*engine.PencilMarks) bool {
	return func(marks *engine.PencilMarks) bool {
		var partners engine.Digits
		for d := range marks[p.A].All() {
			with := g.partners(p, p.A, d) & marks[p.B]
			if partners |= with; with == 0 {
				marks[p.A] &^= d.Set()
			}
		}
		marks[p.B] = partners
		return true
	}
}

// partners returns the digits that a pair leaves its other cell.
func (g *Grader) partners(p *variant.Pair, c engine.Cell, d engine.Digit) engine.Digits {
	with := p.WithA[d]
	if c == p.B {
		with = p.WithB[d]
	}
	if g.Peers[p.A].Has(p.B) {
		return with &^ d.Set()
	}
	return with
}

func rising(line []engine.Cell) func(*engine.PencilMarks) bool {
	return func(marks *engine.PencilMarks) bool {
		for i := 1; i < len(line); i++ {
			below := marks[line[i-1]]
			marks[line[i]] &^= below ^ (below - 1)
		}
		for i := len(line) - 1; i > 0; i-- {
			marks[line[i-1]] &= (1<<bits.Len16(uint16(marks[line[i]])) - 1) >> 1
		}
		return true
	}
}

// LowsAndHighs returns the digits on either side of the middle of a size.
func LowsAndHighs(size int) (lows, highs engine.Digits) {
	lows = 1<<(size/2) - 1
	return lows, lows << (size - size/2)
}

func alternating(line []engine.Cell, size int) func(*engine.PencilMarks) bool {
	var sides [2]engine.Digits
	sides[0], sides[1] = LowsAndHighs(size)
	return func(marks *engine.PencilMarks) bool {
		var kept [2]engine.Digits
		for first := range sides {
			fits := true
			for i, c := range line {
				fits = fits && marks[c]&sides[(first+i)%2] != 0
			}
			if fits {
				kept[0], kept[1] = kept[0]|sides[first], kept[1]|sides[1-first]
			}
		}
		for i, c := range line {
			marks[c] &= kept[i%2]
		}
		return true
	}
}

func (g *Grader) containing(cells engine.Cells, digits []int) func(*engine.PencilMarks) bool {
	return func(marks *engine.PencilMarks) bool {
		return g.exhaust(marks, cells, func(tried *engine.Grid) bool {
			var spare [engine.ClassicSize + 1]int
			for c := range cells.All() {
				spare[tried[c]]++
			}
			for _, d := range digits {
				if spare[d]--; spare[d] < 0 {
					return false
				}
			}
			return true
		})
	}
}

// exhaust tries every way to fill a few cells, and keeps the candidates of those that are accepted.
func (g *Grader) exhaust(marks *engine.PencilMarks, cells engine.Cells, accept func(*engine.Grid) bool) (found bool) {
	var kept engine.PencilMarks
	var try func(left engine.Cells) bool
	try = func(left engine.Cells) (fits bool) {
		if left.Empty() {
			return accept(&g.tried)
		}
		c := left.First()
		digits := marks[c]
		for peer := range cells.AndNot(left).And(g.Peers[c]).All() {
			digits &^= g.tried[peer].Set()
		}
		for ; digits != 0; digits &= digits - 1 {
			if g.tried[c] = digits.First(); try(left.Without(c)) {
				kept[c], fits = kept[c]|digits.First().Set(), true
			}
		}
		return fits
	}
	found = try(cells)
	for c := range cells.All() {
		marks[c] = kept[c]
	}
	return found
}
