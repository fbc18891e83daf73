package shape

import (
	"math"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func stroked(name string, ink Ink, width, dash, gap int) *Style {
	return &Style{Name: name, Form: Line, Under: true, Stroke: ink, Width: width, Dash: dash, Gap: gap}
}

// Each kind of line has SudokuPad's colour, and a pattern for where there is none. The patterns are pale, so that digits stand out.
var (
	thermoStem     = stroked("thermo", Stone, 28, 0, 0)
	thermoBulb     = &Style{Name: "thermo", Form: Tile, Under: true, Fill: Stone, Radius: Unit}
	renbanEdge     = stroked("renban", Orchid, 26, 0, 0)
	renbanCore     = stroked("renban", Lilac, 17, 0, 0)
	regionSumLine  = stroked("region-sum", Sky, 21, 0, 0)
	regionSumDots  = stroked("region-sum", Paper, 9, 1, 19)
	whisperLine    = stroked("whisper", Lime, 17, 0, 0)
	whisperDashes  = stroked("whisper", Paper, 4, 20, 13)
	palindromeLine = stroked("palindrome", Stone, 13, 0, 0)
	betweenLine    = stroked("between", Silver, 7, 0, 0)
	betweenEnd     = &Style{Name: "between", Form: Tile, Under: true, Fill: Haze, Stroke: Steel, Width: 3, Radius: Unit}
	diagonalLine   = stroked("diagonal", Sky, 5, 0, 0)
	arrowShaft     = stroked("shaft", Steel, 4, 0, 0)
	arrowCircle    = &Style{Name: "shaft", Form: Tile, Under: true, Stroke: Steel, Width: 4, Radius: circleRadius}
	lineNumber     = &Style{Name: "line-number", Form: Disc, Radius: 15, Fill: Paper, Stroke: Green, Width: 3, Ink: Black, Font: Bold, Size: 23}
)

const circleRadius = 40

func centres(line []engine.Cell) []Point {
	points := make([]Point, len(line))
	for i, c := range line {
		points[i] = Centre(c)
	}
	return points
}

// route stops a line short where it ends on another of its kind, or the two would look like one.
func route(clues []engine.Constraint, n int) []Point {
	line := clues[n].Lines[0]
	points, last := centres(line), len(line)-1
	for i, other := range clues {
		if i == n || last == 0 || line[0] == line[last] {
			continue
		}
		for end, next := range map[int]int{0: 1, last: last - 1} {
			if slices.Contains(other.Lines[0], line[end]) {
				points[end] = Centre(line[end]).towards(Centre(line[next]), 30)
			}
		}
	}
	return points
}

// strands draws each line in some styles, one over another.
func strands(styles ...*Style) func(*sketch, []engine.Constraint) {
	return func(s *sketch, clues []engine.Constraint) {
		for n := range clues {
			for _, style := range styles {
				s.add(style.along(route(clues, n)))
			}
		}
	}
}

func (s *sketch) thermometers(clues []engine.Constraint) {
	strands(thermoStem)(s, clues)
	for _, c := range clues {
		s.add(thermoBulb.tile(Centre(c.Lines[0][0]), 2*circleRadius, 2*circleRadius))
	}
}

// whispers show their differences if those are not all the same.
func (s *sketch) whispers(clues []engine.Constraint) {
	strands(whisperLine, whisperDashes)(s, clues)
	if !slices.ContainsFunc(clues, func(c engine.Constraint) bool { return c.Values[0] != clues[0].Values[0] }) {
		return
	}
	s.explain(phrase.Of("key.whisper-numbers"))
	for _, c := range clues {
		if line := centres(c.Lines[0]); len(line) > 1 {
			s.add(lineNumber.at(halfway(line[0], line[1]), strconv.Itoa(c.Values[0])))
		}
	}
}

// keyLines names the patterns, where a puzzle has more than one kind of line.
func (s *sketch) keyLines() {
	has := func(kind string) bool { return len(s.ofKind(kind)) > 0 }
	kinds := []string{variant.Whispers, variant.Renban, variant.RegionSum, variant.Palindrome}
	if len(slices.DeleteFunc(kinds, func(kind string) bool { return !has(kind) })) < 2 {
		return
	}
	if has(variant.Whispers) {
		s.explain(phrase.Of("key.whispers"))
	}
	if has(variant.Renban) {
		s.explain(phrase.Of("key.renban"))
	}
	if has(variant.RegionSum) {
		s.explain(phrase.Of("key.region-sum"))
	}
}

func (s *sketch) betweenLines(clues []engine.Constraint) {
	var ends engine.Cells
	for _, c := range clues {
		cells := c.Lines[0]
		line, last := centres(cells), len(cells)-1
		ends = ends.With(cells[0]).With(cells[last])
		if last > 0 {
			line[0], line[last] = line[0].towards(line[1], circleRadius+3), line[last].towards(line[last-1], circleRadius+3)
			s.add(betweenLine.along(line))
		}
	}
	for c := range ends.All() {
		s.add(betweenEnd.tile(Centre(c), 2*circleRadius, 2*circleRadius))
	}
}

func (s *sketch) diagonals(clues []engine.Constraint) {
	side := s.size * Unit
	for _, c := range clues {
		top := side
		if c.Cells == variant.FallingDiagonal(s.size).Cells {
			top = 0
		}
		s.add(diagonalLine.along([]Point{{top, 0}, {side - top, side}}))
	}
}

func (s *sketch) arrows(clues []engine.Constraint) {
	for _, c := range clues {
		pill := centres(slices.Collect(c.Cells.All()))
		if len(pill) == 3 && halfway(pill[0], pill[2]) == pill[1] {
			pill = []Point{pill[0], pill[2]}
		}
		for i := min(1, len(pill)-1); i < len(pill); i++ {
			from, to := pill[max(0, i-1)], pill[i]
			ring := arrowCircle.tile(halfway(from, to), int(distance(from, to))+2*circleRadius, 2*circleRadius)
			ring.Angle = math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X)) * 180 / math.Pi
			s.add(ring)
		}
		for _, cells := range c.Lines {
			line, last := centres(cells), len(cells)-1
			line[0] = leaving(pill, line[0], line[1])
			if s.endsOnAnArrow(cells) {
				line[last] = line[last].towards(line[last-1], 20)
			}
			s.add(arrowShaft.along(line, barbs(line[last-1], line[last], 20)))
		}
	}
}

