package render

import (
	"image"
	"image/color"
	"image/draw"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// typeface is one font at one size, loaded on first use.
type typeface func() *glyphSet

// glyphSet holds ASCII ready drawn, so that boards never wait for the face, which cannot be shared.
type glyphSet struct {
	ascii       [utf8.RuneSelf]glyph
	digitHeight int
	weight      *weight
	smaller     typeface

	mu       sync.Mutex
	face     font.Face
	japanese func() font.Face
}

type glyph struct {
	shape   *image.Alpha // The origin is on the baseline.
	advance int
}

// shrinkage is the size of a typeface's next smaller one, as a share of its own.
const shrinkage = 0.92

func (f fontFile) face(pixels float64) font.Face {
	face, err := opentype.NewFace(f.parsed(), &opentype.FaceOptions{Size: pixels, DPI: 72})
	if err != nil {
		panic(err) // The fonts are compiled in.
	}
	return face
}

func newTypeface(w *weight, pixels float64) typeface {
	return sync.OnceValue(func() *glyphSet {
		face := w.latin.face(pixels)
		set := &glyphSet{
			weight: w, face: face, smaller: newTypeface(w, pixels*shrinkage),
			japanese: sync.OnceValue(func() font.Face { return w.japanese.face(pixels) }),
		}
		for symbol := range set.ascii {
			set.ascii[symbol] = set.draw(rune(symbol))
		}
		seven, _ := font.BoundString(face, "7")
		set.digitHeight = -seven.Min.Y.Round()
		return set
	})
}

func (s *glyphSet) glyph(symbol rune) glyph {
	if symbol < utf8.RuneSelf {
		return s.ascii[symbol]
	}
	return s.draw(symbol)
}

// draw gives the font's own stand-in, a box, for a character that both fonts lack.
func (s *glyphSet) draw(symbol rune) glyph {
	s.mu.Lock()
	defer s.mu.Unlock()
	face := s.face
	if symbol >= utf8.RuneSelf && s.weight.onlyJapanese(symbol) {
		face = s.japanese()
	}
	bounds, mask, maskOrigin, advance, _ := face.Glyph(fixed.Point26_6{}, symbol)
	shape := image.NewAlpha(bounds)
	draw.Draw(shape, bounds, mask, maskOrigin, draw.Src)
	return glyph{shape, advance.Round()}
}

func (s *glyphSet) width(line string) (width int) {
	for _, symbol := range line {
		width += s.glyph(symbol).advance
	}
	return width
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

// fitting returns the style, made smaller if a line needs that to fit some room, down to about half its size.
func (s textStyle) fitting(line string, room int) textStyle {
	const mostSteps = 8
	for steps := 0; steps < mostSteps && s.face().width(line) > room; steps++ {
		s.face = s.face().smaller
	}
	return s
}

// label writes a line from the left, within some room.
func (c *canvas) label(line string, anchor image.Point, room int, style textStyle) {
	c.text(line, anchor, alignLeft, style.fitting(line, room))
}

// text writes one line, with its digits vertically centred on the anchor.
func (c *canvas) text(line string, anchor image.Point, align alignment, style textStyle) {
	set := style.face()
	pen := anchor.Add(image.Pt(-set.width(line)*int(align)/2, set.digitHeight/2))
	for _, symbol := range line {
		g := set.glyph(symbol)
		c.stamp(g.shape, pen, style.ink)
		pen.X += g.advance
	}
}
