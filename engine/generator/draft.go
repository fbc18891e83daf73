package generator

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/variant"
	variantsearch "github.com/sudokubot/sudokubot/engine/variant/search"
)

// givenCounts has the range of givens for each kind, from easy up. Easy ones keep more than they need, so that there is always a way on.
var givenCounts = [kindLimit][engine.Expert]span{
	Killer:    {{6, 12}, {0, 0}, {0, 0}, {0, 0}},
	Thermo:    {{14, 18}, {0, 12}, {0, 10}, {0, 10}},
	Arrow:     {{14, 18}, {0, 12}, {0, 10}, {0, 10}},
	Kropki:    {{8, 12}, {0, 6}, {0, 4}, {0, 4}},
	Whispers:  {{14, 18}, {0, 12}, {0, 10}, {0, 10}},
	Renban:    {{14, 18}, {0, 12}, {0, 10}, {0, 10}},
	Diagonals: {{28, 32}, {0, 26}, {0, 25}, {0, 25}},
	Jigsaw:    {{28, 32}, {0, 26}, {0, 25}, {0, 25}},
	Knight:    {{24, 28}, {0, 22}, {0, 20}, {0, 20}},

	Mini:             {{14, 16}, {0, 12}, {0, 12}},
	Mini | Killer:    {{4, 6}, {0, 0}, {0, 0}},
	Mini | Thermo:    {{6, 8}, {0, 4}, {0, 4}},
	Mini | Arrow:     {{6, 8}, {0, 4}, {0, 4}},
	Mini | Kropki:    {{5, 7}, {0, 3}, {0, 2}},
	Mini | Whispers:  {{6, 8}, {0, 5}, {0, 4}},
	Mini | Renban:    {{6, 8}, {0, 5}, {0, 4}},
	Mini | Diagonals: {{10, 12}, {0, 8}, {0, 8}},
	Mini | Jigsaw:    {{12, 14}, {0, 10}, {0, 10}},
	Mini | Knight:    {{10, 12}, {0, 8}, {0, 8}},
}

func (s *setter) givens() span { return givenCounts[s.kind][s.level-engine.Easy] }

func (s *setter) fewestGivens() int {
	if s.level > engine.Easy {
		return 0
	}
	return s.within(s.givens())
}

// draft is a variant in the making. That the grader finishes it proves that it has one solution.
type draft struct {
	*setter
	Rated
	grader *grader.Grader
	// solver is there at the levels where it rejects a draft sooner than the grader gives up.
	solver *variantsearch.Solver
	// marked has the cells that clues are drawn on, where a given would spoil the clue.
	marked engine.Cells
}

func (s *setter) draftOf(p engine.Puzzle) (draft, bool) {
	m, err := variant.Compile(p.Rules)
	if err != nil {
		return draft{}, false
	}
	d := draft{setter: s, Rated: Rated{Puzzle: p}, grader: grader.New(m)}
	if s.level >= engine.Hard {
		d.solver = variantsearch.New(m)
	}
	for _, c := range m.Clues {
		if c.Kind != variant.Diagonal {
			d.marked = d.marked.Or(c.Area())
		}
	}
	return d, true
}

// regrade reports whether steps of the level asked for finish the draft.
func (d *draft) regrade() bool {
	if d.solver != nil {
		const guesses = 30
		// Running out of guesses leaves the question to the grader.
		if found, _ := d.solver.Search(d.ctx, d.Givens, variantsearch.Options{Limit: 2, Guesses: guesses}); found.Count > 1 {
			d.Grade = grader.Result{}
			return false
		}
	}
	var err error
	d.Grade, err = d.grader.Rate(d.ctx, d.Puzzle, d.level)
	return err == nil && d.Grade.Finished
}

// tryClues changes the draft's clues, if the level asked for still finishes it.
func (d *draft) tryClues(clues []engine.Constraint) bool {
	rules, err := engine.NewRules(d.size, nil, clues...)
	if err != nil {
		return false
	}
	changed, ok := d.draftOf(engine.Puzzle{Rules: rules, Givens: d.Givens, Solution: d.Solution})
	if ok = ok && changed.regrade(); ok {
		*d = changed
	}
	return ok
}

// orbit returns the cells that are given together. Where nothing is drawn, it is the givens that make a pattern,
// but the few grids of a mini with knights have too few hard puzzles in one.
func (d *draft) orbit(c engine.Cell) engine.Cells {
	if d.marked.Empty() && (d.kind != Mini|Knight || d.level < engine.Hard) {
		return engine.CellsOf(c, HalfTurn.imageIn(d.size, c))
	}
	return engine.CellsOf(c)
}

// giveOneOf gives one of some cells, away from the clues if it can.
func (d *draft) giveOneOf(cells engine.Cells) {
	if free := cells.AndNot(d.marked); !free.Empty() {
		cells = free
	}
	d.Givens = keeping(&d.Solution, d.Givens.Filled().Or(d.orbit(d.anyOf(cells))))
}

// addGivens gives a cell wherever easy steps get stuck. They are the quickest to try, and removeGivens undoes the excess.
func (d *draft) addGivens(fewest int) {
	for open := d.cells; !open.Empty() && pace.Yield(d.ctx) == nil; {
		d.giveOneOf(open)
		sofar := d.Puzzle
		sofar.Givens = keeping(&d.Solution, d.Givens.Filled().Or(d.cells.AndNot(open)))
		reached, err := d.grader.Rate(d.ctx, sofar, engine.Easy)
		if err != nil {
			return
		}
		open = open.AndNot(reached.Grid.Filled())
	}
	for d.Givens.Filled().Count() < fewest {
		d.giveOneOf(d.cells.AndNot(d.Givens.Filled()))
	}
	d.regrade()
}

// removeGivens takes out each given that the level can do without, those on clues first.
func (d *draft) removeGivens(fewest int) {
	untried := d.Givens.Filled()
	onClues := shuffled(d.random, slices.Collect(untried.And(d.marked).All()))
	for _, c := range append(onClues, shuffled(d.random, slices.Collect(untried.AndNot(d.marked).All()))...) {
		rest := d.Givens.Filled().AndNot(d.orbit(c))
		if !untried.Has(c) || rest.Count() < fewest {
			continue
		}
		untried = untried.AndNot(d.orbit(c))
		barer := *d
		if barer.Givens = keeping(&d.Solution, rest); barer.regrade() {
			*d = barer
		}
	}
}
