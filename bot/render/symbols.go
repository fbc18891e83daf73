package render

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
)

// settersFont has the same characters as the other weights.
var settersFont = sync.OnceValue(func() *sfnt.Font {
	font, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // It is compiled in.
	}
	return font
})

func lacking(symbol rune) bool {
	glyph, err := settersFont().GlyphIndex(nil, symbol)
	return symbol != '\n' && (err != nil || glyph == 0)
}

// likeness is a character of the font that looks like one which it lacks, once it is turned clockwise by some degrees.
type likeness struct {
	symbol rune
	turn   float64
}

var likenesses = func() map[rune]likeness {
	all := map[rune]likeness{}
	for symbols, like := range map[string]likeness{
		"➡⮕➔➜⭢🡢": {'→', 0}, "⬅⭠🡠": {'←', 0}, "⬆⭡🡡": {'↑', 0}, "⬇⭣🡣": {'↓', 0},
		"↘⬊⭨🡦": {'→', 45}, "↙⬋⭩🡧": {'→', 135}, "↖⬉⭦🡤": {'→', 225}, "↗⬈⭧🡥": {'→', 315},
		"∧˄⋀": {'<', 90}, "∨˅⋁": {'>', 90}, "˂⟨❮": {'<', 0}, "˃⟩❯": {'>', 0},
		"✕✖✗✘⨯╳❌": {'×', 0}, "➕✚": {'+', 0}, "➖‐‑": {'-', 0}, "⬤⚫": {'●', 0}, "◯⚪⭕": {'○', 0},
		"⬛◼": {'■', 0}, "⬜◻☐": {'□', 0}, "◆⬥": {'■', 45}, "◇⬦": {'□', 45}, "▶": {'►', 0}, "◀": {'◄', 0}, "❤": {'♥', 0},
	} {
		for _, symbol := range symbols {
			all[symbol] = like
		}
	}
	return all
}()

// A StandIn is what a picture shows for a character that its font lacks.
type StandIn struct {
	Symbol rune
	Shown  string
}

// standIns gives each such character a letter of its own, so that no two clues come to look alike.
type standIns []StandIn

// StandIns lists those in the pictures of a guest's grid.
func StandIns(rules engine.Rules) []StandIn { return makeLegible(shape.Draw(rules).Shapes) }

// makeLegible leaves some shapes with only the font's characters.
func makeLegible(shapes []shape.Shape) (used standIns) {
	const smallest = 24
	for i := range shapes {
		s := &shapes[i]
		if utf8.RuneCountInString(s.Text) == len(s.Text) {
			continue
		}
		if symbols := []rune(visible(s.Text)); len(symbols) == 1 && likenesses[symbols[0]].symbol != 0 {
			like := likenesses[symbols[0]]
			s.Text, s.Angle = string(like.symbol), s.Angle+like.turn
			continue
		}
		s.Text = inFont(s.Text, func(symbol rune) string {
			if used.of(symbol) == "" {
				used = append(used, StandIn{symbol, "[" + lettered(len(used)) + "]"})
			}
			return used.of(symbol)
		})
		if slices.ContainsFunc(used, func(in StandIn) bool { return in.Shown == s.Text }) {
			smaller := *s.Style
			smaller.Size, s.Style = max(min(s.Size, smallest), s.Size*2/3), &smaller
		}
	}
	return used
}

func (used standIns) of(symbol rune) string {
	if at := slices.IndexFunc(used, func(s StandIn) bool { return s.Symbol == symbol }); at >= 0 {
		return used[at].Shown
	}
	return ""
}

// visible drops what is invisible, and joins accents to their letters.
func visible(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, text))
}

// inFont replaces what the font lacks, by a likeness if it has one.
func inFont(text string, otherwise func(rune) string) string {
	var written strings.Builder
	for _, symbol := range visible(text) {
		switch like, plain := likenesses[symbol], norm.NFKC.String(string(symbol)); {
		case !lacking(symbol):
			written.WriteRune(symbol)
		case like.symbol != 0 && like.turn == 0:
			written.WriteRune(like.symbol)
		case !strings.ContainsFunc(plain, lacking) && !unicode.In(symbol, unicode.No, unicode.So): // a circled digit is not a plain one
			written.WriteString(plain)
		default:
			written.WriteString(otherwise(symbol))
		}
	}
	return written.String()
}

// lettered counts from 0 as a spreadsheet's columns do.
func lettered(n int) string {
	const letters = 26
	if n >= letters {
		return lettered(n/letters-1) + lettered(n%letters)
	}
	return string(rune('A' + n))
}
