package shape

import (
	"math"

	"github.com/sudokubot/sudokubot/engine/guest"
)

// Margin is the room that clues take around a grid.
type Margin struct {
	Left   int `json:"left"`
	Top    int `json:"top"`
	Right  int `json:"right"`
	Bottom int `json:"bottom"`
}

// overhang is how far a frame or a rule may lie outside a grid with no margin.
const overhang = 10

const widestMargin = (guest.Margin + 1) * Unit

// MarginOf measures the room that some shapes need around a grid.
func MarginOf(size int, shapes []Shape) (m Margin) {
	widen := func(side *int, by int) {
		if by > overhang {
			*side = max(*side, min(by, widestMargin))
		}
	}
	hold := func(p Point, across, down int) {
		widen(&m.Left, across-p.X)
		widen(&m.Top, down-p.Y)
		widen(&m.Right, p.X+across-size*Unit)
		widen(&m.Bottom, p.Y+down-size*Unit)
	}
	for i := range shapes {
		s := &shapes[i]
		for _, line := range s.Lines {
			for _, p := range line {
				hold(p, s.Width/2, s.Width/2)
			}
		}
		if s.Lines != nil {
			continue
		}
		across := max(s.Radius, textWidth(s.Text, s.Size)/2)
		if s.Left || s.Right {
			sin, cos := math.Sincos(s.Angle * math.Pi / 180)
			if s.Right {
				across = -across
			}
			hold(s.At, 0, s.Size/2)
			hold(s.At.moved(int(2*float64(across)*cos), int(2*float64(across)*sin)), 0, 0)
			continue
		}
		down := max(s.Radius, s.Size/2)
		if s.Form == Tile {
			across, down = max((s.Span.X+s.Width)/2, textWidth(s.Text, s.Size)/2), max(s.Span.Y+s.Width, s.Size)/2
		}
		if s.Angle != 0 {
			sin, cos := math.Sincos(s.Angle * math.Pi / 180)
			x, y := float64(across), float64(down)
			across, down = int(math.Abs(x*cos)+math.Abs(y*sin)), int(math.Abs(x*sin)+math.Abs(y*cos))
		}
		hold(s.At, across, down)
	}
	return m
}

// textWidth is a little more than digits take in any painter's typeface.
func textWidth(text string, size int) int { return len([]rune(text)) * size * 3 / 5 }
