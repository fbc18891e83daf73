package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unique"
)

// The sizes that a grid can have.
const (
	SmallestSize = 4
	ClassicSize  = 9
)

// Rules say what a solution must satisfy beyond its rows and columns. The zero value is classic Sudoku.
// They are one word long and never change, and == holds for any two that say the same.
//
// A smaller grid lies in the top left of a Grid, so a Cell has the same row, column and name at every size.
type Rules struct{ handle unique.Handle[definition] }

type definition struct {
	size    int
	regions [ClassicSize]Cells
	// text has the constraints too, in a form that can be compared.
	text string
	// guest is the part of text that only package guest reads.
	guest string
}

// Constraint is one further rule, such as a cage. What its parts mean is up to its kind.
type Constraint struct {
	// Kind is a slug such as "killer". It is stored.
	Kind string
	// Cells holds those whose order is of no account, such as a cage's or an arrow's circle.
	Cells Cells
	// Lines holds those whose order is, such as a thermometer's from its bulb, or a diagonal's from its clue.
	Lines [][]Cell
	// Values holds its numbers, such as a cage's sum.
	Values []int
}

// NewRules returns the rules of a grid with size rows. With no regions, it has the usual boxes of that size, if there are any.
// The order of the regions and of the constraints makes no difference.
func NewRules(size int, regions []Cells, constraints ...Constraint) (Rules, error) {
	if size < SmallestSize || size > ClassicSize {
		return Rules{}, fmt.Errorf("a grid cannot have %d rows", size)
	}
	if err := errors.Join(checkRegions(size, regions), checkConstraints(size, constraints)); err != nil {
		return Rules{}, err
	}
	d := definition{size: size, regions: boxes(size)}
	if len(regions) > 0 {
		d.regions = [ClassicSize]Cells{}
		copy(d.regions[:], slices.SortedFunc(slices.Values(regions), func(a, b Cells) int { return cmp.Compare(a.First(), b.First()) }))
	}
	if size == ClassicSize && d.regions == boxes(size) && len(constraints) == 0 {
		return Rules{}, nil
	}
	d.text = d.write(constraints)
	return Rules{unique.Make(d)}, nil
}

// WithGuest returns a grid of this size and these regions, whose other rules are known only from a setter's drawing and words.
// Those are JSON, of package guest.
func (r Rules) WithGuest(drawn string) Rules {
	d := definition{size: r.Size(), guest: drawn}
	copy(d.regions[:], r.Regions())
	d.text = d.write(nil)
	return Rules{unique.Make(d)}
}

// Guest returns what WithGuest was given, or nothing.
func (r Rules) Guest() string {
	if r.Classic() {
		return ""
	}
	return r.handle.Value().guest
}

// IsGuest reports whether some rules are not known, so that no engine may solve, rate or hint the puzzle.
func (r Rules) IsGuest() bool { return r.Guest() != "" }

func checkRegions(size int, regions []Cells) error {
	if len(regions) > size {
		return fmt.Errorf("%d regions are too many for %d rows", len(regions), size)
	}
	free := square(size)
	for i, region := range regions {
		if region.Empty() || region.Count() > size || !region.AndNot(free).Empty() {
			return fmt.Errorf("region %d is empty, too large, on another or off the grid", i+1)
		}
		free = free.AndNot(region)
	}
	return nil
}

func checkConstraints(size int, constraints []Constraint) error {
	offGrid := func(c Cell) bool { return !square(size).Has(c) }
	for i, c := range constraints {
		if c.Kind == "" || slices.ContainsFunc(slices.AppendSeq(slices.Concat(c.Lines...), c.Cells.All()), offGrid) {
			return fmt.Errorf("constraint %d has no kind, or is off the grid", i+1)
		}
	}
	return nil
}

func square(size int) (cells Cells) {
	for row := range size {
		cells = cells.WithRow(row, 1<<size-1)
	}
	return cells
}

// boxHeights is 0 for a size that has no boxes.
var boxHeights = [ClassicSize + 1]int{4: 2, 6: 2, 8: 2, 9: 3}

func boxes(size int) (all [ClassicSize]Cells) {
	if height := boxHeights[size]; height > 0 {
		for c := range square(size).All() {
			box := c.Row()/height*height + c.Column()/(size/height)
			all[box] = all[box].With(c)
		}
	}
	return all
}

// Classic reports whether these are the rules that the solver, the rater and the pattern finder know.
func (r Rules) Classic() bool { return r == Rules{} }

// Equal is ==.
func (r Rules) Equal(other Rules) bool { return r == other }

// Size is the number of rows, of columns and of digits.
func (r Rules) Size() int {
	if r.Classic() {
		return ClassicSize
	}
	return r.handle.Value().size
}

// Cells returns the whole grid.
func (r Rules) Cells() Cells { return square(r.Size()) }

// Regions returns the boxes, or what takes their place, in the order of their first cells.
func (r Rules) Regions() []Cells {
	if r.Classic() {
		return listed(boxes(ClassicSize))
	}
	return listed(r.handle.Value().regions)
}

func listed(regions [ClassicSize]Cells) []Cells { return slices.DeleteFunc(regions[:], Cells.Empty) }
