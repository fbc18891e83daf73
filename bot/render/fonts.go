package render

import (
	_ "embed"
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

var (
	//go:embed fonts/BIZUDPGothic-Regular.ttf
	japaneseRegular []byte
	//go:embed fonts/BIZUDPGothic-Bold.ttf
	japaneseBold []byte
)

// fontFile is compiled in, and is parsed on first use.
type fontFile struct {
	ttf    []byte
	parsed func() *sfnt.Font
}

func newFontFile(ttf []byte) fontFile {
	return fontFile{ttf, sync.OnceValue(func() *sfnt.Font {
		parsed, err := sfnt.Parse(ttf)
		if err != nil {
			panic(err)
		}
		return parsed
	})}
}

func (f fontFile) has(symbol rune) bool {
	glyph, err := f.parsed().GlyphIndex(nil, symbol)
	return err == nil && glyph != 0
}

// weight is a Go font, and the Japanese one that stands in for what it lacks.
type weight struct{ latin, japanese fontFile }

var (
	regularWeight = &weight{newFontFile(goregular.TTF), newFontFile(japaneseRegular)}
	mediumWeight  = &weight{newFontFile(gomedium.TTF), regularWeight.japanese}
	italicWeight  = &weight{newFontFile(goitalic.TTF), regularWeight.japanese}
	boldWeight    = &weight{newFontFile(gobold.TTF), newFontFile(japaneseBold)}
)

func (w *weight) onlyJapanese(symbol rune) bool {
	return !w.latin.has(symbol) && w.japanese.has(symbol)
}

func (w *weight) needsJapanese(text string) bool { return strings.ContainsFunc(text, w.onlyJapanese) }