// endsOnAnArrow reports whether a shaft's last cell has another part of an arrow, which its head must keep clear of.
func (s *sketch) endsOnAnArrow(shaft []engine.Cell) bool {
	crossings := 0
	for _, c := range s.ofKind(variant.Arrow) {
		for _, line := range c.Lines {
			if slices.Contains(line, shaft[len(shaft)-1]) {
				crossings++
			}
		}
	}
	return crossings > 1
}

// leaving is where a line from inside a pill crosses its edge.
func leaving(pill []Point, from, to Point) Point {
	inside := func(p Point) bool {
		for i := 1; i < len(pill); i++ {
			for way := 0.0; way <= distance(pill[i-1], pill[i]); way += 10 {
				if distance(pill[i-1].towards(pill[i], way), p) < circleRadius {
					return true
				}
			}
		}
		return false
	}
	way := float64(circleRadius)
	for way < distance(from, to)-circleRadius && inside(from.towards(to, way)) {
		way++
	}
	return from.towards(to, way)
}

// barbs is an open arrowhead.
func barbs(from, tip Point, length float64) []Point {
	back := tip.towards(from, length/math.Sqrt2)
	right, down := back.Y-tip.Y, tip.X-back.X
	return []Point{back.moved(right, down), tip, back.moved(-right, -down)}
}
