package generator

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// longestOutline keeps a region compact, by its size. A box has 10 edges in a mini, and 12 otherwise.
var longestOutline = [...]int{miniSize: 14, engine.ClassicSize: 18}

// regions bends the boxes until none is left, by trading cells between neighbours. The result looks the same after a half turn.
func (s *setter) regions() []engine.Cells {
	boxes := s.plain.Regions()
	regions := slices.Clone(boxes)
	isBox := func(region engine.Cells) bool { return slices.Contains(boxes, region) }
	for trades := 0; trades < s.size || slices.ContainsFunc(regions, isBox); {
		a := s.anyOf(s.cells)
		from := regions[holding(regions, a)]
		across := acrossEdges[a].And(s.cells).AndNot(from)
		if across.Empty() {
			continue
		}
		pair := engine.CellsOf(a, s.anyOf(regions[holding(regions, s.anyOf(across))].And(s.beside(from))))
		if !pair.And(s.opposite(pair)).Empty() {
			continue
		}
		if next := traded(traded(regions, pair), s.opposite(pair)); !slices.ContainsFunc(next, s.straggles) {
			regions = next
			trades++
		}
	}
	return regions
}

func holding(areas []engine.Cells, c engine.Cell) int {
	return slices.IndexFunc(areas, func(area engine.Cells) bool { return area.Has(c) })
}

// traded returns the regions with two cells changing places.
func traded(regions []engine.Cells, pair engine.Cells) []engine.Cells {
	next := slices.Clone(regions)
	for i, region := range regions {
		if region.And(pair).Count() == 1 {
			next[i] = region.Or(pair).AndNot(region.And(pair))
		}
	}
	return next
}

// straggles reports whether a region is in pieces, thin, or spread over most of the grid.
func (s *setter) straggles(region engine.Cells) bool {
	top, left, bottom, right := s.size, s.size, 0, 0
	for c := range region.All() {
		top, left, bottom, right = min(top, c.Row()), min(left, c.Column()), max(bottom, c.Row()), max(right, c.Column())
	}
	return perimeter(region) > longestOutline[s.size] || max(bottom-top, right-left) > s.size/2 || !s.connected(region)
}
