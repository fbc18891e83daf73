package shape

import (
	"strconv"

	"github.com/sudokubot/sudokubot/engine"
)

var setInks = [...]Ink{Navy, Magenta, Teal, Brown}

// setEdges gives neighbouring sets different depths, so that two can overlap.
func setEdges(sets []engine.Cells) (shapes []Shape) {
	for n, set := range sets {
		style := &Style{Name: "set set" + strconv.Itoa(n%3), Form: Path, Stroke: setInks[n%len(setInks)], Width: 7}
		for c := range set.All() {
			shapes = append(shapes, style.along(sides(set, c, 1+n%2*4)...))
		}
	}
	return shapes
}

// setLetters puts each set's letter in every one of its cells, in a spot that no candidate takes.
func (k *Keypad) setLetters(sets []engine.Cells, pencil *engine.PencilMarks) (shapes []Shape) {
	var taken engine.PencilMarks
	if pencil != nil {
		taken = *pencil
	}
	for n, set := range sets {
		style := &Style{Name: "letter", Form: Box, Radius: 15, Fill: setInks[n%len(setInks)], Ink: Paper, Font: Bold, Size: badgeSize}
		for c := range set.All() {
			free := freeSpot(taken[c], len(k.Usual))
			taken[c] |= free.Set()
			shapes = append(shapes, k.fitted(style, c).at(k.spot(c, free), string(rune('A'+n))))
		}
	}
	return shapes
}

// freeSpot prefers a corner.
func freeSpot(taken engine.Digits, spots int) engine.Digit {
	for _, d := range [...]engine.Digit{1, 3, 7, 9, 2, 4, 6, 8} {
		if !taken.Has(d) && int(d) <= spots {
			return d
		}
	}
	return engine.Digit(min(5, spots))
}
