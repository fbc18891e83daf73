package generator

import (
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/lanes"
)

// digger makes puzzles with one solution, and knows nothing of ratings.
type digger struct {
	random *rand.Rand
	solver *lanes.Solver
}

func newDigger(seed uint64) digger {
	random := rand.New(rand.NewPCG(seed, 0))
	return digger{random, lanes.NewSolver(random.Uint64() | 1)}
}

// fill returns a random solved grid, all of it given.
func (d *digger) fill() engine.Puzzle {
	// The boxes on the diagonal share no line, so any three fillings go together.
	var g engine.Grid
	for box := engine.FirstBox; box < engine.FirstRow; box += 4 {
		for i, digit := range d.random.Perm(9) {
			g[box.Cell(i)] = engine.Digit(digit + 1)
		}
	}
	g = d.anySolution(&g)
	return engine.Puzzle{Givens: g, Solution: g}
}

func (d *digger) anySolution(g *engine.Grid) engine.Grid {
	start := lanes.NodeOf(g)
	return d.solver.Solve(&start, 1).Solutions[0].Grid()
}

// shuffledOrbits returns one cell of each orbit among the cells, in random order.
func (d *digger) shuffledOrbits(cells engine.Cells, symmetry Symmetry) []engine.Cell {
	order := make([]engine.Cell, 0, engine.CellCount)
	for ; !cells.Empty(); cells = cells.AndNot(symmetry.orbit(cells.First())) {
		order = append(order, cells.First())
	}
	d.random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

// keeping returns the solution's digits in the given cells.
func keeping(solution *engine.Grid, givens engine.Cells) (g engine.Grid) {
	for c := range givens.All() {
		g[c] = solution[c]
	}
	return g
}

// removal is a test of whether the givens of an orbit can go.
type removal struct {
	orbit engine.Cells
	// kept are the givens that the test assumed. If it found another solution, rival is
	// where that differs: an unavoidable set, in which the puzzle must keep a given.
	kept, rival engine.Cells
}

const (
	testsAtOnce = 8
	// Above this many givens a removal usually succeeds, so the next test does not wait to hear.
	optimisticAbove = 30
)

// dig takes givens out in random order, down to fewest at most, and keeps each one whose removal allows a second solution.
func (d *digger) dig(p engine.Puzzle, symmetry Symmetry, fewest int) engine.Puzzle {
	givens := p.Givens.Filled()
	for pending := d.shuffledOrbits(givens, symmetry); len(pending) > 0 && givens.Count() > fewest; {
		var buffer [testsAtOnce]removal
		tests := buffer[:min(testsAtOnce, len(pending))]
		hoped := givens
		for i := range tests {
			orbit := symmetry.orbit(pending[i])
			if tests[i] = (removal{orbit: orbit, kept: hoped.AndNot(orbit)}); hoped.Count() > optimisticAbove {
				hoped = tests[i].kept
			}
		}
		d.test(&p.Solution, tests)
		// An answer stands if the givens that it relied on still do. The first always stands.
		unsettled := len(tests)
		for _, t := range tests {
			switch rest := givens.AndNot(t.orbit); {
			case rest.Count() < fewest:
			case t.rival.Empty() && t.kept.AndNot(rest).Empty():
				givens = rest
			case t.rival.Empty() || !t.rival.And(rest).Empty():
				unsettled--
				pending[unsettled] = t.orbit.First()
			}
		}
		pending = pending[unsettled:]
	}
	return engine.Puzzle{Givens: keeping(&p.Solution, givens), Solution: p.Solution}
}

func (d *digger) test(solution *engine.Grid, tests []removal) {
	solved, started := lanes.NodeOf(solution), 0
	d.solver.Run(func(job *lanes.Job) bool {
		if started == len(tests) {
			return false
		}
		t := &tests[started]
		g := keeping(solution, t.kept)
		job.Start, job.Limit, job.Tag = lanes.NodeOf(&g), 2, started
		if c := t.orbit.First(); t.orbit.Count() == 1 {
			// Ruling out the known digit saves finding the known solution.
			job.Start.Allow(c, engine.AllDigits&^solution[c].Set())
			job.Limit = 1
		}
		started++
		return true
	}, func(job *lanes.Job) {
		if job.Count < job.Limit {
			return
		}
		other := &job.Solutions[0]
		if *other == solved {
			other = &job.Solutions[1]
		}
		tests[job.Tag].rival = other.Differences(&solved)
	})
}

// minimal reports whether every given is needed.
func (d *digger) minimal(p engine.Puzzle) bool { return d.dig(p, NoSymmetry, 0) == p }
