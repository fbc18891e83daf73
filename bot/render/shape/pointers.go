package shape

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// Each kind of mark has a shape as well as a colour: the area is shaded, the pattern is framed,
// the focus has corner brackets, a fault a dashed frame and a clash a flag.
var (
	areaWash      = &Style{Name: "area-wash", Form: Wash, Fill: Mist}
	selectionWash = &Style{Name: "selection-wash", Form: Wash, Fill: PaleBlue}
	patternWash   = &Style{Name: "pattern-wash", Form: Wash, Fill: Mint}
	focusWash     = &Style{Name: "target-wash", Form: Wash, Fill: Cream}
	faultWash     = &Style{Name: "fault-wash", Form: Wash, Fill: Pink}

	// areaEdge has no ink of its own: it is for the page, where a wash is too faint.
	areaEdge     = &Style{Name: "outline", Form: Path}
	patternFrame = &Style{Name: "pattern", Form: Box, Radius: 49, Stroke: Green, Width: 5}
	focusFrame   = &Style{Name: "target", Form: Box, Radius: 53, Stroke: Black, Width: 10, Dash: 25, Gap: 57}
	faultFrame   = &Style{Name: "fault", Form: Box, Radius: 48, Stroke: Red, Width: 8, Dash: 14, Gap: 13}
	clashFlag    = &Style{Name: "flag", Form: Path, Fill: Red}
	clashBar     = &Style{Name: "underline", Form: Path, Stroke: Red, Width: 7}
	// selectionFrame lies mostly outside its cells, so that pencil marks stay clear.
	selectionFrame = &Style{Name: "selection", Form: Box, Radius: 57, Stroke: Azure, Width: 13}
	groupFrame     = &Style{Name: "group", Form: Box, Radius: 25, Stroke: Black, Width: 5}
)

// Pointers is all that points at cells and candidates, such as a hint's marks.
// It has a Curve for each of the Arrows and then each of the Links, beneath the candidates, which must stay legible.
func (b *Board) Pointers() []Shape {
	puzzle := Draw(b.Rules)
	return b.pointers(&puzzle)
}

func (b *Board) pointers(puzzle *Drawing) (shapes []Shape) {
	m, k := &b.Marks, &puzzle.Keypad
	each := func(cells engine.Cells, style *Style) {
		for c := range cells.All() {
			shapes = append(shapes, style.at(Centre(c), ""))
		}
	}
	each(m.Area, areaWash)
	each(b.Selection, selectionWash)
	each(m.Pattern, patternWash)
	each(m.Focus.Or(b.Doubts), focusWash)
	each(m.Faults.Or(b.Clashes), faultWash)
	if !m.Area.Empty() {
		shapes = append(shapes, areaEdge.along(outline(m.Area, 0)...))
	}
	each(m.Pattern, k.framing(patternFrame))
	each(m.Focus, k.framing(focusFrame))
	each(m.Faults, k.framing(faultFrame))
	for c := range b.Clashes.All() {
		corner, foot := Centre(c).moved(48, -48), Centre(c).moved(0, 35)
		shapes = append(shapes,
			clashFlag.along([]Point{corner, corner.moved(0, 34), corner.moved(-34, 0)}),
			clashBar.along([]Point{foot.moved(-25, 0), foot.moved(24, 0)}))
	}
	if !b.Selection.Empty() {
		shapes = append(shapes, selectionFrame.around(b.Selection, Centre))
	}
	shapes = append(shapes, setEdges(m.Sets)...)
	if len(shapes) > 0 {
		shapes = append(shapes, puzzle.onEdges()...)
	}
	for _, group := range m.Groups {
		shapes = append(shapes, groupFrame.around(group.Cells, func(c engine.Cell) Point { return k.spot(c, group.Digit) }))
	}
	return slices.Concat(shapes, k.curves(m, b.Rules.Size()), k.setLetters(m.Sets, b.Pencil), k.candidates(m))
}

// around boxes in a point of each cell.
func (s *Style) around(cells engine.Cells, point func(engine.Cell) Point) Shape {
	box := s.at(point(cells.First()), "")
	for c := range cells.All() {
		p := point(c)
		box.At, box.To = Point{min(box.At.X, p.X), min(box.At.Y, p.Y)}, Point{max(box.To.X, p.X), max(box.To.Y, p.Y)}
	}
	return box
}
