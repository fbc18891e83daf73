package notation

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
)

func pasteOfGame(g *format.Game) Paste {
	p := Paste{Rules: g.Rules, About: g.About, Grid: g.Position(), Solution: g.Solution}
	p.Entries = p.Grid.Filled().AndNot(g.Givens.Filled())
	p.Lone = g.Lone.And(p.Grid.Filled())
	marks := g.Marks
	for c := range p.Grid.Filled().All() {
		marks[c] = 0
	}
	if marks != (engine.PencilMarks{}) {
		p.Marks = &marks
	}
	return p
}

// played returns the paste after some moves.
func (p Paste) played(moves []format.Move) Paste {
	if len(moves) == 0 || !p.Rules.Classic() {
		return p
	}
	g := format.Game{Givens: p.Givens(), Entries: p.Grid, Lone: p.Lone}
	if p.Marks != nil {
		g.Marks = *p.Marks
	}
	g.Play(moves)
	return pasteOfGame(&g)
}

// followedBy returns the game that goes on from p to a later grid, if that one extends it.
// Example: Simple Sudoku's copy, which is the givens, the position and the pencil marks.
func (p Paste) followedBy(later Paste) (Paste, bool) {
	placed := p.Grid.Filled()
	if !p.Rules.Classic() || !later.Rules.Classic() || !extends(&later.Grid, &p.Grid) || later.Grid != p.Grid && placed.Count() < format.FewestGivens {
		return p, false
	}
	if later.Marks == nil && later.Grid == p.Grid {
		later.Marks = p.Marks
	}
	g := format.Game{Givens: p.Givens(), Entries: later.Grid, Lone: later.Lone.AndNot(placed.AndNot(p.Lone))}
	if later.Marks == nil {
		return pasteOfGame(&g), true
	}
	g.Marks = *later.Marks
	// A lone digit among marks may be a last candidate. It is one if the position was
	// given without it, or if it has not been struck from its peers.
	for c := range later.Grid.Filled().AndNot(placed).AndNot(later.Entries).All() {
		if digit := later.Grid[c]; !p.Entries.Empty() || isMarkedIn(later.Marks, c.Peers(), digit) {
			g.Entries[c], g.Marks[c] = engine.Blank, digit.Set()
		}
	}
	return pasteOfGame(&g), true
}

func isMarkedIn(marks *engine.PencilMarks, cells engine.Cells, d engine.Digit) bool {
	for c := range cells.All() {
		if marks[c].Has(d) {
			return true
		}
	}
	return false
}

// distinct makes one game of a puzzle, its repeats, its later positions and its solution.
// Example: "8.54…,8954…", a record of puzzle and solution.
func distinct(finds []find) []Paste {
	var pastes []Paste
	// A variant comes first, so that it takes in the bare cells that stand beside it.
	slices.SortStableFunc(finds, func(a, b find) int { return len(b.Rules.String()) - len(a.Rules.String()) })
next:
	for _, f := range finds {
		for i, p := range pastes {
			if !p.Rules.Classic() {
				if p.isRepeatedBy(f.Paste) {
					continue next
				}
				continue
			}
			if completes(&f.Grid, new(p.Givens())) {
				continue next
			}
			game, ok := p.followedBy(f.Paste)
			if completes(&p.Grid, new(f.Givens())) {
				game, ok = f.Paste, true
			}
			if ok {
				pastes[i] = game
				continue next
			}
		}
		pastes = append(pastes, f.Paste)
	}
	return pastes
}

// isRepeatedBy reports whether another paste is the same variant, or only its cells or its solution.
// Example: a record of "puzzle", "solution" and "link".
func (p Paste) isRepeatedBy(other Paste) bool {
	same := other.Grid == p.Grid || other.Grid == p.Givens()
	return other.Rules == p.Rules && same || other.Rules.Classic() && (same || completes(&other.Grid, new(p.Givens())))
}

func isFull(g *engine.Grid) bool { return !slices.Contains(g[:], engine.Blank) }

func completes(solution, puzzle *engine.Grid) bool {
	return isFull(solution) && extends(solution, puzzle)
}

func extends(later, earlier *engine.Grid) bool {
	for c, d := range earlier {
		if d != engine.Blank && d != later[c] {
			return false
		}
	}
	return true
}
