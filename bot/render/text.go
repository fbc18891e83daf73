package render

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// typeface is one font at one size, for printable ASCII. Its glyphs are drawn
// on first use and then only read, since a font.Face cannot be shared.
type typeface func() *glyphSet

type glyphSet struct {
	glyphs      ['~' + 1]glyph
	digitHeight int
}

type glyph struct {
	shape   *image.Alpha // The origin is on the baseline.
	advance int
}

func newTypeface(ttf []byte, pixels float64) typeface {
	return sync.OnceValue(func() *glyphSet {
		parsed, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // The fonts are compiled in.
		}
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
		if err != nil {
			panic(err)
		}
		var set glyphSet
		for symbol := ' '; symbol <= '~'; symbol++ {
			bounds, mask, maskOrigin, advance, _ := face.Glyph(fixed.Point26_6{}, symbol)
			shape := image.NewAlpha(bounds)
			draw.Draw(shape, bounds, mask, maskOrigin, draw.Src)
			set.glyphs[symbol] = glyph{shape, advance.Round()}
		}
		seven, _ := font.BoundString(face, "7")
		set.digitHeight = -seven.Min.Y.Round()
		return &set
	})
}

// alignment is how many halves of a text's width lie left of its anchor.
type alignment int

const (
	alignLeft alignment = iota
	alignCentre
	alignRight
)

// textStyle is how a kind of text looks.
type textStyle struct {
	face typeface
	ink  color.RGBA
}

// text writes one line, with its digits vertically centred on the anchor.
func (c *canvas) text(line string, anchor image.Point, align alignment, style textStyle) {
	set := style.face()
	width := 0
	for _, symbol := range line {
		width += set.glyphs[symbol].advance
	}
	pen := anchor.Add(image.Pt(-width*int(align)/2, set.digitHeight/2))
	for _, symbol := range line {
		c.stamp(set.glyphs[symbol].shape, pen, style.ink)
		pen.X += set.glyphs[symbol].advance
	}
}
