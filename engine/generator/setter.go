package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
	variantsearch "github.com/sudokubot/sudokubot/engine/variant/search"
)

// setter makes a variant as a person does: it lays out the clues, and then adds the givens that a solver needs.
type setter struct {
	ctx    context.Context
	random *rand.Rand
	kind   Kind
	level  engine.Level
	size   int
	cells  engine.Cells
	// plain has the size and no further rule.
	plain engine.Rules
}

// draftsPerLayout is how many sets of givens are tried on clues that took work to lay out.
const draftsPerLayout = 3

// setVariant makes a puzzle for a completed request of any kind but Classic.
func setVariant(ctx context.Context, seed uint64, r Request) (Rated, error) {
	plain, err := engine.NewRules(r.Kind.Size(), nil)
	if err != nil {
		return Rated{}, err
	}
	s := &setter{ctx, rand.New(rand.NewPCG(seed, uint64(r.Kind))), r.Kind, r.Level, plain.Size(), plain.Cells(), plain}
	for pace.Yield(ctx) == nil {
		// A grade that the deadline cut short may have sent the work another way.
		if made, ok := s.attempt(); ok && ctx.Err() == nil {
			return made, nil
		}
	}
	return Rated{}, &Error{Why: phrase.Of("kind.out-of-time"), Err: ctx.Err()}
}

func (s *setter) attempt() (Rated, bool) {
	layout, ok := s.layOut()
	if !ok {
		return Rated{}, false
	}
	start, ok := s.draftOf(layout)
	if !ok {
		return Rated{}, false
	}
	if s.kind.Rule() == Killer && s.level > engine.Easy {
		start.joinCages()
		return start.Rated, s.accepts(&start)
	}
	for range draftsPerLayout {
		d := start
		fewest := s.fewestGivens()
		d.addGivens(fewest)
		d.removeGivens(fewest)
		if s.kind.Rule() == Kropki {
			d.removeDots()
		}
		if s.accepts(&d) {
			return d.Rated, true
		}
	}
	return Rated{}, false
}

// layOut returns rules with one of their solutions, and no givens. It may fail, by bad luck.
func (s *setter) layOut() (engine.Puzzle, bool) {
	switch s.kind.Rule() {
	case Classic:
		return s.solved(nil)
	case Killer:
		return s.drawnOnGrid(s.cages)
	case Kropki:
		return s.drawnOnGrid(s.dots)
	case Diagonals:
		return s.solved(nil, variant.RisingDiagonal(s.size), variant.FallingDiagonal(s.size))
	case Knight:
		return s.solved(nil, engine.Constraint{Kind: variant.Knight})
	case Jigsaw:
		return s.solved(s.regions())
	}
	return s.lines()
}

// guessesForGrid is the budget for finding a solution. Clues that need more are most likely impossible.
const guessesForGrid = 150

// solved finds a random solution of some rules.
func (s *setter) solved(regions []engine.Cells, clues ...engine.Constraint) (engine.Puzzle, bool) {
	rules, err := engine.NewRules(s.size, regions, clues...)
	if err != nil {
		return engine.Puzzle{}, false
	}
	m, err := variant.Compile(rules)
	if err != nil || pace.Yield(s.ctx) != nil {
		return engine.Puzzle{}, false
	}
	found, err := variantsearch.New(m).Search(s.ctx, engine.Grid{}, variantsearch.Options{Limit: 1, Guesses: guessesForGrid, Random: s.random})
	return engine.Puzzle{Rules: rules, Solution: found.Solutions[0]}, err == nil && found.Count == 1
}

// drawnOnGrid starts from a solution, and reads the clues off it.
func (s *setter) drawnOnGrid(draw func(*engine.Grid) []engine.Constraint) (engine.Puzzle, bool) {
	p, ok := s.solved(nil)
	if !ok {
		return p, false
	}
	rules, err := engine.NewRules(s.size, nil, draw(&p.Solution)...)
	return engine.Puzzle{Rules: rules, Solution: p.Solution}, err == nil
}

func (s *setter) accepts(d *draft) bool {
	givens := d.Givens.Filled()
	idle := func(c *variant.Clue) bool { return !c.Area().Empty() && c.Area().AndNot(givens).Empty() }
	return d.Grade.Finished && d.Grade.Level == s.level && givens.Count() <= s.givens().most &&
		!slices.ContainsFunc(d.grader.Clues, idle) && s.ruleMatters(d.Givens)
}

// ruleMatters reports whether the givens have several solutions without the kind's rule.
func (s *setter) ruleMatters(givens engine.Grid) bool {
	if s.kind == Mini {
		return true
	}
	count, err := variantsearch.Count(s.ctx, s.plain, givens, 2)
	if s.kind.Rule() != Jigsaw || err != nil || count == 1 {
		return err == nil && count > 1
	}
	// A jigsaw's givens need not suit the boxes, so it is judged with no regions too.
	latin, err := engine.NewRules(s.size, variant.Rows(s.size))
	if err == nil {
		count, err = variantsearch.Count(s.ctx, latin, givens, 2)
	}
	return err == nil && count > 1
}

// span is a range of whole numbers.
type span struct{ fewest, most int }

func (s *setter) within(r span) int { return r.fewest + s.random.IntN(r.most-r.fewest+1) }

func shuffled[T any](random *rand.Rand, all []T) []T {
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// anyOf picks one of some cells, of which there must be one.
func (s *setter) anyOf(cells engine.Cells) engine.Cell {
	for range s.random.IntN(cells.Count()) {
		cells = cells.Without(cells.First())
	}
	return cells.First()
}
