package pad

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/sudokubot/sudokubot/engine/guest"
)

// colourOf reads a colour of CSS. What is none paints nothing, as in a browser.
func colourOf(text string) guest.Colour {
	text = strings.ToLower(strings.TrimSpace(text))
	if named, ok := colornames.Map[strings.TrimSuffix(strings.TrimPrefix(text, "var(--color-"), ")")]; ok {
		return mix(float64(named.R), float64(named.G), float64(named.B), 1)
	}
	if name, parts, isCall := strings.Cut(strings.TrimSuffix(text, ")"), "("); isCall {
		return colourOfCall(strings.TrimSuffix(name, "a"), strings.FieldsFunc(parts, func(r rune) bool { return strings.ContainsRune(", /", r) }))
	}
	hex, marked := strings.CutPrefix(text, "#")
	if marked && (len(hex) == 3 || len(hex) == 4) {
		var doubled []byte
		for _, digit := range []byte(hex) {
			doubled = append(doubled, digit, digit)
		}
		hex = string(doubled)
	}
	if len(hex) == 6 {
		hex += "ff"
	}
	if n, err := strconv.ParseUint(hex, 16, 32); err == nil && len(hex) == 8 {
		return faded(guest.Colour(n), 1)
	}
	return 0
}

func colourOfCall(name string, parts []string) guest.Colour {
	wholes, known := map[string][4]float64{"rgb": {255, 255, 255, 1}, "hsl": {360, 100, 100, 1}}[name]
	if !known || len(parts) < 3 || len(parts) > 4 {
		return 0
	}
	shares := [4]float64{3: 1}
	for i, part := range parts {
		n, ok := numberOf(strings.TrimSuffix(strings.TrimSuffix(part, "%"), "deg"))
		if !ok {
			return 0
		}
		if shares[i] = n / wholes[i]; strings.HasSuffix(part, "%") {
			shares[i] = n / 100
		}
	}
	if name == "rgb" {
		return mix(shares[0]*255, shares[1]*255, shares[2]*255, shares[3])
	}
	channel := func(turn float64) float64 {
		k := math.Mod(turn+(shares[0]-math.Floor(shares[0]))*12, 12)
		return 255 * (shares[2] - shares[1]*min(shares[2], 1-shares[2])*max(-1, min(k-3, 9-k, 1)))
	}
	return mix(channel(0), channel(8), channel(4), shares[3])
}

func mix(red, green, blue, opacity float64) (c guest.Colour) {
	for _, channel := range []float64{red, green, blue, 255} {
		c = c<<8 | guest.Colour(math.Round(max(0, min(channel, 255))))&0xff
	}
	return faded(c, opacity)
}

func faded(c guest.Colour, opacity float64) guest.Colour {
	alpha := guest.Colour(math.Round(float64(c&0xff) * max(0, min(opacity, 1))))
	if alpha == 0 {
		return 0
	}
	return c&^0xff | alpha
}

// channels returns red, green and blue from 0 to 1.
func channels(c guest.Colour) (red, green, blue float64) {
	return float64(c>>24) / 255, float64(c>>16&0xff) / 255, float64(c>>8&0xff) / 255
}

// isPaper reports whether a colour cannot be seen on white.
func isPaper(c guest.Colour) bool {
	red, green, blue := channels(c)
	return (1-min(red, green, blue))*float64(c&0xff)/255 < 0.03
}

func isDark(c guest.Colour) bool {
	red, green, blue := channels(c)
	return c&0xff >= 0x7f && max(red, green, blue) < 0.4
}

// hues are where each colour ends on the wheel, in degrees.
var hues = []struct {
	end  float64
	name string
}{{15, "red"}, {45, "orange"}, {68, "yellow"}, {165, "green"}, {255, "blue"}, {340, "purple"}, {361, "red"}}

// hueOf names a colour as a setter would.
func hueOf(c guest.Colour) string {
	red, green, blue := channels(c)
	if max(red, green, blue)-min(red, green, blue) >= 0.08 {
		degrees := math.Mod(360+math.Atan2(math.Sqrt(3)*(green-blue), 2*red-green-blue)*180/math.Pi, 360)
		for _, hue := range hues {
			if degrees < hue.end {
				return hue.name
			}
		}
	}
	return "grey"
}
