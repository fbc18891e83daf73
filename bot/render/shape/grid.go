package shape

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

var (
	cellRule   = &Style{Name: "rule", Form: Path, Stroke: Silver, Width: 3}
	regionRule = &Style{Name: "region", Form: Path, Stroke: Black, Width: 5}
)

// gridLines rules the cells, thickly where regions part.
func gridLines(rules engine.Rules) []Shape {
	var region [engine.CellCount]int
	regions := rules.Regions()
	if slices.Equal(regions, variant.Rows(rules.Size())) {
		regions = nil
	}
	for n, cells := range regions {
		for c := range cells.All() {
			region[c] = n + 1
		}
	}
	size := rules.Size()
	side := size * Unit
	thin, thick := cellRule.along(), regionRule.along([]Point{{0, 0}, {side, 0}, {side, side}, {0, side}, {0, 0}})
	for _, turn := range []func(across, along int) Point{
		func(across, along int) Point { return Point{across, along} },
		func(across, along int) Point { return Point{along, across} },
	} {
		for line := 1; line < size; line++ {
			parts := func(along int) bool {
				before, after := turn(line-1, along), turn(line, along)
				return region[engine.CellAt(before.Y, before.X)] != region[engine.CellAt(after.Y, after.X)]
			}
			for start, end := 0, 1; end <= size; end++ {
				if end < size && parts(end) == parts(start) {
					continue
				}
				rule := &thin
				if parts(start) {
					rule = &thick
				}
				rule.Lines = append(rule.Lines, []Point{turn(line*Unit, start*Unit), turn(line*Unit, end*Unit)})
				start = end
			}
		}
	}
	return []Shape{thin, thick}
}
