package render

import (
	"image"
	"math"
	"math/cmplx"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudokubot/sudokubot/bot/render/shape"
)

// letter fills a setter's text from its outlines. It may be of any size, so nothing of it is kept.
func (c *canvas) letter(s *shape.Shape) {
	outlines, width := outlinesOf(s.Text)
	if outlines == nil {
		return
	}
	by := cmplx.Rect(float64(s.Size)*pixelsPerUnit, s.Angle*math.Pi/180)
	start := exactly(s.At) + complex(-width*float64(alignmentOf(s.Style))/2, digitHeight/2)*by
	for i := range outlines {
		outlines[i] = placed(outlines[i], start, by)
	}
	mask := rasterize(outlines...)
	for _, offset := range haloOf(s.Style) {
		c.stamp(mask, offset, colourOf(s.Halo))
	}
	c.stamp(mask, image.Point{}, colourOf(s.Ink))
}

func alignmentOf(s *shape.Style) alignment {
	switch {
	case s.Left:
		return alignLeft
	case s.Right:
		return alignRight
	}
	return alignCentre
}

var (
	thinHalo  = []image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	thickHalo = []image.Point{{-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, -2}, {1, -2}, {-1, 2}, {1, 2}}
)

// haloOf lists the places, around its own, at which a text is first written in the colour of its halo.
func haloOf(s *shape.Style) []image.Point {
	switch {
	case s.Halo == "":
		return nil
	case s.Name == shape.Figure || s.Size < shape.Unit/2:
		return thinHalo
	}
	return thickHalo
}

// outlinesOf sets a line at a size of 1, from the origin along its baseline.
func outlinesOf(line string) (outlines [][]point, width float64) {
	const em, steps = 1024, 5
	var buffer sfnt.Buffer
	for _, symbol := range line {
		// The font is compiled in, and has a glyph for what it lacks.
		glyph, _ := settersFont().GlyphIndex(&buffer, symbol)
		segments, _ := settersFont().LoadGlyph(&buffer, glyph, fixed.I(em), nil)
		at := func(p fixed.Point26_6) point { return complex(width+float64(p.X)/64/em, float64(p.Y)/64/em) }
		for _, segment := range segments {
			first, last := at(segment.Args[0]), len(outlines)-1
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				outlines = append(outlines, []point{first})
			case sfnt.SegmentOpQuadTo:
				from, to := outlines[last][len(outlines[last])-1], at(segment.Args[1])
				for step := 1; step <= steps; step++ {
					t := complex(float64(step)/steps, 0)
					outlines[last] = append(outlines[last], (1-t)*(1-t)*from+2*t*(1-t)*first+t*t*to)
				}
			default: // TrueType has no cubic curves
				outlines[last] = append(outlines[last], first)
			}
		}
		advance, _ := settersFont().GlyphAdvance(&buffer, glyph, fixed.I(em), font.HintingNone)
		width += float64(advance) / 64 / em
	}
	return outlines, width
}
