package shape

import "github.com/sudokubot/sudokubot/engine"

// A Keypad lays a cell's candidates out like a telephone's keys, clear of the clues.
type Keypad struct {
	// Usual and Tight hold each digit's place, from its cell's centre.
	Usual []Point `json:"usual"`
	Tight []Point `json:"tight"`
	// Cornered holds the cells that take Tight, as they have a clue in a corner.
	Cornered engine.Cells `json:"-"`
	// The scales are the sizes of marks, in hundredths of a classic grid's.
	UsualScale int `json:"usualScale"`
	TightScale int `json:"tightScale"`
}

func (k *Keypad) layOut(size int, clued bool) {
	columns := 3
	if size == engine.SmallestSize {
		columns = 2
	}
	rows := (size + columns - 1) / columns
	keys := func(across, down, drop int) []Point {
		places := make([]Point, size)
		for i := range places {
			places[i] = Point{(2*(i%columns) + 1 - columns) * across / 2, (2*(i/columns)+1-rows)*down/2 + drop}
		}
		return places
	}
	switch {
	case rows < 3:
		k.Usual, k.UsualScale, k.Tight, k.TightScale = keys(27, 34, 0), 100, keys(27, 30, 11), 96
	case clued:
		k.Usual, k.UsualScale, k.Tight, k.TightScale = keys(26, 26, 0), 88, keys(25, 21, 10), 76
	default:
		k.Usual, k.UsualScale, k.Tight, k.TightScale = keys(30, 30, 0), 100, keys(30, 30, 0), 100
	}
}

func (k *Keypad) spot(c engine.Cell, d engine.Digit) Point {
	places := k.Usual
	if k.Cornered.Has(c) {
		places = k.Tight
	}
	place := places[min(int(d), len(places))-1]
	return Centre(c).moved(place.X, place.Y)
}

// fitted shrinks a mark to the room that it has in a cell.
func (k *Keypad) fitted(s *Style, c engine.Cell) *Style {
	scale := k.UsualScale
	if k.Cornered.Has(c) {
		scale = k.TightScale
	}
	if scale == 100 {
		return s
	}
	small := *s
	small.Radius, small.Size = s.Radius*scale/100, s.Size*scale/100
	return &small
}

// digit keeps a cell's digit below whatever is written along its top.
func (k *Keypad) digit(s *Style, c engine.Cell, d engine.Digit) Shape {
	if k.Cornered.Has(c) {
		return s.at(Centre(c).moved(0, 3), d.String())
	}
	return s.at(Centre(c), d.String())
}

// framing moves a cell's frame out onto its rules, if there are sums that it would cover.
func (k *Keypad) framing(s *Style) *Style {
	if k.Cornered.Empty() {
		return s
	}
	slim := *s
	slim.Radius, slim.Width = Unit/2+4, min(s.Width+2, 7)
	return &slim
}
