package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// homes has the sort of puzzle that is likeliest to call for each technique of a kind that is made here.
var homes = map[technique.ID]Request{
	technique.CageCombination:  {Kind: Killer, Level: engine.Easy},
	technique.ThermoBounds:     {Kind: Thermo, Level: engine.Easy},
	technique.ArrowBounds:      {Kind: Arrow, Level: engine.Easy},
	technique.DotPair:          {Kind: Kropki, Level: engine.Easy},
	technique.HighsAndLows:     {Kind: Whispers, Level: engine.Easy},
	technique.RenbanRun:        {Kind: Renban, Level: engine.Easy},
	technique.RuleOf45:         {Kind: Killer, Level: engine.Medium},
	technique.RequiredDigit:    {Kind: Killer, Level: engine.Medium},
	technique.SharedPartner:    {Kind: Mini | Kropki, Level: engine.Medium},
	technique.Leftovers:        {Kind: Jigsaw, Level: engine.Hard},
	technique.InniesAndOuties:  {Kind: Killer, Level: engine.Hard},
	technique.CombinationClash: {Kind: Mini | Killer, Level: engine.Hard},
	technique.CommonEffect:     {Kind: Mini | Arrow, Level: engine.Hard},
	technique.Trial:            {Kind: Mini | Thermo, Level: engine.Hard},
}

// sketches propose a clue, true or not, for the techniques of the other rules. A line is clear of those laid so far.
var sketches = map[technique.ID]func(s *setter, line []engine.Cell, solution *engine.Grid) engine.Constraint{
	technique.MarkedCell:     markedCell(variant.OddEven),
	technique.HigherOrLower:  markedCell(variant.MinMax),
	technique.TwinCells:      wholeLine(variant.Palindrome),
	technique.BetweenBounds:  wholeLine(variant.Between),
	technique.EqualSums:      wholeLine(variant.RegionSum),
	technique.Nonconsecutive: nil,
	technique.XVPair: func(s *setter, line []engine.Cell, _ *engine.Grid) engine.Constraint {
		one := engine.CellsOf(line[0])
		return engine.Constraint{Kind: variant.XV, Cells: one.With(s.anyOf(s.beside(one))), Values: []int{variant.V * s.within(span{1, 2})}}
	},
	technique.QuadrupleDigits: func(s *setter, line []engine.Cell, solution *engine.Grid) engine.Constraint {
		top, columns := min(line[0].Row(), s.size-2), min(line[0].Column(), s.size-2)
		square := engine.Cells{}.WithRow(top, 0b11<<columns).WithRow(top+1, 0b11<<columns)
		digits := digitsOn(solution, shuffled(s.random, slices.Collect(square.All())))
		return engine.Constraint{Kind: variant.Quadruple, Cells: square, Values: slices.Sorted(slices.Values(digits[:s.within(span{3, 4})]))}
	},
	technique.DiagonalSum: func(s *setter, _ []engine.Cell, solution *engine.Grid) engine.Constraint {
		// It cuts off a corner, from the top or the bottom.
		top, left, length := s.random.IntN(2), s.random.IntN(2), s.within(span{2, 4})
		ray := variant.Ray(s.size, (1-top)*(s.size-1), left*(length-1)+(1-left)*(s.size-length), 2*top-1, 1-2*left)
		return engine.Constraint{Kind: variant.LittleKiller, Lines: [][]engine.Cell{ray}, Values: []int{total(digitsOn(solution, ray))}}
	},
	technique.SandwichFilling: func(s *setter, line []engine.Cell, solution *engine.Grid) engine.Constraint {
		row := variant.Ray(s.size, line[0].Row(), 0, 0, 1)
		digits := digitsOn(solution, row)
		low, high := slices.Index(digits, 1), slices.Index(digits, s.size)
		return engine.Constraint{Kind: variant.Sandwich, Lines: [][]engine.Cell{row}, Values: []int{total(digits[min(low, high)+1 : max(low, high)])}}
	},
}

func markedCell(kind string) func(*setter, []engine.Cell, *engine.Grid) engine.Constraint {
	return func(s *setter, line []engine.Cell, _ *engine.Grid) engine.Constraint {
		return engine.Constraint{Kind: kind, Cells: engine.CellsOf(line[0]), Values: []int{s.random.IntN(2)}}
	}
}

func wholeLine(kind string) func(*setter, []engine.Cell, *engine.Grid) engine.Constraint {
	return func(_ *setter, line []engine.Cell, _ *engine.Grid) engine.Constraint {
		return engine.Constraint{Kind: kind, Lines: [][]engine.Cell{line}}
	}
}

func digitsOn(solution *engine.Grid, cells []engine.Cell) (digits []int) {
	for _, c := range cells {
		digits = append(digits, int(solution[c]))
	}
	return digits
}

func total(digits []int) (sum int) {
	for _, d := range digits {
		sum += d
	}
	return sum
}

// A sketched puzzle has up to so many clues, out of so many proposed.
const sketchedClues, sketchTries = 6, 150

// Showcase makes a variant that is likely to call for one of technique.OfVariants. A rule that is no Kind gets a 6×6.
// The same seed gives the same puzzle. The error is an *Error.
func Showcase(ctx context.Context, seed uint64, id technique.ID) (Rated, error) {
	if home, made := homes[id]; made {
		return Generate(ctx, seed, home)
	}
	if _, sketched := sketches[id]; !sketched {
		return Rated{}, refuse("order.no-such-technique")
	}
	plain, err := engine.NewRules(miniSize, nil)
	if err != nil {
		return Rated{}, err
	}
	s := &setter{ctx, rand.New(rand.NewPCG(seed, 0)), Mini, engine.Medium, miniSize, plain.Cells(), plain}
	for pace.Yield(ctx) == nil {
		if layout, ok := s.sketch(id); ok {
			d, _ := s.draftOf(layout) // each clue has been compiled
			d.addGivens(0)
			if d.removeGivens(0); d.Grade.Finished && ctx.Err() == nil {
				return d.Rated, nil
			}
		}
	}
	return Rated{}, outOfTime(ctx, Request{})
}

// sketch keeps the proposals that are true of a random grid, and neither touch nor cross.
func (s *setter) sketch(id technique.ID) (engine.Puzzle, bool) {
	if id == technique.Nonconsecutive {
		return s.solved(nil, engine.Constraint{Kind: variant.Nonconsecutive})
	}
	p, ok := s.drawnOnGrid(func(solution *engine.Grid) (clues []engine.Constraint) {
		var used engine.Cells
		for try := 0; try < sketchTries && len(clues) < sketchedClues; try++ {
			line := s.walk(used, s.within(span{3, 5}))
			if len(line) < 3 {
				continue
			}
			clue := sketches[id](s, line, solution)
			parts := slices.AppendSeq(slices.Clip(clue.Lines), slices.Chunk(slices.Collect(clue.Cells.All()), 1))
			if taken, fits := laid(parts, used); fits && s.isTelling(clue, solution) {
				clues, used = append(clues, clue), used.Or(taken)
			}
		}
		return clues
	})
	return p, ok && p.Rules != s.plain
}

// isTelling reports whether a clue is true of a solution, and says something.
func (s *setter) isTelling(clue engine.Constraint, solution *engine.Grid) bool {
	rules, err := engine.NewRules(s.size, nil, clue)
	if err != nil {
		return false
	}
	m, err := variant.Compile(rules)
	return err == nil && m.Clashes(*solution) == nil && (clue.Kind != variant.RegionSum || len(m.Sums) > 0)
}
