package shape

import (
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

var (
	dotStyles = [...]Style{
		variant.White: {Name: "dot", Form: Disc, Radius: 12, Fill: Ivory, Stroke: Black, Width: 3, Ink: Ebony, Font: Bold, Size: 23},
		variant.Black: {Name: "dot", Form: Disc, Radius: 12, Fill: Ebony, Stroke: Black, Width: 3, Ink: Ivory, Font: Bold, Size: 23},
	}
	xvLetter = &Style{Name: "xv", Form: Disc, Radius: 16, Fill: Paper, Ink: Black, Font: Bold, Size: 34}
	// A tie joins the cells of a mark that share no edge.
	tie             = stroked("tie", Steel, 3, 0, 0)
	quadrupleCircle = &Style{Name: "quadruple", Form: Disc, Radius: 28, Fill: Paper, Stroke: Black, Width: 3}
	quadrupleDigits = &Style{Name: "quadruple", Form: Label, Ink: Black, Font: Bold, Size: 25}
)

// onEdges returns the clues that a cell's frame would strike through, and that are drawn again over it.
func (d *Drawing) onEdges() (clues []Shape) {
	for _, s := range d.Shapes {
		if s.Name == dotStyles[variant.White].Name || s.Name == xvLetter.Name || s.Name == quadrupleCircle.Name {
			clues = append(clues, s)
		}
	}
	return clues
}

func (s *sketch) dots(clues []engine.Constraint) {
	for _, c := range clues {
		style, text := dotStyles[c.Values[1]], ""
		if c.Values[0] != variant.UsualDot(c.Values[1]) {
			style.Radius, text = 16, strconv.Itoa(c.Values[0])
		}
		s.between(c.Cells, &style, text)
	}
}

func (s *sketch) letters(clues []engine.Constraint) {
	for _, c := range clues {
		if len(c.Values) > 0 {
			s.between(c.Cells, xvLetter, map[int]string{variant.X: "X", variant.V: "V"}[c.Values[0]])
		}
	}
}

// between marks the edge of two cells, beside any other mark there. A clue with no cells has no look.
func (s *sketch) between(cells engine.Cells, style *Style, text string) {
	if cells.Empty() {
		return
	}
	ends, sharing := centres(slices.Collect(cells.All())), 0
	for _, c := range s.clues {
		if c.Cells == cells && (c.Kind == variant.Kropki || c.Kind == variant.XV) {
			sharing++
		}
	}
	at := halfway(ends[0], ends[1])
	if distance(ends[0], ends[1]) > Unit {
		s.add(tie.along([]Point{ends[0].towards(at, 30), ends[1].towards(at, 30)}))
	}
	aside := at.moved(ends[1].Y-ends[0].Y, ends[1].X-ends[0].X)
	s.add(style.at(at.towards(aside, float64(2*s.placed[cells]+1-sharing)*15), text))
	s.placed[cells]++
}

func (s *sketch) quadruples(clues []engine.Constraint) {
	for _, c := range clues {
		box := quadrupleCircle.around(c.Cells, Centre)
		at := halfway(box.At, box.To)
		s.add(quadrupleCircle.at(at, ""))
		if digits := slices.Sorted(slices.Values(c.Values)); len(digits) > 2 {
			s.add(quadrupleDigits.at(at.moved(0, -11), joined(digits[:2])), quadrupleDigits.at(at.moved(0, 11), joined(digits[2:])))
		} else {
			s.add(quadrupleDigits.at(at, joined(digits)))
		}
		for cell := range c.Cells.All() {
			if Centre(cell).Y > at.Y {
				s.Keypad.Cornered = s.Keypad.Cornered.With(cell)
			}
			if Centre(cell) == at.moved(Unit/2, Unit/2) {
				s.written[cell] = max(s.written[cell], quadrupleCircle.Radius-tagIndent)
			}
		}
	}
}
