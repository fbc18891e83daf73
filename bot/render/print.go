package render

import (
	"image/color"

	"github.com/sudokubot/sudokubot/bot/render/shape"
)

// printedGrid draws a board's shapes into a document.
type printedGrid struct {
	*document
	corner point
	// side is the grid's, and scale is that of a shape's measures. Both are in millimetres.
	side, scale float64
}

// press is a style as it is printed, in millimetres and greys.
type press struct {
	width, size float64
	stroke      color.NRGBA
	pen         pen
}

// suit makes rules and digits finer than on a screen, which leaves room to write.
func (g printedGrid) suit(s *shape.Style) press {
	p := press{g.length(s.Width), g.length(s.Size), printed(s.Stroke), pen{ink: printed(s.Ink)}}
	if s.Font == shape.Bold {
		p.pen.weight = boldPen.weight
	}
	switch s.Name {
	case "rule":
		p.width, p.stroke = 0.1+g.side/1200, grey(120)
	case "region":
		p.width = 0.25 + g.side/260
	case "given":
		p.size = g.length(62)
	case "entry":
		p.size, p.pen = g.length(62), greyPen
	case "pencil":
		p.size, p.pen = g.length(22), greyPen
	case "sum":
		p.size *= 0.92
	}
	return p
}

// printed keeps the colours that rules speak of.
func printed(ink shape.Ink) color.NRGBA {
	switch ink {
	case shape.Black, "":
		return grey(0)
	case shape.Lime, shape.Lilac, shape.Orchid, shape.Sky:
	default:
		if named, is := inks[ink]; is {
			return grey(color.GrayModel.Convert(named).(color.Gray).Y)
		}
	}
	return color.NRGBAModel.Convert(colourOf(ink)).(color.NRGBA)
}

// through draws as translucently as an ink.
func (d *document) through(ink color.NRGBA, draw func()) {
	if ink.A < 0xff {
		d.pdf.SetAlpha(float64(ink.A)/0xff, "Normal")
		defer d.pdf.SetAlpha(1, "Normal")
	}
	draw()
}

func (g printedGrid) length(units int) float64 { return float64(units) * g.scale }

func (g printedGrid) place(p shape.Point) point {
	return g.corner + complex(g.length(p.X), g.length(p.Y))
}

func (g printedGrid) print(s shape.Shape) {
	p, at := g.suit(s.Style), g.place(s.At)
	if s.Fill != "" {
		g.fill(printed(s.Fill))
		g.through(printed(s.Fill), func() { g.printForm(s, p, "F") })
	}
	if s.Stroke != "" {
		g.stroke(p.width, p.stroke)
		g.through(p.stroke, func() { g.printForm(s, p, "D") })
	}
	if s.Text != "" && s.Halo != "" {
		g.use(p.pen, p.size, s.Text)
		g.printHalo(s, at, p.size)
	}
	if s.Text != "" && s.Ink != "" {
		g.use(p.pen, p.size, s.Text)
		g.through(p.pen.ink, func() { g.printText(s, at, p.size) })
	}
	if s.Struck {
		reach := complex(g.length(s.Radius), g.length(s.Radius)*2/3)
		g.stroke(g.length(3), grey(0))
		g.trace([]point{at - reach, at + reach}, "D")
	}
}

func (g printedGrid) printHalo(s shape.Shape, at point, size float64) {
	const filled, stroked = 0, 1
	g.stroke(g.length(4), printed(s.Halo))
	g.pdf.SetLineJoinStyle("round")
	g.pdf.SetTextRenderingMode(stroked)
	g.through(printed(s.Halo), func() { g.printText(s, at, size) })
	g.pdf.SetTextRenderingMode(filled)
	g.pdf.SetLineJoinStyle("miter")
}

func (g printedGrid) printText(s shape.Shape, at point, size float64) {
	if s.Angle != 0 {
		g.pdf.TransformBegin()
		g.pdf.TransformRotate(-s.Angle, real(at), imag(at))
		defer g.pdf.TransformEnd()
	}
	text := printable(s.Text)
	g.pdf.Text(real(at)-g.pdf.GetStringWidth(text)*float64(alignmentOf(s.Style))/2, imag(at)+size*digitHeight/2, text)
}

// printForm fills or draws, by fpdf's letter for the operation.
func (g printedGrid) printForm(s shape.Shape, p press, operation string) {
	if s.Dash > 0 {
		g.pdf.SetDashPattern([]float64{g.length(s.Dash), g.length(s.Gap)}, 0)
		defer g.pdf.SetDashPattern(nil, 0)
	}
	at, radius := g.place(s.At), g.length(s.Radius)-p.width/2
	switch s.Form {
	case shape.Wash:
		side := g.length(shape.Unit)
		g.pdf.Rect(real(at)-side/2, imag(at)-side/2, side, side, operation)
	case shape.Box:
		span := g.place(s.To) - at
		g.pdf.Rect(real(at)-radius, imag(at)-radius, real(span)+2*radius, imag(span)+2*radius, operation)
	case shape.Disc:
		g.pdf.Circle(real(at), imag(at), radius, operation)
	case shape.Diamond:
		r := complex(radius, 0)
		g.trace([]point{at - r, at - r*1i, at + r, at + r*1i, at - r}, operation)
	case shape.Tile:
		corners := tileCorners(&s, 0, at, g.scale)
		g.trace(append(corners, corners[0]), operation)
	case shape.Line:
		if !s.Flat {
			g.pdf.SetLineCapStyle("round")
		}
		g.pdf.SetLineJoinStyle("round")
		defer g.pdf.SetLineCapStyle("butt")
		defer g.pdf.SetLineJoinStyle("miter")
		fallthrough
	case shape.Path:
		for _, line := range s.Lines {
			corners := make([]point, len(line))
			for i, corner := range line {
				corners[i] = g.place(corner)
			}
			if len(corners) == 1 {
				corners = append(corners, corners[0])
			}
			g.trace(corners, operation)
		}
	case shape.Curve:
		g.printCurve(s, p)
	}
}

func (g printedGrid) printCurve(s shape.Shape, p press) {
	const headLength = 18
	inUnits := func(p shape.Point) point { return complex(float64(p.X), float64(p.Y)) }
	path := sampled(inUnits(s.At), inUnits(s.Bend), inUnits(s.To), float64(s.Radius))
	for i := range path {
		path[i] = g.corner + path[i]*complex(g.scale, 0)
	}
	if neck := len(path) - 1 - headLength; s.Head && neck >= 0 {
		g.fill(p.stroke)
		g.trace(arrowhead(path[neck], path[len(path)-1]), "F")
		path = path[:neck+1]
	}
	g.trace(path, "D")
}

// trace closes a line that ends where it began, so that its last corner is like the others.
func (d *document) trace(line []point, operation string) {
	if len(line) == 2 && operation == "D" { // Most are rules, and this is far less to write.
		d.pdf.Line(real(line[0]), imag(line[0]), real(line[1]), imag(line[1]))
	}
	if len(line) <= 2 {
		return
	}
	d.pdf.MoveTo(real(line[0]), imag(line[0]))
	for _, p := range line[1:] {
		d.pdf.LineTo(real(p), imag(p))
	}
	if line[0] == line[len(line)-1] {
		d.pdf.ClosePath()
	}
	d.pdf.DrawPath(operation)
}
