package varianttest

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

// Kinds lists every kind that Random can make.
var Kinds = []string{
	variant.Jigsaw, variant.Diagonal, variant.Knight, variant.King, variant.Disjoint, variant.Nonconsecutive, variant.ExtraRegion,
	variant.Killer, variant.LittleKiller, variant.Sandwich, variant.Arrow, variant.Thermo, variant.Kropki, variant.XV,
	variant.Whispers, variant.Renban, variant.Palindrome, variant.Between, variant.RegionSum, variant.Quadruple,
	variant.OddEven, variant.MinMax, variant.Clone, variant.PencilMarks,
}

// Random returns rules of some kinds and one of their solutions, with no givens. Its clues may cross and overlap.
// It returns false if it finds no grid, as for a king in a 4×4.
func Random(random *rand.Rand, size int, kinds ...string) (engine.Puzzle, bool) {
	d := dice{Rand: random, size: size}
	var constraints []engine.Constraint
	for _, kind := range kinds {
		switch kind {
		case variant.Diagonal:
			constraints = append(constraints, []engine.Constraint{variant.RisingDiagonal(size), variant.FallingDiagonal(size)}[:1+d.IntN(2)]...)
		case variant.Knight, variant.King, variant.Disjoint, variant.Nonconsecutive:
			constraints = append(constraints, engine.Constraint{Kind: kind})
		}
	}
	found, _ := search.New(model(size, nil, constraints...)).Search(context.Background(), engine.Grid{}, search.Options{Limit: 1, Guesses: 2000, Random: random})
	if found.Count == 0 {
		return engine.Puzzle{}, false
	}
	d.solution = found.Solutions[0]
	var regions []engine.Cells
	if slices.Contains(kinds, variant.Jigsaw) {
		regions = d.regions()
	}
	for _, kind := range kinds {
		// The plain checker picks the clues that happen to be true.
		for tries, wanted := 0, 2+d.IntN(size); tries < 400 && wanted > 0; tries++ {
			clue, ok := d.clue(kind)
			if !ok {
				break
			}
			if m := model(size, regions, clue); m != nil && m.Clashes(d.solution) == nil {
				constraints, wanted = append(constraints, clue), wanted-1
			}
		}
		if (kind == variant.Kropki || kind == variant.XV) && d.IntN(3) == 0 {
			constraints = append(constraints, d.allMarks(kind)...)
		}
	}
	m := model(size, regions, constraints...)
	return engine.Puzzle{Rules: m.Rules, Solution: d.solution}, m.Clashes(d.solution) == nil
}

// Unique returns a puzzle with givens added, each where two solutions differ, until it has one.
func Unique(p engine.Puzzle) engine.Puzzle {
	m, _ := variant.Compile(p.Rules) // Random has compiled them
	for solver := search.New(m); ; {
		found, _ := solver.Search(context.Background(), p.Givens, search.Options{Limit: 2})
		if found.Count < 2 {
			return p
		}
		// A stride spreads the givens over the grid.
		c := p.Givens.Filled().Count() * 31 % engine.CellCount
		for found.Solutions[0][c] == found.Solutions[1][c] {
			c = (c + 31) % engine.CellCount
		}
		p.Givens[c] = p.Solution[c]
	}
}

// model returns nil for rules that are refused.
func model(size int, regions []engine.Cells, constraints ...engine.Constraint) *variant.Model {
	rules, err := engine.NewRules(size, regions, constraints...)
	if err != nil {
		return nil
	}
	m, _ := variant.Compile(rules)
	return m
}

type dice struct {
	*rand.Rand
	size     int
	solution engine.Grid
}

func (d dice) cell() engine.Cell { return engine.CellAt(d.IntN(d.size), d.IntN(d.size)) }

// walk takes a king's steps, and now and then comes back on itself.
func (d dice) walk(length int) []engine.Cell {
	line := []engine.Cell{d.cell()}
	for len(line) < length {
		last := line[len(line)-1]
		down, right := d.IntN(3)-1, d.IntN(3)-1
		if down == 0 && right == 0 {
			continue
		}
		if ray := variant.Ray(d.size, last.Row(), last.Column(), down, right); len(ray) > 1 && (!slices.Contains(line, ray[1]) || d.IntN(8) == 0) {
			line = append(line, ray[1])
		}
	}
	return line
}

func (d dice) digits(cells ...engine.Cell) (digits []int, sum int) {
	for _, c := range cells {
		digits, sum = append(digits, int(d.solution[c])), sum+int(d.solution[c])
	}
	return digits, sum
}

