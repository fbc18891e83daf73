package shape

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Figure is the name of every style that a guest's setter chose.
const Figure = "figure"

// drawGuest keeps the setter's order, with the grid's rules in their place. All of it lies beneath the digits.
func drawGuest(rules engine.Rules, g *guest.Guest) Drawing {
	s := sketch{size: rules.Size()}
	for i := range g.Figures {
		if f := &g.Figures[i]; f.Form == guest.Cage && len(f.Cells) > 0 {
			s.tag(f.Cells[0], strings.Join(strings.Fields(f.Text), " "), inkOf(f.Ink))
		}
	}
	tags := slices.DeleteFunc(s.Shapes, func(tag Shape) bool { return tag.Ink == "" })
	s.Shapes = nil
	for _, over := range []bool{false, true} {
		for i := range g.Figures {
			if f := &g.Figures[i]; f.Over == over {
				s.figure(f)
			}
		}
		if !over {
			s.add(gridLines(rules)...)
		}
	}
	s.add(haloed(tags)...)
	for i := range s.Shapes {
		style := *s.Shapes[i].Style
		style.Under, s.Shapes[i].Style = true, &style
	}
	s.Keypad.layOut(s.size, len(g.Figures) > 0)
	return s.Drawing
}

func (s *sketch) figure(f *guest.Figure) {
	style := Style{Name: Figure, Fill: inkOf(f.Fill), Dash: units(f.Dash), Gap: units(f.Gap), Flat: f.Flat}
	if f.Width > 0 && inkOf(f.Stroke) != "" {
		style.Stroke, style.Width = inkOf(f.Stroke), max(1, units(f.Width))
	}
	switch {
	case f.Form == guest.Label:
		s.label(f)
	case style.Fill == "" && style.Stroke == "":
	case f.Form == guest.Tile:
		style.Form, style.Radius = Tile, units(f.Radius)
		tile := style.tile(pointOf(f.At), units(f.Span.X), units(f.Span.Y))
		tile.Angle = f.Angle
		s.add(tile)
	case f.Form == guest.Cage:
		s.guestCage(f, style)
	default:
		style.Form = Line
		drawn := style.along()
		for _, line := range f.Lines {
			if points := pointsOf(line); len(points) > 0 {
				drawn.Lines = append(drawn.Lines, points)
			}
		}
		if drawn.Lines != nil {
			s.add(drawn)
		}
	}
}

func (s *sketch) guestCage(f *guest.Figure, edge Style) {
	cells := engine.CellsOf(f.Cells...)
	if cells.Empty() {
		return
	}
	if edge.Fill != "" {
		s.add((&Style{Name: Figure, Form: Line, Fill: edge.Fill}).shaded(cells))
	}
	if edge.Form, edge.Fill, edge.Flat = Line, "", edge.Dash > 0; edge.Stroke != "" {
		s.add(edge.along(s.clearOfTags(outline(cells, min(max(1, units(f.Inset)), Unit/2-1)))...))
	}
}

// label writes each line by itself, and keeps pencil marks clear of small writing at the top of a cell.
func (s *sketch) label(f *guest.Figure) {
	const leading, smallWriting = 1.2, 36
	style := &Style{
		Name: Figure, Form: Label, Ink: inkOf(f.Fill), Halo: inkOf(f.Stroke), Font: Medium, Size: units(f.Size),
		Left: f.Anchor == guest.Start, Right: f.Anchor == guest.End,
	}
	if cmp.Or(style.Ink, style.Halo) == "" || style.Size == 0 {
		return
	}
	lines := strings.Split(f.Text, "\n")
	sin, cos := math.Sincos(f.Angle * math.Pi / 180)
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		down := (float64(i) - float64(len(lines)-1)/2) * f.Size * leading
		at := pointOf(guest.Point{X: f.At.X - down*sin, Y: f.At.Y + down*cos})
		written := style.at(at, line)
		written.Angle = f.Angle
		s.add(written)
		inCell := min(at.X, at.Y) > 0 && max(at.X, at.Y) < s.size*Unit && at.X%Unit != 0
		if depth := at.Y % Unit; inCell && depth > overhang && depth < tagFoot && style.Size <= smallWriting {
			s.Keypad.Cornered = s.Keypad.Cornered.With(engine.CellAt(at.Y/Unit, at.X/Unit))
		}
	}
}

// haloed makes writing legible over any colour.
func haloed(shapes []Shape) []Shape {
	for i, s := range shapes {
		style := *s.Style
		style.Halo, shapes[i].Style = Paper, &style
	}
	return shapes
}

func inkOf(c guest.Colour) Ink {
	if c&0xff == 0 {
		return ""
	}
	return Ink(c.String())
}

func units(cells float64) int { return int(math.Round(cells * Unit)) }

func pointOf(p guest.Point) Point { return Point{units(p.X), units(p.Y)} }

func pointsOf(line []guest.Point) (points []Point) {
	for _, p := range line {
		points = append(points, pointOf(p))
	}
	return points
}

// GuestStatement is a guest's rules: each line that its setter wrote, and then those that were only switched on.
func GuestStatement(g *guest.Guest) (text phrase.Text) {
	for line := range strings.Lines(g.Ruleset) {
		if line = strings.TrimSpace(line); line != "" {
			text = append(text, phrase.Of("guest.line", "Text", phrase.Quoted(line)))
		}
	}
	if text == nil {
		text = append(text, phrase.Of("guest.no-rules"))
	}
	var unseen []phrase.Phrase
	for _, kind := range g.Unseen {
		unseen = append(unseen, variant.Name(kind))
	}
	if unseen != nil {
		text = append(text, phrase.Of("guest.unseen", "Rules", phrase.And(slices.Values(unseen))))
	}
	return text
}
