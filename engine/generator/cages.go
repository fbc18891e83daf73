package generator

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// cageSizes has the sizes to draw from, by level. Larger cages have more combinations.
var cageSizes = [...][]int{
	engine.Easy:   {2, 2, 2, 3},
	engine.Medium: {2, 2, 2, 3, 3, 4},
	engine.Hard:   {2, 2, 3, 3, 3, 4},
	engine.Expert: {2, 2, 3, 3, 3, 4},
}

// largestCage is by the size of the grid.
var largestCage = [...]int{miniSize: 5, engine.ClassicSize: 6}

// cages covers a solution with cages of two cells or more, which look the same after a half turn. It returns none if it cannot.
func (s *setter) cages(solution *engine.Grid) (clues []engine.Constraint) {
	const tries = 20
	for try := 0; try < tries && clues == nil; try++ {
		for _, cells := range s.partition(solution) {
			clues = append(clues, cageOf(solution, cells))
		}
	}
	return clues
}

func cageOf(solution *engine.Grid, cells engine.Cells) engine.Constraint {
	sum := 0
	for c := range cells.All() {
		sum += int(solution[c])
	}
	return engine.Constraint{Kind: variant.Killer, Cells: cells, Values: []int{sum}}
}

// canCage reports whether some cells and those opposite can be two cages.
func (s *setter) canCage(solution *engine.Grid, cells engine.Cells) bool {
	twin := s.opposite(cells)
	return cells.Count() <= largestCage[s.size] && cells.And(twin).Empty() && allDiffer(solution, cells) && allDiffer(solution, twin)
}

// joinCages grades a killer with no givens, and joins neighbouring cages until it is as hard as was asked.
func (d *draft) joinCages() {
	if !d.regrade() {
		return
	}
	var unions []engine.Cells
	cages := d.Rules.Constraints()
	for i, a := range cages {
		for _, b := range cages[:i] {
			union := a.Cells.Or(b.Cells)
			if !d.beside(a.Cells).And(b.Cells).Empty() && d.canCage(&d.Solution, union) && !slices.Contains(unions, d.opposite(union)) {
				unions = append(unions, union)
			}
		}
	}
	var joined engine.Cells
	for _, union := range shuffled(d.random, unions) {
		if d.Grade.Level == d.level || !union.And(joined).Empty() {
			continue
		}
		both := union.Or(d.opposite(union))
		rest := slices.DeleteFunc(d.Rules.Constraints(), func(c engine.Constraint) bool { return both.Has(c.Cells.First()) })
		if d.tryClues(append(rest, cageOf(&d.Solution, union), cageOf(&d.Solution, d.opposite(union)))) {
			joined = joined.Or(both)
		}
	}
}

// partition returns nil if a cell is left that can join no cage.
func (s *setter) partition(solution *engine.Grid) []engine.Cells {
	sizes := cageSizes[s.level]
	// half has one of each two opposite cages.
	var half, all []engine.Cells
	free := s.cells
	if s.size%2 == 1 {
		centre := engine.CellsOf(engine.CellAt(s.size/2, s.size/2))
		arm := centre.With(s.anyOf(s.beside(centre)))
		all = append(all, arm.Or(s.opposite(arm)))
		free = free.AndNot(all[0])
	}
	for !free.Empty() {
		cage, size := engine.CellsOf(s.mostHemmedIn(free)), sizes[s.random.IntN(len(sizes))]
		for options := s.beside(cage).And(free); cage.Count() < size && !options.Empty(); {
			c := s.anyOf(options)
			if options = options.Without(c); s.canCage(solution, cage.With(c)) {
				cage = cage.With(c)
				options = s.beside(cage).And(free)
			}
		}
		free = free.AndNot(cage).AndNot(s.opposite(cage))
		if cage.Count() > 1 {
			half = append(half, cage)
			continue
		}
		joined := false
		for i, other := range half {
			for _, lone := range []engine.Cells{cage, s.opposite(cage)} {
				if !joined && other.Count() <= slices.Max(sizes) && !s.beside(lone).And(other).Empty() && s.canCage(solution, other.Or(lone)) {
					half[i], joined = other.Or(lone), true
				}
			}
		}
		if !joined {
			return nil
		}
	}
	for _, cage := range half {
		all = append(all, cage, s.opposite(cage))
	}
	return all
}

// mostHemmedIn picks a free cell with the fewest free neighbours, so that few are left alone.
func (s *setter) mostHemmedIn(free engine.Cells) engine.Cell {
	var byNeighbours [5]engine.Cells
	for c := range free.All() {
		n := acrossEdges[c].And(free).Count()
		byNeighbours[n] = byNeighbours[n].With(c)
	}
	return s.anyOf(byNeighbours[slices.IndexFunc(byNeighbours[:], func(cells engine.Cells) bool { return !cells.Empty() })])
}

func allDiffer(solution *engine.Grid, cells engine.Cells) bool {
	var digits engine.Digits
	for c := range cells.All() {
		digits |= solution[c].Set()
	}
	return digits.Count() == cells.Count()
}
