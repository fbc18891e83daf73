package grader

import (
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// mostWays is how many fillings of a sum are worth trying one by one, for the sake of cells that see each other across parts.
const mostWays = 500

// part is cells of a sum that have one weight and all differ.
type part struct {
	cells  engine.Cells
	weight int
	// totals has a bit for each sum that the cells can make, and used for each that the other parts can complete.
	totals, used uint64
	// least and most bound this part and those after it.
	least, most int
}

type verdict uint8

const (
	unknown verdict = iota
	possible
	impossible
)

func (g *Grader) newSum(s variant.Sum) *Fact {
	f := &Fact{Form: AsSum, Clue: s.Clue, Terms: s.Terms, Total: s.Total, grader: g}
	for _, t := range s.Terms {
		f.Cells = f.Cells.With(t.Cell)
	}
	f.narrow = f.narrowSum
	return f
}

// split appends the parts of the terms that have a choice, and returns the sum of the others.
func (g *Grader) split(parts []part, marks *engine.PencilMarks, terms []variant.Term) (_ []part, fixed int) {
	for _, t := range terms {
		if isOne(marks[t.Cell]) {
			fixed += t.Weight * int(marks[t.Cell].First())
			continue
		}
		i := slices.IndexFunc(parts, func(p part) bool { return p.weight == t.Weight && p.cells.AndNot(g.Peers[t.Cell]).Empty() })
		if i < 0 {
			i, parts = len(parts), append(parts, part{weight: t.Weight})
		}
		parts[i].cells = parts[i].cells.With(t.Cell)
	}
	return parts, fixed
}

// measure fills in what the parts can make, and reports whether each can be filled.
func measure(parts []part, marks *engine.PencilMarks) bool {
	var least, most int
	for i := len(parts) - 1; i >= 0; i-- {
		p := &parts[i]
		sets := fillings(marks, p.cells)
		for set := range sets.all() {
			p.totals |= 1 << totals[set]
		}
		if p.totals == 0 {
			return false
		}
		low, high := p.weight*bits.TrailingZeros64(p.totals), p.weight*(bits.Len64(p.totals)-1)
		least, most = least+min(low, high), most+max(low, high)
		p.least, p.most = least, most
	}
	return true
}

// Reach returns the least and the most that some terms can make, where cells that see each other differ.
func (f *Fact) Reach(marks *engine.PencilMarks, terms []variant.Term) (least, most int) {
	parts, fixed := f.grader.split(nil, marks, terms)
	if len(parts) == 0 || !measure(parts, marks) {
		return fixed, fixed
	}
	return fixed + parts[0].least, fixed + parts[0].most
}

func (f *Fact) wantedBySum(marks *engine.PencilMarks) (sets family, ok bool) {
	var room [engine.ClassicSize]part
	parts, fixed := f.grader.split(room[:0], marks, f.Terms)
	if len(parts) != 1 {
		return sets, false
	}
	if left, w := f.Total-fixed, parts[0].weight; left%w == 0 && left/w >= 0 && left/w <= largestTotal {
		sets = byTotal[left/w]
	}
	return sets, true
}

func (f *Fact) narrowSum(marks *engine.PencilMarks) bool {
	g, free := f.grader, f.free(marks)
	for c := range f.Cells.AndNot(free).All() {
		for peer := range f.Cells.And(g.Peers[c]).All() {
			marks[peer] &^= marks[c]
		}
	}
	var room [engine.ClassicSize]part
	parts, fixed := g.split(room[:0], marks, f.Terms)
	if len(parts) == 0 {
		return fixed == f.Total
	}
	if !measure(parts, marks) {
		return false
	}
	width := parts[0].most - parts[0].least + 1
	g.verdicts = append(g.verdicts[:0], make([]verdict, width*len(parts))...)
	if !complete(parts, f.Total-fixed, g.verdicts, width) {
		return false
	}
	ways, crossed := 1, false
	for _, p := range parts {
		if p.used != p.totals || p.cells.Count() > 1 {
			var sets family
			for used := p.used; used != 0; used &= used - 1 {
				sets.merge(&byTotal[bits.TrailingZeros64(used)])
			}
			fill(marks, p.cells, sets)
		}
		for c := range p.cells.All() {
			ways, crossed = min(ways*marks[c].Count(), mostWays+1), crossed || !g.Peers[c].And(free).AndNot(p.cells).Empty()
		}
	}
	return !crossed || ways > mostWays || g.exhaust(marks, free, func(tried *engine.Grid) bool {
		sum := 0
		for _, t := range f.Terms {
			if free.Has(t.Cell) {
				sum += t.Weight * int(tried[t.Cell])
			} else {
				sum += t.Weight * int(marks[t.Cell].First())
			}
		}
		return sum == f.Total
	})
}

// complete reports whether the parts can make a total, and notes the sums that they use. Each has a row of verdicts.
func complete(parts []part, total int, verdicts []verdict, width int) bool {
	if len(parts) == 0 {
		return total == 0
	}
	p := &parts[0]
	if total < p.least || total > p.most {
		return false
	}
	known := &verdicts[total-p.least]
	if *known == unknown {
		*known = impossible
		for left := p.totals; left != 0; left &= left - 1 {
			if sum := bits.TrailingZeros64(left); complete(parts[1:], total-p.weight*sum, verdicts[width:], width) {
				*known, p.used = possible, p.used|1<<sum
			}
		}
	}
	return *known == possible
}
