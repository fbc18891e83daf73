package pad

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// layers are SudokuPad's, from the lowest. The grid's lines are at the start of cell-grids.
var layers = []string{"background", "underlay", "cell-colors", "arrows", "cages", "cell-highlights", "cell-grids", "overlay"}

// draw adds what an object draws, in the order in which it is painted.
func (s *Sheet) draw(o Object) {
	type stroke struct {
		layer int
		paint func(Object)
		item  Object
	}
	var strokes []stroke
	for _, list := range []struct {
		key, layer string
		paint      func(Object)
	}{
		{"arrows", "arrows", s.arrow}, {"lines", "arrows", s.line}, {"underlays", "underlay", s.tile}, {"overlays", "overlay", s.tile}, {"cages", "cages", s.cage},
	} {
		for _, item := range o.objects(list.key) {
			layer := slices.Index(layers, cmp.Or(item.text("target"), list.layer))
			if layer < 0 {
				layer = len(layers)
			}
			strokes = append(strokes, stroke{layer, list.paint, item})
		}
	}
	if len(strokes) > guest.MostFigures {
		s.refuse(guest.TooManyFigures())
	}
	slices.SortStableFunc(strokes, func(a, b stroke) int { return a.layer - b.layer })
	for _, next := range strokes {
		if s.fault != nil {
			return
		}
		if next.item.isSet("transform") || next.item.isSet("href") || strings.Contains(next.item.text("fill", "backgroundColor"), "url(") {
			s.refuse(engine.Refuse(variant.CauseVariant, "guest.effect"))
		}
		first := len(s.parts)
		next.paint(next.item)
		for i := first; i < len(s.parts); i++ {
			s.parts[i].Over = next.layer >= slices.Index(layers, "cell-grids")
		}
	}
}

// add leaves out a figure that paints nothing.
func (s *Sheet) add(f guest.Figure, r role) {
	if f.Width <= 0 && f.Form != guest.Label {
		f.Stroke, f.Width = 0, 0
	}
	for _, line := range f.Lines {
		s.points += len(line)
	}
	switch {
	case len(s.parts) == guest.MostFigures || s.points > guest.MostPoints:
		s.refuse(guest.TooManyFigures())
	case f.Form == guest.Label && (strings.TrimSpace(f.Text) == "" || f.Size <= 0), f.Form == guest.Line && f.Lines == nil:
	case f.Fill != 0 || f.Stroke != 0 || f.Form == guest.Cage && f.Text != "":
		s.parts = append(s.parts, part{f, r})
	}
}

// styled applies the attributes of SVG that an item may have.
func styled(f guest.Figure, item Object) guest.Figure {
	opacity := item.number("opacity", 1)
	f.Fill, f.Stroke = faded(f.Fill, opacity*item.number("fill-opacity", 1)), faded(f.Stroke, opacity*item.number("stroke-opacity", 1))
	if dashes := numbersIn(item.text("stroke-dasharray", "strokeDashArray")); len(dashes) > 0 {
		f.Dash, f.Gap = math.Abs(dashes[0])*pixel, math.Abs(dashes[1%len(dashes)])*pixel
	}
	return f
}

func (s *Sheet) wayOf(item Object) (way []point) {
	for _, p := range pointsOf(item["wayPoints"]) {
		way = append(way, minus(p, s.origin))
	}
	return way
}

func (s *Sheet) line(item Object) {
	f := guest.Figure{
		Form: guest.Line, Stroke: colourOf(item.text("stroke", "color")), Fill: colourOf(item.text("fill")),
		Width: item.number("thickness", item.number("stroke-width", 1)) * pixel, Flat: item.text("stroke-linecap") == "butt",
	}
	if item.number("thickness", 0) == 1 {
		f.Width = 2 * pixel // SudokuPad doubles it.
	}
	if way := s.wayOf(item); len(way) > 1 {
		f.Lines = [][]point{way}
	} else if lines, ok := pathOf(item.text("d")); ok {
		for _, line := range lines {
			for i := range line {
				line[i] = minus(line[i], s.origin)
			}
			f.Lines = append(f.Lines, line)
		}
	} else {
		s.refuse(engine.Refuse(variant.CauseVariant, "guest.effect"))
	}
	s.add(styled(f, item), drawn)
}

