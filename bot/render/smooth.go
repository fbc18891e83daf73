package render

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/sudokubot/sudokubot/bot/render/shape"
)

// pixelsPerUnit is the scale of the forms that are not fitted to whole pixels.
const pixelsPerUnit = float64(boxPitch) / (3 * shape.Unit)

func exactly(p shape.Point) point {
	const origin = labelMargin + thickLine/2
	return complex(origin+float64(p.X)*pixelsPerUnit, origin+float64(p.Y)*pixelsPerUnit)
}

func (c *canvas) line(s *shape.Shape) {
	lines := make([][]point, len(s.Lines))
	for n, line := range s.Lines {
		for _, p := range line {
			lines[n] = append(lines[n], exactly(p))
		}
	}
	if s.Fill != "" {
		c.stamp(rasterize(lines...), image.Point{}, colourOf(s.Fill))
	}
	c.strokeAlong(lines, s.Style)
}

func (c *canvas) strokeAlong(lines [][]point, s *shape.Style) {
	width := float64(s.Width) * pixelsPerUnit
	end := circle(width / 2)
	slices.Reverse(end) // as a stroke runs
	var parts [][]point
	for _, line := range lines {
		for _, piece := range inked(line, float64(s.Dash)*pixelsPerUnit, float64(s.Gap)*pixelsPerUnit) {
			for i, p := range piece {
				if !s.Flat || i > 0 && i < len(piece)-1 {
					parts = append(parts, placed(end, p, 1))
				}
				if i > 0 {
					parts = append(parts, stroke(piece[i-1], p, width))
				}
			}
		}
	}
	if s.Stroke != "" && len(parts) > 0 {
		c.stamp(rasterize(parts...), image.Point{}, colourOf(s.Stroke))
	}
}

// inked cuts a line into its dashes, which go on round its bends.
func inked(line []point, dash, gap float64) (pieces [][]point) {
	if dash == 0 {
		return [][]point{line}
	}
	start := 0.0
	for i := 1; i < len(line); i++ {
		length, heading := cmplx.Polar(line[i] - line[i-1])
		for ; start < length; start += dash + gap {
			if start+dash > 0 {
				pieces = append(pieces, []point{line[i-1] + cmplx.Rect(max(start, 0), heading), line[i-1] + cmplx.Rect(min(start+dash, length), heading)})
			}
		}
		start -= length + dash + gap
	}
	return pieces
}

// placed turns and scales a polygon around the origin, and moves it to a point.
func placed(polygon []point, at, by point) []point {
	moved := make([]point, len(polygon))
	for i, p := range polygon {
		moved[i] = at + p*by
	}
	return moved
}

func (c *canvas) tile(s *shape.Shape) {
	grown := func(by float64) []point { return tileCorners(s, by, exactly(s.At), pixelsPerUnit) }
	if s.Fill != "" {
		c.stamp(rasterize(grown(0)), image.Point{}, colourOf(s.Fill))
	}
	if s.Dash > 0 {
		edge, dashed := grown(0), *s.Style
		dashed.Flat = true
		c.strokeAlong([][]point{append(edge, edge[0])}, &dashed)
	} else if s.Stroke != "" {
		hole := grown(-float64(s.Width) / 2)
		slices.Reverse(hole)
		c.stamp(rasterize(grown(float64(s.Width)/2), hole), image.Point{}, colourOf(s.Stroke))
	}
}

// tileCorners is the edge of a tile that has grown on every side.
func tileCorners(s *shape.Shape, grown float64, at point, scale float64) []point {
	const steps = 12
	across, down := max(0, float64(s.Span.X)/2+grown), max(0, float64(s.Span.Y)/2+grown)
	radius := 0.0
	if s.Radius > 0 {
		radius = max(0, float64(s.Radius)+grown)
	}
	roundAcross, roundDown := min(radius, across), min(radius, down)
	var corners []point
	for quarter, sign := range [...]point{1 + 1i, -1 + 1i, -1 - 1i, 1 - 1i} {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/steps) * math.Pi / 2)
			corners = append(corners, complex(real(sign)*(across-roundAcross)+cos*roundAcross, imag(sign)*(down-roundDown)+sin*roundDown))
		}
	}
	return placed(slices.Compact(corners), at, cmplx.Rect(scale, s.Angle*math.Pi/180))
}