// regions swaps cells of one digit between boxes.
func (d dice) regions() []engine.Cells {
	regions := variant.Boxes(d.size)
	for range 3 * d.size * d.size {
		if a, b := d.cell(), d.cell(); d.solution[a] == d.solution[b] && a != b {
			both := engine.CellsOf(a, b)
			for i, region := range regions {
				if !region.And(both).Empty() {
					regions[i] = region.AndNot(both).Or(both.AndNot(region))
				}
			}
		}
	}
	return regions
}

// clue returns one that may be true of the solution, or false for a kind that has no clues.
func (d dice) clue(kind string) (engine.Constraint, bool) {
	c, line := engine.Constraint{Kind: kind}, d.walk(2+d.IntN(4))
	one, two := engine.CellsOf(line[0]), engine.CellsOf(line[:2]...)
	switch kind {
	case variant.ExtraRegion:
		c.Cells = engine.CellsOf(d.walk(d.size - d.IntN(2))...)
	case variant.Killer:
		c.Cells = engine.CellsOf(line...)
		if _, sum := d.digits(line...); d.IntN(6) > 0 {
			c.Values = []int{sum}
		}
	case variant.LittleKiller:
		ray := variant.Ray(d.size, 0, line[0].Column(), 1, 2*d.IntN(2)-1)
		_, sum := d.digits(ray...)
		c.Lines, c.Values = [][]engine.Cell{ray}, []int{sum}
	case variant.Sandwich:
		down := d.IntN(2)
		c.Lines = [][]engine.Cell{variant.Ray(d.size, line[0].Row()*(1-down), line[0].Column()*down, down, 1-down)}
		digits, _ := d.digits(c.Lines[0]...)
		low, high := slices.Index(digits, 1), slices.Index(digits, d.size)
		_, sum := d.digits(c.Lines[0][min(low, high)+1 : max(low, high)]...)
		c.Values = []int{sum}
	case variant.Arrow:
		c.Cells, c.Lines = one, [][]engine.Cell{line}
		if d.IntN(2) == 0 {
			line = d.walk(6)
			c.Cells, c.Lines = engine.CellsOf(line[:2]...), [][]engine.Cell{line[1:]}
		}
	case variant.Thermo, variant.Renban, variant.Palindrome, variant.Between, variant.RegionSum:
		c.Lines = [][]engine.Cell{line}
	case variant.Whispers:
		c.Lines, c.Values = [][]engine.Cell{line}, []int{variant.UsualWhisper(d.size) - d.IntN(2)}
	case variant.Kropki:
		colour := d.IntN(2)
		c.Cells, c.Values = two, []int{variant.UsualDot(colour) + d.IntN(4)/3, colour}
	case variant.XV:
		c.Cells, c.Values = two, []int{variant.V * (1 + d.IntN(2))}
	case variant.Quadruple:
		for row, top, left := 0, d.IntN(d.size-1), d.IntN(d.size-1); row < 2; row++ {
			c.Cells = c.Cells.WithRow(top+row, 0b11<<left)
		}
		digits, _ := d.digits(slices.Collect(c.Cells.All())...)
		c.Values = slices.Sorted(slices.Values(digits[d.IntN(4):]))
	case variant.OddEven, variant.MinMax:
		c.Cells, c.Values = one, []int{d.IntN(2)}
	case variant.Clone:
		c.Lines = [][]engine.Cell{line[:2], d.walk(2)}
	case variant.PencilMarks:
		low := 1 + d.IntN(d.size-2)
		c.Cells, c.Values = one, []int{low, low + 2}
	default:
		return c, false
	}
	return c, true
}

// allMarks returns every black dot, or every X and V, and the rule that there are no others.
func (d dice) allMarks(kind string) []engine.Constraint {
	all, values := []engine.Constraint{{Kind: kind}}, [][]int{{variant.X}, {variant.V}}
	if kind == variant.Kropki {
		values = [][]int{{2, variant.Black}}
		all[0].Values = values[0]
	}
	for i := range 2 * d.size * d.size {
		ray := variant.Ray(d.size, i/2/d.size, i/2%d.size, i%2, 1-i%2)
		for _, value := range values {
			mark := engine.Constraint{Kind: kind, Cells: engine.CellsOf(ray[:min(2, len(ray))]...), Values: value}
			if m := model(d.size, nil, mark); m != nil && m.Clashes(d.solution) == nil {
				all = append(all, mark)
			}
		}
	}
	return all
}
