package shape

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

var (
	regionShade = &Style{Name: "shade", Form: Path, Under: true, Fill: Shade}
	cloneShade  = &Style{Name: "shade", Form: Path, Under: true, Fill: Sand}
	shadeEdge   = &Style{Name: "shade-edge", Form: Path, Under: true, Stroke: Grey, Width: 2}
	chevron     = &Style{Name: "chevron", Form: Line, Under: true, Stroke: Slate, Width: 3}
	parityMarks = [...]*Style{
		variant.Even: {Name: "even", Form: Tile, Under: true, Fill: Stone},
		variant.Odd:  {Name: "odd", Form: Tile, Under: true, Fill: Stone, Radius: Unit},
	}
)

// shaded is a square for each cell.
func (s *Style) shaded(cells engine.Cells) Shape {
	area := s.along()
	for c := range cells.All() {
		p := Centre(c).moved(-Unit/2, -Unit/2)
		area.Lines = append(area.Lines, []Point{p, p.moved(Unit, 0), p.moved(Unit, Unit), p.moved(0, Unit), p})
	}
	return area
}

// extraRegions have edges, since two may touch. One that is scattered or lies over another has a letter too.
func (s *sketch) extraRegions(clues []engine.Constraint) {
	depths := depthsOf(clues)
	for i, c := range clues {
		s.add(regionShade.shaded(c.Cells))
		if len(partsOf(c.Cells)) > 1 && len(clues) > 1 || depths[i] > 0 {
			s.explain(phrase.Of("key.parts"))
			letter := s.nextLetter()
			for cell := range c.Cells.All() {
				s.tag(cell, letter, Slate)
			}
		}
	}
	for i, c := range clues {
		s.add(shadeEdge.along(s.clearOfTags(outline(c.Cells, 5+depths[i]%3*cageStep))...))
	}
}

// clones have a letter in each part. Where one is not just the other moved, each cell has a number too.
func (s *sketch) clones(clues []engine.Constraint) {
	s.explain(phrase.Of("key.clones"))
	for _, c := range clues {
		letter := strings.ToUpper(s.nextLetter())
		shift := func(i int) Point {
			return Centre(c.Lines[1][i]).moved(-Centre(c.Lines[0][i]).X, -Centre(c.Lines[0][i]).Y)
		}
		plain := len(partsOf(engine.CellsOf(c.Lines[0]...))) == 1
		for i := range c.Lines[0] {
			plain = plain && shift(i) == shift(0)
		}
		for _, line := range c.Lines {
			cells := engine.CellsOf(line...)
			for i, cell := range line {
				if !plain {
					s.tag(cell, letter+strconv.Itoa(i+1), Slate)
				} else if cell == cells.First() {
					s.tag(cell, letter, Slate)
				}
			}
			s.add(cloneShade.shaded(cells), shadeEdge.along(s.clearOfTags(outline(cells, 5))...))
		}
	}
}

// extremes have an arrowhead on each edge that counts, pointing to the lower digit.
func (s *sketch) extremes(clues []engine.Constraint) {
	var marked [2]engine.Cells
	for _, c := range clues {
		marked[c.Values[0]] = marked[c.Values[0]].Or(c.Cells)
	}
	s.add(regionShade.shaded(marked[variant.Minimum].Or(marked[variant.Maximum])))
	for mark, cells := range marked {
		tip, base := 44, 36
		if mark == variant.Minimum {
			tip, base = base, tip
		}
		for c := range cells.All() {
			for _, out := range outwards {
				next := variant.Ray(s.size, c.Row()+out.Y, c.Column()+out.X, out.Y, out.X)
				if len(next) > 0 && !cells.Has(next[0]) {
					foot := Centre(c).moved(out.X*base, out.Y*base)
					s.add(chevron.along([]Point{foot.moved(out.Y*11, out.X*11), Centre(c).moved(out.X*tip, out.Y*tip), foot.moved(-out.Y*11, -out.X*11)}))
				}
			}
		}
	}
}

func (s *sketch) parities(clues []engine.Constraint) {
	for _, c := range clues {
		s.add(parityMarks[c.Values[0]].tile(Centre(c.Cells.First()), 66, 66))
	}
}

func (s *Style) tile(at Point, width, height int) Shape {
	return Shape{Style: s, At: at, To: at, Span: Point{width, height}}
}