func (s *Sheet) arrow(item Object) {
	way := slices.Compact(s.wayOf(item))
	if len(way) < 2 {
		return
	}
	f := styled(guest.Figure{Form: guest.Line, Stroke: colourOf(item.text("color")), Width: item.number("thickness", 1) * pixel}, item)
	barb, spread := cmp.Or(item.number("headLength", 0), 5*f.Width), item.number("headAngle", 90)/2
	if item.text("headStyle") != "fill" {
		s.add(withHead(f, way, barb, spread), anArrow)
		return
	}
	head := withHead(f, way, barb, spread).Lines[1]
	notch := between(between(head[0], head[2], 0.5), head[1], item.number("headIndent", 0))
	f.Lines = [][]point{append(slices.Clone(way[:len(way)-1]), notch)}
	s.add(f, anArrow)
	s.add(guest.Figure{Form: guest.Line, Fill: f.Stroke, Lines: [][]point{append(head, notch)}}, aMark)
}

// withHead gives a line two barbs, each so many degrees off its last stretch.
func withHead(f guest.Figure, way []point, barb, spread float64) guest.Figure {
	tip := way[len(way)-1]
	back := minus(towards(tip, way[len(way)-2], barb), tip)
	f.Lines = [][]point{way, {plus(tip, turned(back, spread)), tip, plus(tip, turned(back, -spread))}}
	return f
}

// solid are the fills that SudokuPad leaves as they are. It halves the opacity of any other that states none.
var solid = []guest.Colour{0, guest.Black, guest.White, 0xcfcfcfff}

func (s *Sheet) tile(item Object) {
	centre, placed := pointOf(item["center"])
	if !placed {
		return
	}
	f := guest.Figure{
		Form: guest.Tile, At: minus(centre, s.origin), Angle: item.number("angle", 0),
		Fill: colourOf(item.text("backgroundColor")), Stroke: colourOf(item.text("borderColor")),
	}
	if f.Stroke != f.Fill && f.Stroke != 0 {
		f.Width = cmp.Or(item.number("borderSize", 0), item.number("thickness", 0), 2) * pixel
	}
	if fill := item.text("backgroundColor"); !slices.Contains(solid, f.Fill) && f.Fill&0xff == 0xff && len(fill) != len("#rrggbbaa") && !strings.Contains(fill, "a(") {
		f.Fill, f.Stroke = faded(f.Fill, 0.5), faded(f.Stroke, 0.5)
	}
	f.Span = point{X: item.number("width", 0) - f.Width, Y: item.number("height", 0) - f.Width}
	if item.isSet("rounded") {
		half := min(f.Span.X, f.Span.Y) / 2
		f.Radius = max(0, min(half, item.number("roundedRadius", half/pixel)*pixel))
	}
	if min(f.Span.X, f.Span.Y) > 0 {
		s.add(styled(f, item), drawn)
	}
	s.label(item, f.At)
}

var (
	anchors = map[string]guest.Anchor{"start": guest.Start, "end": guest.End}
	// baselines say how far below its point a text's middle is, in font sizes.
	baselines = map[string]float64{"hanging": 0.4, "text-before-edge": 0.55, "alphabetic": -0.3, "auto": -0.3, "text-after-edge": -0.55, "ideographic": -0.55}
)

