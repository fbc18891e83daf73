package grader

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// mostLeftovers is how many cells may stick out of some lines for a person to compare them.
const mostLeftovers = 4

// findLeftovers matches each run of lines with the irregular regions that lie mostly in it.
func (g *Grader) findLeftovers() (all []Leftovers) {
	if g.houses[0].Clue.Kind != variant.Jigsaw {
		return nil
	}
	for _, lines := range g.areas(g.Size - 1) {
		var regions area
		for _, h := range g.houses {
			if isRegion(h) && 2*h.Cells.And(lines.cells).Count() > g.Size {
				regions = regions.with(h)
			}
		}
		inside, outside := lines.cells.AndNot(regions.cells), regions.cells.AndNot(lines.cells)
		if isLine(lines.houses[0]) && len(regions.houses) == len(lines.houses) && !inside.Empty() && inside.Count() <= mostLeftovers {
			all = append(all, Leftovers{lines.houses, regions.houses, inside, outside})
		}
	}
	return all
}

// leftover finds a digit that one side of some leftovers cannot have, and takes it from the other.
func (g *Grader) leftover(b *board) *Step {
	for _, l := range g.leftovers {
		for _, sides := range [2][2]engine.Cells{{l.Inside, l.Outside}, {l.Outside, l.Inside}} {
			if lacking := b.digitsIn(sides[1].And(b.open)) &^ b.digitsIn(sides[0]); lacking != 0 {
				s := &Step{Technique: technique.Leftovers, Evidence: l}
				s.targets.AddAll(sides[1], lacking)
				if s.restOn(b, sides[0], lacking); g.allows(b, s) {
					return s
				}
			}
		}
	}
	return nil
}
