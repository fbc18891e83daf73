// Package plain is the simple solver. It shares no code with the fast one, so that each checks
// the other. It treats the grid as an exact cover: 324 demands (a cell needs a digit, a house
// needs each digit), each met by one of nine choices.
package plain

import "github.com/sudokubot/sudokubot/engine"

const (
	demandCount = engine.CellCount + engine.HouseCount*9
	choiceCount = engine.CellCount * 9
)

var demandsOf, choicesOf = func() (demands [choiceCount][4]uint16, choices [demandCount][9]uint16) {
	var filled [demandCount]int
	for choice := range uint16(choiceCount) {
		demands[choice][0] = choice / 9
		for i, h := range engine.Cell(choice / 9).Houses() {
			demands[choice][1+i] = engine.CellCount + uint16(h)*9 + choice%9
		}
		for _, demand := range demands[choice] {
			choices[demand][filled[demand]] = choice
			filled[demand]++
		}
	}
	return demands, choices
}()

type cover struct {
	grid     engine.Grid
	ruledOut [choiceCount]bool
	met      [demandCount]bool
	// lost counts the choices of each demand that are ruled out.
	lost [demandCount]uint8
}

func (c *cover) take(choice uint16) {
	c.grid[choice/9] = engine.Digit(choice%9 + 1)
	for _, demand := range demandsOf[choice] {
		c.met[demand] = true
		for _, rival := range &choicesOf[demand] {
			c.ruleOut(rival)
		}
	}
}

func (c *cover) ruleOut(choice uint16) {
	if !c.ruledOut[choice] {
		c.ruledOut[choice] = true
		for _, demand := range demandsOf[choice] {
			c.lost[demand]++
		}
	}
}

// Tally is how many solutions were found, and the first two.
type Tally struct {
	Count     int
	Solutions [2]engine.Grid
}

type search struct {
	Tally
	limit int
	// failures steers the search to the demands that keep failing. Without it, a sparse
	// grid with one hopeless corner is refuted again under every filling of the rest.
	failures [demandCount]int
}

// Solve finds up to limit solutions of g.
func Solve(g *engine.Grid, limit int) Tally {
	var allowed [engine.CellCount]engine.Digits
	for c, d := range g {
		if allowed[c] = engine.AllDigits; d != engine.Blank {
			allowed[c] = d.Set()
		}
	}
	return SolveAmong(&allowed, limit)
}

// SolveAmong finds up to limit solutions in which each cell holds a digit that it is allowed.
func SolveAmong(allowed *[engine.CellCount]engine.Digits, limit int) Tally {
	var start cover
	for c, digits := range allowed {
		for d := range (engine.AllDigits &^ digits).All() {
			start.ruleOut(uint16(c)*9 + uint16(d) - 1)
		}
	}
	s := search{limit: limit}
	s.explore(&start)
	return s.Tally
}

func (s *search) explore(c *cover) {
	demand, solvable := s.takeForced(c)
	if !solvable {
		return
	}
	if demand < 0 {
		if s.Count < len(s.Solutions) {
			s.Solutions[s.Count] = c.grid
		}
		s.Count++
		return
	}
	for _, choice := range &choicesOf[demand] {
		if !c.ruledOut[choice] && s.Count < s.limit {
			next := *c
			next.take(choice)
			s.explore(&next)
		}
	}
}

// takeForced meets every demand that has one choice left. It returns the
// demand to branch on, or -1 if all are met.
func (s *search) takeForced(c *cover) (best int, solvable bool) {
	for progress := true; progress; {
		best, progress = -1, false
		for demand := range demandCount {
			switch left := 9 - int(c.lost[demand]); {
			case c.met[demand]:
			case left == 0:
				s.failures[demand]++
				return 0, false
			case left == 1:
				progress = true
				for _, choice := range &choicesOf[demand] {
					if !c.ruledOut[choice] {
						c.take(choice)
					}
				}
			case best < 0 || left*(1+s.failures[best]) < (9-int(c.lost[best]))*(1+s.failures[demand]):
				best = demand
			}
		}
	}
	return best, true
}
