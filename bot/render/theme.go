package render

import (
	"encoding/hex"
	"image/color"
	"strings"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
)

// Pictures bring their own light background, so they read the same in any Discord theme.
var (
	marginColour = color.RGBA{0xee, 0xf1, 0xf6, 0xff}
	paperColour  = color.RGBA{0xff, 0xff, 0xff, 0xff}
	inkColour    = color.RGBA{0x1b, 0x22, 0x33, 0xff}
	guideColour  = color.RGBA{0xd9, 0xde, 0xe8, 0xff}

	inks = map[shape.Ink]color.RGBA{
		shape.Paper:    paperColour,
		shape.Black:    inkColour,
		shape.Slate:    {0x39, 0x43, 0x57, 0xff},
		shape.Grey:     {0x6b, 0x75, 0x88, 0xff},
		shape.Silver:   {0xa9, 0xb2, 0xc3, 0xff},
		shape.Blue:     {0x14, 0x4f, 0xc8, 0xff},
		shape.Azure:    {0x1a, 0x6c, 0xf0, 0xff},
		shape.Navy:     {0x0f, 0x55, 0xc0, 0xff},
		shape.Green:    {0x0b, 0x72, 0x43, 0xff},
		shape.Teal:     {0x00, 0x6e, 0x7a, 0xff},
		shape.Purple:   {0x7a, 0x2c, 0xc0, 0xff},
		shape.Magenta:  {0xb0, 0x1d, 0x72, 0xff},
		shape.Red:      {0xc8, 0x1e, 0x14, 0xff},
		shape.Orange:   {0xe0, 0x7b, 0x00, 0xff},
		shape.Brown:    {0x70, 0x48, 0x10, 0xff},
		shape.Mist:     {0xd5, 0xe1, 0xf5, 0xff},
		shape.PaleBlue: {0xe3, 0xee, 0xff, 0xff},
		shape.Mint:     {0xd3, 0xf2, 0xdd, 0xff},
		shape.Cream:    {0xff, 0xf0, 0xa8, 0xff},
		shape.Stone:    {0xc9, 0xcc, 0xd3, 0xff},
		shape.Lime:     {0x74, 0xdc, 0x7c, 0xff},
		shape.Lilac:    {0xf3, 0xd3, 0xf8, 0xff},
		shape.Orchid:   {0xd2, 0x86, 0xe4, 0xff},
		shape.Sky:      {0x78, 0xc6, 0xf5, 0xff},
		shape.Steel:    {0x8d, 0x95, 0xa5, 0xff},
		shape.Pink:     {0xff, 0xd6, 0xd2, 0xff},
	}

	levelColours = [...]color.RGBA{
		0:                 {0x6b, 0x75, 0x88, 0xff}, // a guest may have no level
		engine.Easy:       {0x7f, 0xb8, 0x9a, 0xff},
		engine.Medium:     {0x3f, 0x8f, 0xd0, 0xff},
		engine.Hard:       {0xe0, 0x8a, 0x00, 0xff},
		engine.Expert:     {0xd4, 0x45, 0x1e, 0xff},
		engine.Master:     {0x93, 0x2c, 0xa8, 0xff},
		engine.Diabolical: {0x3d, 0x14, 0x5c, 0xff},
	}
)

// colourOf is transparent for an ink that is neither a name nor a colour.
func colourOf(ink shape.Ink) color.RGBA {
	digits, literal := strings.CutPrefix(string(ink), "#")
	if !literal {
		return inks[ink]
	}
	channels, err := hex.DecodeString(digits + "ff")
	if err != nil || len(channels) < 4 {
		return color.RGBA{}
	}
	return color.RGBAModel.Convert(color.NRGBA{channels[0], channels[1], channels[2], channels[3]}).(color.RGBA)
}

var (
	noteStyle  = textStyle{newTypeface(mediumWeight, 23), inkColour}
	labelStyle = textStyle{newTypeface(mediumWeight, 25), color.RGBA{0x50, 0x5b, 0x70, 0xff}}
	titleStyle = textStyle{newTypeface(boldWeight, 25), inkColour}
)

type sizedFont struct {
	font shape.Font
	size int
}

var typefaceOf = remembered(func(f sizedFont) typeface {
	weights := map[shape.Font]*weight{shape.Medium: mediumWeight, shape.Bold: boldWeight, shape.Italic: italicWeight}
	return newTypeface(weights[f.font], float64(pixels(f.size)))
})
