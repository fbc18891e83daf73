// Package render draws boards, cards and charts as PNGs, and booklets as PDFs. Package shape says what is on a board.
package render

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
)

// Board is what a picture of a grid shows.
type Board = shape.Board

// The board's measures, in pixels. Every third line has room for a thick rule, which elsewhere takes a pixel from each side.
const (
	cellSize    = 74
	thinLine    = 2
	thickLine   = 4
	boxPitch    = 3*cellSize + 2*thinLine + thickLine
	labelMargin = 44
	outerMargin = 14
	noteLine    = 31
)

// PNG draws the board with row and column labels. It is safe for concurrent use.
func PNG(b Board) []byte { return paintGrid(b.Rules.Size(), b.Shapes()) }

// paintGrid writes each of some paragraphs beneath the grid.
func paintGrid(size int, shapes []shape.Shape, paragraphs ...string) []byte {
	makeLegible(shapes)
	grid := cellArea(0).Union(cellArea(engine.CellAt(size-1, size-1)))
	side, margin := grid.Max.X+thickLine+outerMargin, shape.MarginOf(size, shapes)
	area := image.Rect(-pixels(margin.Left), -pixels(margin.Top), side+pixels(margin.Right), side+pixels(margin.Bottom))
	var lines []string
	for _, paragraph := range paragraphs {
		lines = append(lines, wrap(paragraph, float64(area.Dx()-2*outerMargin), func(line string) float64 { return float64(noteStyle.face().width(line)) })...)
	}
	foot := area.Max.Y
	if len(lines) > 0 {
		area.Max.Y += len(lines)*noteLine + outerMargin
	}
	c := canvasOver(area, marginColour)
	// Inks go into the palette first, as they look on paper, in case blends fill it.
	for _, s := range shapes {
		for _, ink := range [...]shape.Ink{s.Fill, s.Stroke, s.Ink} {
			if ink != "" {
				c.index(mix(paperColour, colourOf(ink), coverageLevels))
			}
		}
	}
	// A setter's white hides things, and must not show against the margin.
	if margin != (shape.Margin{}) && slices.ContainsFunc(shapes, func(s shape.Shape) bool { return s.Name == shape.Figure }) {
		grid = image.Rect(area.Min.X+labelMargin, area.Min.Y+labelMargin, area.Max.X, foot)
	}
	c.fill(grid, paperColour)
	for line := range size {
		number, centre := strconv.Itoa(line+1), cellStart(line)+cellSize/2
		c.text("r"+number, image.Pt(area.Min.X+labelMargin/2, centre), alignCentre, labelStyle)
		c.text("c"+number, image.Pt(centre, area.Min.Y+labelMargin/2+2), alignCentre, labelStyle)
	}
	for i := range shapes {
		c.paint(&shapes[i])
	}
	for i, line := range lines {
		c.text(line, image.Pt(area.Min.X+outerMargin, foot+i*noteLine+noteLine/2), alignLeft, noteStyle)
	}
	return c.png()
}

func cellStart(line int) int {
	return labelMargin + thickLine + line/3*boxPitch + line%3*(cellSize+thinLine)
}

// cellArea is the inside of a cell, without the rules around it.
func cellArea(cell engine.Cell) image.Rectangle {
	return image.Rect(0, 0, cellSize, cellSize).Add(image.Pt(cellStart(cell.Column()), cellStart(cell.Row())))
}

// pixels converts a shape's length.
func pixels(length int) int { return int(math.Round(float64(length) * boxPitch / (3 * shape.Unit))) }

// pixel converts a shape's point. It measures from the middle of its cell, unless it is on a rule or beside one.
func pixel(p shape.Point) image.Point {
	const beside = 10
	convert := func(at int) int {
		if at < 0 || (at+beside)%shape.Unit <= 2*beside {
			return labelMargin + thickLine/2 + pixels(at)
		}
		return cellStart(at/shape.Unit) + cellSize/2 + pixels(at%shape.Unit-shape.Unit/2)
	}
	return image.Pt(convert(p.X), convert(p.Y))
}
