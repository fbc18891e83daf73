package solver

import "github.com/sudokubot/sudokubot/engine"

// The plain solver shares nothing with the fast one, so that each checks the other.
// It treats the grid as an exact cover: 324 demands (a cell needs a digit, a house
// needs each digit), each met by one of nine choices.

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
			if !c.ruledOut[rival] {
				c.ruledOut[rival] = true
				for _, other := range demandsOf[rival] {
					c.lost[other]++
				}
			}
		}
	}
}

type plainSearch struct {
	tally
	// failures steers the search to the demands that keep failing. Without it, a sparse
	// grid with one hopeless corner is refuted again under every filling of the rest.
	failures [demandCount]int
}

func plainSolve(g *engine.Grid, limit int) tally {
	s := plainSearch{tally: tally{limit: limit}}
	var start cover
	for c, d := range g {
		if d == engine.Blank {
			continue
		}
		choice := uint16(c)*9 + uint16(d) - 1
		if start.ruledOut[choice] {
			return s.tally
		}
		start.take(choice)
	}
	s.explore(&start)
	return s.tally
}

func (s *plainSearch) explore(c *cover) {
	demand, solvable := s.takeForced(c)
	if !solvable {
		return
	}
	if demand < 0 {
		s.add(&c.grid)
		return
	}
	for _, choice := range &choicesOf[demand] {
		if !c.ruledOut[choice] && !s.full() {
			next := *c
			next.take(choice)
			s.explore(&next)
		}
	}
}

// takeForced meets every demand that has one choice left. It returns the
// demand to branch on, or -1 if all are met.
func (s *plainSearch) takeForced(c *cover) (best int, solvable bool) {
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
