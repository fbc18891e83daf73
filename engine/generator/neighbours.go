package generator

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/lanes"
)

// drop returns the givens without a few random orbits.
func (d *digger) drop(g engine.Grid, symmetry Symmetry, orbits int) engine.Grid {
	for _, c := range d.shuffledOrbits(g.Filled(), symmetry)[:orbits] {
		for member := range symmetry.orbit(c).All() {
			g[member] = engine.Blank
		}
	}
	return g
}

// completions returns every puzzle that one more given makes of g.
func (d *digger) completions(g *engine.Grid) (puzzles []engine.Puzzle) {
	start, candidates := lanes.NodeOf(g), g.Candidates()
	// A candidate that lies in two known solutions needs no test.
	var once, twice lanes.Node
	known := make([]uint64, 0, 512)
	cell := engine.Cell(0)
	d.solver.Run(func(job *lanes.Job) bool {
		// Going round the cells spreads the known solutions sooner than emptying one cell at a time.
		for range engine.CellCount {
			cell = (cell + 31) % engine.CellCount
			if candidates[cell] &^= twice.Digits(cell); candidates[cell] != 0 {
				digit := candidates[cell].First()
				candidates[cell] &^= digit.Set()
				job.Start, job.Limit, job.Tag = start, 2, int(cell)
				job.Start.Allow(cell, digit.Set())
				return true
			}
		}
		return false
	}, func(job *lanes.Job) {
		for i := range job.Count {
			if hash := job.Solutions[i].Hash(); !slices.Contains(known, hash) {
				known = append(known, hash)
				job.Solutions[i].Tally(&once, &twice)
			}
		}
		if job.Count == 1 {
			p := engine.Puzzle{Givens: *g, Solution: job.Solutions[0].Grid()}
			p.Givens[job.Tag] = p.Solution[job.Tag]
			puzzles = append(puzzles, p)
		}
	})
	return puzzles
}

// refill picks one of g's solutions at random, and adds its digits until no other is left.
func (d *digger) refill(g engine.Grid, symmetry Symmetry) engine.Puzzle {
	solution := d.anySolution(&g)
	solved := lanes.NodeOf(&solution)
	for {
		start := lanes.NodeOf(&g)
		found := d.solver.Solve(&start, 2)
		if found.Count == 1 {
			return engine.Puzzle{Givens: g, Solution: solution}
		}
		rivals := found.Solutions[0].Differences(&solved).Or(found.Solutions[1].Differences(&solved))
		for c := range symmetry.orbit(d.shuffledOrbits(rivals, NoSymmetry)[0]).All() {
			g[c] = solution[c]
		}
	}
}
