package shape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Cages that overlap lie at different depths, each with its own dashes and ink.
var cageEdges = [...]*Style{
	{Name: "cage", Form: Path, Under: true, Stroke: Slate, Width: 2, Dash: 8, Gap: 6},
	{Name: "cage", Form: Path, Under: true, Stroke: Magenta, Width: 3, Dash: 3, Gap: 5},
	{Name: "cage", Form: Path, Under: true, Stroke: Teal, Width: 2, Dash: 19, Gap: 6},
	{Name: "cage", Form: Path, Under: true, Stroke: Brown, Width: 3, Dash: 11, Gap: 11},
}

// A tag is a cage's sum, or other small writing, along the top of a cell.
const (
	tagSize, tagIndent, tagMiddle, tagFoot = 26, 5, 16, 30
	cageInset, cageStep                    = 7, 5
)

func (s *sketch) cages(clues []engine.Constraint) {
	depths := depthsOf(clues)
	for i, c := range clues {
		text := ""
		if len(c.Values) > 0 {
			text = strconv.Itoa(c.Values[0])
		}
		ink := cageEdges[depths[i]%len(cageEdges)].Stroke
		if depths[i] == 0 {
			ink = Black
		}
		parts := partsOf(c.Cells)
		if len(parts) > 1 {
			text += s.nextLetter()
			s.explain(phrase.Of("key.parts"))
		}
		for _, part := range parts {
			s.tag(s.tagCell(part, clues), text, ink)
		}
	}
	for i, c := range clues {
		edge := outline(c.Cells, cageInset+depths[i]%len(cageEdges)*cageStep)
		s.add(cageEdges[depths[i]%len(cageEdges)].along(s.clearOfTags(edge)...))
	}
}

// depthsOf gives each area the least depth that no earlier one over it has.
func depthsOf(areas []engine.Constraint) (depths []int) {
	var layers []engine.Cells
	for _, area := range areas {
		depth := slices.IndexFunc(layers, func(layer engine.Cells) bool { return layer.And(area.Cells).Empty() })
		if depth < 0 {
			depth, layers = len(layers), append(layers, engine.Cells{})
		}
		layers[depth], depths = layers[depth].Or(area.Cells), append(depths, depth)
	}
	return depths
}

// tagCell is a cage's first cell or, where cages overlap, the first that leaves least doubt whose the sum is.
func (s *sketch) tagCell(cage engine.Cells, cages []engine.Constraint) engine.Cell {
	doubt := func(c engine.Cell) (n int) {
		for _, other := range cages {
			if other.Cells.Has(c) {
				n += Unit
			}
		}
		return n + max(0, s.written[c]-Unit/2)*Unit
	}
	return slices.MinFunc(slices.Collect(cage.All()), func(a, b engine.Cell) int { return doubt(a) - doubt(b) })
}

// tag writes after whatever is at the top of a cell already, and smaller if it must.
func (s *sketch) tag(c engine.Cell, text string, ink Ink) {
	if text == "" {
		return
	}
	start := s.written[c] + tagIndent
	size := max(min(tagSize, (Unit-tagIndent-start)*tagSize/textWidth(text, tagSize)), tagSize/2)
	style := &Style{Name: "sum", Form: Label, Ink: ink, Font: Bold, Size: size, Left: true}
	s.add(style.at(Centre(c).moved(start-Unit/2, tagMiddle-Unit/2), text))
	s.written[c], s.Keypad.Cornered = start+textWidth(text, size), s.Keypad.Cornered.With(c)
}

// clearOfTags leaves a gap in an outline wherever it would run through writing. Each side lies in one cell, but for its very ends.
func (s *sketch) clearOfTags(sides [][]Point) (kept [][]Point) {
	for _, side := range sides {
		from := Point{min(side[0].X, side[1].X), min(side[0].Y, side[1].Y)}
		to := Point{max(side[0].X, side[1].X), max(side[0].Y, side[1].Y)}
		middle := halfway(from, to)
		left, top := middle.X/Unit*Unit, middle.Y/Unit*Unit
		if taken := s.written[engine.CellAt(top/Unit, left/Unit)]; taken > 0 && from.X < left+taken && from.Y < top+tagFoot {
			if from.Y == to.Y {
				from.X = min(left+taken+2, to.X)
			} else {
				from.Y = top + tagFoot
			}
		}
		kept = append(kept, []Point{from, to})
	}
	return kept
}

// partsOf splits some cells into those that join across edges.
func partsOf(cells engine.Cells) (parts []engine.Cells) {
	for !cells.Empty() {
		part := []engine.Cell{cells.First()}
		for i := 0; i < len(part); i++ {
			cells = cells.Without(part[i])
			for c := range cells.All() {
				if distance(Centre(c), Centre(part[i])) == Unit {
					part, cells = append(part, c), cells.Without(c)
				}
			}
		}
		parts = append(parts, engine.CellsOf(part...))
	}
	return parts
}

// nextLetter avoids those that look like digits.
func (s *sketch) nextLetter() string {
	const letters = "acdefhkmnprtuwy"
	s.named++
	return strings.Repeat(string(letters[(s.named-1)%len(letters)]), (s.named-1)/len(letters)+1)
}

func (s *sketch) givenMarks(clues []engine.Constraint) {
	s.explain(phrase.Of("key.given-marks"))
	for _, c := range clues {
		s.tag(c.Cells.First(), "("+joined(c.Values)+")", Black)
	}
}

func joined(digits []int) string {
	var text []byte
	for _, d := range digits {
		text = strconv.AppendInt(text, int64(d), 10)
	}
	return string(text)
}
