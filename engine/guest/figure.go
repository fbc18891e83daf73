package guest

import (
	"fmt"

	"github.com/sudokubot/sudokubot/engine"
)

// Point is measured in cells, right and down from the grid's top left corner. It may lie up to Margin outside the grid.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Colour is red, green, blue and opacity, a byte each. The zero value paints nothing.
type Colour uint32

// The colours of ink and of paper.
const (
	Black Colour = 0x000000ff
	White Colour = 0xffffffff
)

// String writes #rrggbbaa.
func (c Colour) String() string { return fmt.Sprintf("#%08x", uint32(c)) }

// Form is one of the few things that a setter can draw.
type Form string

// The forms.
const (
	// Line strokes each of its Lines with round ends and bends, over its Fill if it has one.
	// It may be one point, twice. An arrow is a Line whose second is its head.
	Line Form = "line"
	// Tile is a rectangle of some Span around At, with its Stroke astride its edge. Radius rounds its corners, as far as an ellipse.
	Tile Form = "tile"
	// Label is Text in the colour of its Fill, with a thin halo in that of its Stroke. Its lines are centred on At, one under another.
	Label Form = "label"
	// Cage is an outline in Stroke, Inset from the edge of its Cells, around a Fill.
	// Its Text goes small in its first cell's top left corner, in the colour Ink.
	Cage Form = "cage"
)

// Anchor says which part of a Label's lines is at its point.
type Anchor int

// The anchors.
const (
	Start Anchor = iota - 1
	Middle
	End
)

// A Figure is one thing drawn. Every length is in cells, and its form says which parts it has.
type Figure struct {
	Form Form `json:"form"`
	// Over puts it over the grid's lines. Every figure lies under the digits.
	Over bool `json:"over,omitempty"`

	Fill   Colour  `json:"fill,omitempty"`
	Stroke Colour  `json:"stroke,omitempty"`
	Width  float64 `json:"width,omitempty"`
	// A stroke is solid unless it has a Dash and a Gap.
	Dash float64 `json:"dash,omitempty"`
	Gap  float64 `json:"gap,omitempty"`

	Lines [][]Point `json:"lines,omitempty"`
	// Flat cuts a Line's ends square, at their points.
	Flat bool `json:"flat,omitempty"`

	At     Point   `json:"at,omitzero"`
	Span   Point   `json:"span,omitzero"`
	Radius float64 `json:"radius,omitempty"`
	// Angle turns a Tile or a Label clockwise around At, in degrees.
	Angle float64 `json:"angle,omitempty"`

	Text string `json:"text,omitempty"`
	// Size is a Label's font size.
	Size   float64 `json:"size,omitempty"`
	Anchor Anchor  `json:"anchor,omitempty"`

	// Cells are in reading order.
	Cells []engine.Cell `json:"cells,omitempty"`
	Inset float64       `json:"inset,omitempty"`
	Ink   Colour        `json:"ink,omitempty"`
}
