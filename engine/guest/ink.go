package guest

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A few figures can take long to paint, if they are huge or finely dashed. Real drawings are far within these limits.
const (
	// mostCover is in square cells, and counts the rectangle around each figure.
	mostCover  = 15_000
	mostDashes = 30_000
)

// checkInk refuses figures that could not be painted quickly, and writing that runs far outside the grid.
func checkInk(size int, figures []Figure) error {
	var cover, dashes float64
	for i := range figures {
		f := &figures[i]
		across, down, length := f.extent()
		if f.Form == Label && max(across, down) > float64(size+2*Margin) {
			return engine.Refuse(variant.CauseVariant, "guest.far-outside", "Cells", Margin)
		}
		if f.Angle != 0 {
			across = math.Hypot(across, down)
			down = across
		}
		cover += (across+f.Width)*(down+f.Width) + length*(f.Width+0.01)
		for _, line := range f.Lines {
			cover += float64(len(line)) * f.Width * f.Width
		}
		if f.Dash > 0 {
			dashes += length / (f.Dash + f.Gap)
			cover += length / (f.Dash + f.Gap) * f.Width * f.Width
		}
	}
	if cover > mostCover || dashes > mostDashes {
		return engine.Refuse(engine.CauseTooLarge, "guest.too-much-ink", "Cells", mostCover, "Dashes", mostDashes)
	}
	return nil
}

// extent is about the width and the height of a figure, and the length of its stroke.
func (f *Figure) extent() (across, down, length float64) {
	switch f.Form {
	case Tile:
		return f.Span.X, f.Span.Y, 2 * (f.Span.X + f.Span.Y)
	case Cage:
		return float64(len(f.Cells)), 1, 4 * float64(len(f.Cells))
	case Label:
		for line := range strings.Lines(f.Text) {
			across, down = max(across, float64(utf8.RuneCountInString(line))*f.Size/2), down+f.Size
		}
		return across, down, 0
	default:
	}
	least, most := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, line := range f.Lines {
		for i, p := range line {
			least, most = Point{min(least.X, p.X), min(least.Y, p.Y)}, Point{max(most.X, p.X), max(most.Y, p.Y)}
			length += math.Hypot(p.X-line[max(0, i-1)].X, p.Y-line[max(0, i-1)].Y)
		}
	}
	return max(0, most.X-least.X), max(0, most.Y-least.Y), length
}
