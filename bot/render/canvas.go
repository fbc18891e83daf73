package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"
)

// coverageLevels is how many shades smooth an edge. More would not show, and
// would cost palette entries and bytes.
const coverageLevels = 8

// canvas is an opaque picture whose palette grows as it is drawn on. One byte
// a pixel is what makes the PNG quick to encode.
type canvas struct {
	image   *image.Paletted
	indexes map[color.RGBA]uint8
	blends  map[color.RGBA]*blendTable
}

// blendTable remembers, for one ink, the palette index that results from each
// index beneath and each coverage. It holds the index plus one, so 0 is unknown.
type blendTable [256][coverageLevels + 1]uint16

func newCanvas(width, height int, background color.RGBA) *canvas {
	return canvasOver(image.Rect(0, 0, width, height), background)
}

func canvasOver(area image.Rectangle, background color.RGBA) *canvas {
	return &canvas{
		image:   image.NewPaletted(area, color.Palette{background}),
		indexes: map[color.RGBA]uint8{background: 0},
		blends:  map[color.RGBA]*blendTable{},
	}
}

// index finds or adds a colour. A full palette yields its nearest.
func (c *canvas) index(colour color.RGBA) uint8 {
	index, known := c.indexes[colour]
	if known {
		return index
	}
	if len(c.image.Palette) < 256 {
		index = uint8(len(c.image.Palette))
		c.image.Palette = append(c.image.Palette, colour)
	} else {
		index = uint8(c.image.Palette.Index(colour))
	}
	c.indexes[colour] = index
	return index
}

func (c *canvas) fill(area image.Rectangle, colour color.RGBA) {
	area = area.Intersect(c.image.Rect)
	if area.Empty() {
		return
	}
	if colour.A < 0xff {
		c.stamp(&image.Alpha{Pix: bytes.Repeat([]byte{0xff}, area.Dx()), Rect: area}, image.Point{}, colour) // With no stride, one row serves for all.
		return
	}
	first := c.image.Pix[c.image.PixOffset(area.Min.X, area.Min.Y):][:area.Dx()]
	index := c.index(colour)
	for x := range first {
		first[x] = index
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.image.Pix[c.image.PixOffset(area.Min.X, y):], first)
	}
}

// stamp paints ink through an anti-aliased mask, moved by the offset.
func (c *canvas) stamp(mask *image.Alpha, offset image.Point, ink color.RGBA) {
	table := c.blends[ink]
	if table == nil {
		table = new(blendTable)
		c.blends[ink] = table
	}
	area := mask.Rect.Add(offset).Intersect(c.image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.image.Pix[c.image.PixOffset(area.Min.X, y):][:area.Dx()]
		alphas := mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()]
		for x, alpha := range alphas {
			coverage := (int(alpha)*coverageLevels + 127) / 255
			if coverage == 0 {
				continue
			}
			blended := &table[row[x]][coverage]
			if *blended == 0 {
				beneath := c.image.Palette[row[x]].(color.RGBA)
				*blended = uint16(c.index(mix(beneath, ink, coverage))) + 1
			}
			row[x] = uint8(*blended - 1)
		}
	}
}

func mix(beneath, ink color.RGBA, coverage int) color.RGBA {
	channel := func(from, to uint8) uint8 {
		return uint8((int(from)*(coverageLevels*0xff-coverage*int(ink.A)) + int(to)*coverage*0xff) / (coverageLevels * 0xff))
	}
	return color.RGBA{channel(beneath.R, ink.R), channel(beneath.G, ink.G), channel(beneath.B, ink.B), 0xff}
}

func (c *canvas) png() []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &compressors}
	if err := encoder.Encode(&file, c.image); err != nil {
		panic(err) // Only an empty picture or palette can fail in memory.
	}
	return file.Bytes()
}

// compressors saves a megabyte of allocation for each picture.
var compressors compressorPool

type compressorPool struct{ pool sync.Pool }

func (p *compressorPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *compressorPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }
