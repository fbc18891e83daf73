package render

import (
	"image"
	"image/color"
	"math/cmplx"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
)

// paint draws one shape of a board.
func (c *canvas) paint(s *shape.Shape) {
	at, radius := pixel(s.At), pixels(s.Radius)
	switch s.Form {
	case shape.Wash:
		c.fill(cellArea(engine.CellAt(s.At.Y/shape.Unit, s.At.X/shape.Unit)), colourOf(s.Fill))
	case shape.Box:
		c.box(image.Rectangle{at, pixel(s.To)}.Inset(-radius), s.Style)
	case shape.Disc:
		c.badge(disc, at, s.Style)
	case shape.Diamond:
		c.badge(diamond, at, s.Style)
	case shape.Path:
		for _, line := range s.Lines {
			c.path(line, s.Style)
		}
	case shape.Curve:
		c.curve(sampled(pointAt(at), pointAt(pixel(s.Bend)), pointAt(pixel(s.To)), float64(radius)), s.Style)
	case shape.Line:
		c.line(s)
	case shape.Tile:
		c.tile(s)
	}
	if s.Text != "" && (s.Name == shape.Figure || s.Angle != 0) {
		c.letter(s)
	} else if s.Text != "" {
		face := typefaceOf(sizedFont{s.Font, s.Size})
		for _, offset := range haloOf(s.Style) {
			c.text(s.Text, at.Add(offset), alignmentOf(s.Style), textStyle{face, colourOf(s.Halo)})
		}
		c.text(s.Text, at, alignmentOf(s.Style), textStyle{face, colourOf(s.Ink)})
	}
	if s.Struck {
		c.stamp(strike(radius), at, inkColour)
	}
}

func (c *canvas) box(area image.Rectangle, s *shape.Style) {
	if s.Fill != "" {
		c.fill(area, colourOf(s.Fill))
	}
	if s.Stroke == "" {
		return
	}
	width, ink := pixels(s.Width), colourOf(s.Stroke)
	dashes(area.Dx(), s, func(start, end int) {
		c.fill(image.Rect(start, 0, end, width).Add(area.Min), ink)
		c.fill(image.Rect(start, area.Dy()-width, end, area.Dy()).Add(area.Min), ink)
	})
	dashes(area.Dy(), s, func(start, end int) {
		c.fill(image.Rect(0, start, width, end).Add(area.Min), ink)
		c.fill(image.Rect(area.Dx()-width, start, area.Dx(), end).Add(area.Min), ink)
	})
}

// dashes draws the inked stretches of a stroke that is some pixels long.
func dashes(length int, s *shape.Style, draw func(start, end int)) {
	dash := length
	if s.Dash > 0 {
		dash = pixels(s.Dash)
	}
	for start := 0; start < length; start += dash + pixels(s.Gap) {
		draw(start, min(start+dash, length))
	}
}

func (c *canvas) badge(stencil func(radius int) *image.Alpha, at image.Point, s *shape.Style) {
	outer := stencil(pixels(s.Radius))
	inner := outer
	if s.Stroke != "" {
		inner = stencil(pixels(s.Radius) - pixels(s.Width))
		c.stamp(without(outer, inner), at, colourOf(s.Stroke))
	}
	if s.Fill != "" {
		c.stamp(inner, at, colourOf(s.Fill))
	}
}

// without leaves the edge of the hole inked, so that nothing shows through between a ring and its filling.
func without(mask, hole *image.Alpha) *image.Alpha {
	ring := image.NewAlpha(mask.Rect)
	copy(ring.Pix, mask.Pix)
	for y := hole.Rect.Min.Y; y < hole.Rect.Max.Y; y++ {
		for x := hole.Rect.Min.X; x < hole.Rect.Max.X; x++ {
			if hole.AlphaAt(x, y).A == 0xff {
				ring.SetAlpha(x, y, color.Alpha{})
			}
		}
	}
	return ring
}

func (c *canvas) path(line []shape.Point, s *shape.Style) {
	corners := make([]point, len(line))
	for i, p := range line {
		corners[i] = pointAt(pixel(p))
	}
	if s.Fill != "" {
		c.stamp(rasterize(corners), image.Point{}, colourOf(s.Fill))
	}
	for i := 1; i < len(corners) && s.Stroke != ""; i++ {
		c.segment(corners[i-1], corners[i], s)
	}
}

// segment gives a solid stroke ends that close its corners: square and crisp if it is level or upright, and otherwise round.
func (c *canvas) segment(from, to point, s *shape.Style) {
	width, ink := pixels(s.Width), colourOf(s.Stroke)
	if s.Dash == 0 && (real(from) == real(to) || imag(from) == imag(to)) {
		area := image.Rect(int(real(from)), int(imag(from)), int(real(to)), int(imag(to)))
		c.fill(image.Rectangle{area.Min, area.Max.Add(image.Pt(width, width))}.Sub(image.Pt(width/2, width/2)), ink)
		return
	}
	along := func(distance int) point { return from + cmplx.Rect(float64(distance), cmplx.Phase(to-from)) }
	dashes(int(cmplx.Abs(to-from)), s, func(start, end int) {
		c.stamp(rasterize(stroke(along(start), along(end), float64(width))), image.Point{}, ink)
	})
	if s.Dash == 0 {
		for _, end := range [...]point{from, to} {
			c.stamp(disc(width/2), image.Pt(int(real(end)), int(imag(end))), ink)
		}
	}
}

func (c *canvas) curve(path []point, s *shape.Style) {
	const headLength, piece = 14, 8
	end, ink := len(path)-1, colourOf(s.Stroke)
	if s.Head && end >= headLength {
		c.stamp(rasterize(arrowhead(path[end-headLength], path[end])), image.Point{}, ink)
		end -= headLength - 1
	}
	// Small pieces are far quicker to fill than the rectangle around a whole curve. A solid one's overlap.
	dash, stride := piece+1, piece
	if s.Dash > 0 {
		dash, stride = pixels(s.Dash), pixels(s.Dash)+pixels(s.Gap)
	}
	for ; end > 0; end -= stride {
		c.stamp(rasterize(stroke(path[max(0, end-dash)], path[end], float64(pixels(s.Width)))), image.Point{}, ink)
	}
}