func (s *Sheet) label(item Object, at point) {
	f := guest.Figure{
		Form: guest.Label, Text: item.text("text"), Angle: item.number("angle", 0), Size: (item.number("fontSize", 20) + 4) * pixel,
		Fill: colourOf(cmp.Or(item.text("textColor", "color", "fill"), "black")), Anchor: anchors[item.text("textAnchor", "text-anchor")],
	}
	if !item.isSet("textColor") && (!isPaper(f.Fill) || item.isSet("textStroke")) {
		f.Stroke = colourOf(cmp.Or(item.text("textStroke", "stroke"), "white"))
	}
	f.At = plus(at, point{Y: baselines[item.text("dominant-baseline")] * f.Size})
	s.add(styled(f, Object{"opacity": item["opacity"]}), drawn)
}

var cageStyles = map[string]guest.Figure{
	"killer":          {Inset: 0.08, Stroke: guest.Black, Width: 1.5 * pixel, Dash: 5 * pixel, Gap: 3 * pixel},
	"box":             {Stroke: guest.Black, Width: 3 * pixel},
	"windoku":         {Inset: 0.08, Fill: 0xcfcfcf55},
	"extraregion":     {Inset: 0.09, Fill: 0xb2b2b266},
	"fpRowIndexer":    {Inset: 0.04, Fill: 0x7cc77c33, Stroke: 0x7cc77cb3, Width: 4 * pixel},
	"fpColumnIndexer": {Inset: 0.04, Fill: 0xc77c7c33, Stroke: 0xc77c7cb3, Width: 4 * pixel},
	"fpBoxIndexer":    {Inset: 0.04, Fill: 0x7c7cc733, Stroke: 0x7c7cc7b3, Width: 4 * pixel},
}

func (s *Sheet) cage(item Object) {
	squares, cells := s.squaresOf(item["cells"])
	if name, _ := noteIn(item); name != "" || squares == nil {
		return
	}
	style, kind := item.text("style"), item.text("type")
	if _, has := item["style"]; !has && kind != "rowcol" && kind != "disjoint" {
		style = "killer"
	}
	if kind == "disjoint" {
		s.switches = append(s.switches, engine.Constraint{Kind: variant.Disjoint})
	}
	if item.isSet("hidden") {
		return
	}
	f, r := cageStyles[style], drawn
	if colour := item.text("borderColor", "outlineC"); colour != "" {
		f.Stroke = colourOf(colour)
	}
	f.Text, f.Ink = strings.TrimSpace(item.text("value")), colourOf(cmp.Or(item.text("textColor", "fontC"), "black"))
	switch {
	case item["unique"] == false:
	case style == "killer":
		r = aCage
	case style == "windoku" || style == "extraregion":
		r = aWindow
	}
	s.outline(squares, cells, f, r)
}

// outline adds a cage. One that leaves the grid becomes plain lines.
func (s *Sheet) outline(squares []point, cells engine.Cells, f guest.Figure, r role) {
	if len(squares) == cells.Count() {
		f.Form, f.Cells = guest.Cage, slices.Collect(cells.All())
		s.add(f, r)
		return
	}
	has := map[point]bool{}
	for _, p := range squares {
		has[p] = true
	}
	edge := guest.Figure{Form: guest.Line, Stroke: f.Stroke, Width: f.Width, Dash: f.Dash, Gap: f.Gap}
	for _, p := range squares {
		s.add(guest.Figure{Form: guest.Tile, At: p, Span: point{X: 1, Y: 1}, Fill: f.Fill}, drawn)
		for i, side := range sides {
			if has[plus(p, side)] {
				continue
			}
			var ends []point
			for _, along := range []point{sides[(i+3)%4], sides[(i+1)%4]} {
				reach := 0.5 - f.Inset
				if has[plus(p, along)] {
					reach = 0.5
				}
				ends = append(ends, plus(p, plus(scaled(side, 0.5-f.Inset), scaled(along, reach))))
			}
			edge.Lines = append(edge.Lines, ends)
		}
	}
	s.add(edge, drawn)
	first := slices.MinFunc(squares, func(a, b point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	s.add(guest.Figure{Form: guest.Label, At: plus(first, point{X: -0.45, Y: -0.33}), Anchor: guest.Start, Text: f.Text, Size: 0.22, Fill: f.Ink, Stroke: guest.White}, drawn)
}
