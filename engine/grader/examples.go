package grader

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Examples returns the steps of a puzzle's route that can teach a technique. A classic one must turn on what the variant adds,
// and a single must need no marks. A trial is shown where the route first takes a hard step. The errors are those of Route.
func (g *Grader) Examples(ctx context.Context, p engine.Puzzle, id technique.ID) ([]*Step, error) {
	steps, err := g.Route(ctx, p, nil, Plan{})
	if at := slices.IndexFunc(steps, func(s *Step) bool { return s.Level >= engine.Hard }); at >= 0 && id == technique.Trial {
		p.Givens = steps[at].Grid
		b := g.begin(ctx, &p, &steps[at].Marks)
		steps = g.show(*b, []*Step{g.lastResort(b, 0)})
	}
	return slices.DeleteFunc(steps, func(s *Step) bool { return s.Technique != id || !id.Variant() && !g.turnsOnVariant(s) }), err
}

// fewestOpen is how many cells a house must have open for its hidden single to need any thought.
const fewestOpen = 3

func (g *Grader) turnsOnVariant(s *Step) bool {
	switch e := s.Evidence.(type) {
	case HiddenSingle:
		others := e.House.Cells.AndNot(s.Grid.Filled()).Without(s.Place.Cell)
		unseen, beyondHouses := others, others
		for c := range s.Grid.Filled().All() {
			if s.Grid[c] == s.Place.Digit {
				unseen, beyondHouses = unseen.AndNot(g.Peers[c]), beyondHouses.AndNot(g.housesOf(c))
			}
		}
		return others.Count() >= fewestOpen-1 && unseen.Empty() && (g.isNovel(e.House) || !beyondHouses.Empty())
	case Locked:
		beyondHouses := slices.ContainsFunc(slices.Collect(e.Cells.All()), func(c engine.Cell) bool { return !s.Remove.Cells().AndNot(g.housesOf(c)).Empty() })
		return g.isNovel(e.House) || beyondHouses
	}
	return false
}

// isNovel reports whether a group is what sets the variant apart. With no other rule, that is the boxes of a small grid.
func (g *Grader) isNovel(group variant.Group) bool {
	return !isLine(group) && (group.Clue.Kind != variant.Box || len(g.Clues) == 0)
}

// housesOf returns a cell's row, column and region.
func (g *Grader) housesOf(c engine.Cell) (cells engine.Cells) {
	for _, h := range g.Houses {
		if h.Cells.Has(c) {
			cells = cells.Or(h.Cells)
		}
	}
	return cells
}

// TechniqueOf returns what a clue shows by itself, or 0 if it only makes cells differ.
func TechniqueOf(c *variant.Clue) technique.ID { return techniques[c.Kind] }
