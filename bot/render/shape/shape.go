// Package shape says what a board looks like, as one list of shapes for the PNG, the PDF and the page to draw.
// It knows no technique, and they know no rule.
package shape

import (
	"math"
	"strconv"

	"github.com/sudokubot/sudokubot/engine"
)

// Unit is the width of a cell. Every measure is in hundredths of it.
const Unit = 100

// Point is measured right and down from the grid's top left corner.
type Point struct{ X, Y int }

// MarshalJSON writes a pair.
func (p Point) MarshalJSON() ([]byte, error) {
	return []byte("[" + strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) + "]"), nil
}

func (p Point) moved(right, down int) Point { return Point{p.X + right, p.Y + down} }

func halfway(p, q Point) Point { return Point{(p.X + q.X) / 2, (p.Y + q.Y) / 2} }

// towards goes some way in the direction of another point.
func (p Point) towards(q Point, way float64) Point {
	share := way / max(distance(p, q), 1)
	return p.moved(int(math.Round(float64(q.X-p.X)*share)), int(math.Round(float64(q.Y-p.Y)*share)))
}

// Form is one of the few things that a painter can draw.
type Form string

// The forms. The first four lie around At, with their Stroke just inside their Radius.
const (
	// Label is Text alone.
	Label   Form = "label"
	Disc    Form = "disc"
	Diamond Form = "diamond"
	// Box lies around both At and To, which is not above it or left of it.
	Box Form = "box"
	// Wash fills the cell that has At as its centre, beneath all else.
	Wash Form = "wash"
	// Path strokes each of its Lines, and fills them if it has a Fill.
	Path Form = "path"
	// Curve runs from At to To, pulled towards Bend, and keeps its Radius clear of both ends.
	Curve Form = "curve"
	// Line is a Path at any slant, with round ends and bends. A translucent one is no darker where it crosses itself.
	Line Form = "line"
	// Tile is a rectangle of some Span around At, with its Stroke astride its edge. Radius rounds its corners, as far as an ellipse.
	Tile Form = "tile"
)

// Shape is a style in a place. A later one in a list lies over an earlier one.
type Shape struct {
	*Style
	At    Point     `json:"at"`
	To    Point     `json:"to"`
	Bend  Point     `json:"bend,omitzero"`
	Lines [][]Point `json:"lines,omitempty"`
	// Span is a Tile's width and height.
	Span Point `json:"span,omitzero"`
	// Angle turns a Tile and any Text clockwise around At, in degrees.
	Angle float64 `json:"angle,omitempty"`
	// Text is one line, centred on At.
	Text string `json:"text,omitempty"`
	// Candidate is the one that the shape marks, if its digit is not blank. A digit in its cell hides the shape, as does a later mark on it.
	Candidate engine.Candidate `json:"-"`
}

// Style is how a kind of shape looks. That is all a painter needs, though it may suit one that it knows by Name to its medium.
type Style struct {
	Name string `json:"name"`
	Form Form   `json:"form"`
	// Under puts a clue beneath the grid's rules, and on the page beneath its digits.
	Under  bool `json:"under,omitempty"`
	Radius int  `json:"radius,omitempty"`
	Fill   Ink  `json:"fill,omitempty"`
	Stroke Ink  `json:"stroke,omitempty"`
	Width  int  `json:"width,omitempty"`
	// A stroke is solid unless it has a Dash and a Gap.
	Dash int `json:"dash,omitempty"`
	Gap  int `json:"gap,omitempty"`
	// Flat cuts a Line's ends square.
	Flat bool `json:"flat,omitempty"`
	// Head ends a Curve in an arrowhead.
	Head bool `json:"head,omitempty"`

	// These are the text's.
	Ink  Ink  `json:"ink,omitempty"`
	Font Font `json:"font,omitempty"`
	Size int  `json:"size,omitempty"`
	// Halo is a thin edge around it.
	Halo Ink `json:"halo,omitempty"`
	// Left starts the text at its point, and Right ends it there.
	Left   bool `json:"left,omitempty"`
	Right  bool `json:"right,omitempty"`
	Struck bool `json:"struck,omitempty"`
}

// Ink is a colour by name, since paper and a dark screen each have their own. The zero value paints nothing.
// One that reads #rrggbb or #rrggbbaa is that colour everywhere.
type Ink string

// The inks.
const (
	Paper    Ink = "paper"
	Black    Ink = "black"
	Slate    Ink = "slate"
	Grey     Ink = "grey"
	Silver   Ink = "silver"
	Blue     Ink = "blue"
	Azure    Ink = "azure"
	Navy     Ink = "navy"
	Green    Ink = "green"
	Teal     Ink = "teal"
	Purple   Ink = "purple"
	Magenta  Ink = "magenta"
	Red      Ink = "red"
	Orange   Ink = "orange"
	Brown    Ink = "brown"
	Mist     Ink = "mist"
	PaleBlue Ink = "pale-blue"
	Mint     Ink = "mint"
	Cream    Ink = "cream"
	Pink     Ink = "pink"
)

// The inks of clues. Digits can be read over all but the last two, which stay black and white on a dark screen.
const (
	Stone  Ink = "stone"
	Lime   Ink = "lime"
	Lilac  Ink = "lilac"
	Orchid Ink = "orchid"
	Sky    Ink = "sky"
	Steel  Ink = "steel"
	// Haze, Shade and Sand are translucent.
	Haze  Ink = "#80889922"
	Shade Ink = "#8088994d"
	Sand  Ink = "#d9a5204d"
	Ebony Ink = "#000000"
	Ivory Ink = "#ffffff"
)

// Font is a weight or slant of a painter's typeface.
type Font string

// The fonts.
const (
	Medium Font = "medium"
	Bold   Font = "bold"
	Italic Font = "italic"
)

func (s *Style) at(p Point, text string) Shape { return Shape{Style: s, At: p, To: p, Text: text} }

func (s *Style) along(lines ...[]Point) Shape { return Shape{Style: s, Lines: lines} }

// Centre is the middle of a cell.
func Centre(c engine.Cell) Point { return Point{c.Column()*Unit + Unit/2, c.Row()*Unit + Unit/2} }
