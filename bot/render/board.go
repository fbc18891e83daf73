// Package render draws grids and charts as pictures. It knows no technique.
package render

import (
	"image"
	"strconv"

	"github.com/sudokubot/sudokubot/engine"
)

// Board is what a picture of a grid shows.
type Board struct {
	Givens engine.Grid
	// Entries are the player's digits. A given hides an entry in its cell.
	Entries engine.Grid
	// Pencil may be nil. A filled cell shows no pencil marks.
	Pencil *engine.PencilMarks
	Marks  engine.Marks
}

// The board's measures, in pixels.
const (
	cellSize    = 74
	thinLine    = 2
	thickLine   = 4
	boxPitch    = 3*cellSize + 2*thinLine + thickLine
	gridSize    = 3*boxPitch + thickLine
	labelMargin = 44
	outerMargin = 14
	boardSize   = labelMargin + gridSize + outerMargin
	pencilPitch = 21
	edgeWidth   = 4
)

// PNG draws the board with row and column labels. It is safe for concurrent use.
func PNG(b Board) []byte {
	c := newCanvas(boardSize, boardSize, marginColour)
	drawRules(c)
	drawLabels(c)
	for cell := range engine.Cell(engine.CellCount) {
		drawBackground(c, cell, b.Marks)
		drawDigits(c, cell, &b)
	}
	return c.png()
}

// cellArea is the inside of a cell, without the rules around it.
func cellArea(cell engine.Cell) image.Rectangle {
	start := func(line int) int { return labelMargin + thickLine + line/3*boxPitch + line%3*(cellSize+thinLine) }
	return image.Rect(0, 0, cellSize, cellSize).Add(image.Pt(start(cell.Column()), start(cell.Row())))
}

func cellCentre(cell engine.Cell) image.Point {
	return cellArea(cell).Min.Add(image.Pt(cellSize/2, cellSize/2))
}

// candidateCentre lays a cell's digits out like a telephone's keys.
func candidateCentre(candidate engine.Candidate) image.Point {
	key := int(candidate.Digit - 1)
	return cellCentre(candidate.Cell).Add(image.Pt(key%3-1, key/3-1).Mul(pencilPitch))
}

// drawRules paints the grid and its boxes solid: the rules are what the cells leave uncovered.
func drawRules(c *canvas) {
	c.fill(image.Rect(0, 0, gridSize, gridSize).Add(image.Pt(labelMargin, labelMargin)), inkColour)
	for box := engine.FirstBox; box.IsBox(); box++ {
		c.fill(cellArea(box.Cell(0)).Union(cellArea(box.Cell(8))), thinLineColour)
	}
}

func drawLabels(c *canvas) {
	for line := range 9 {
		number, centre := strconv.Itoa(line+1), cellCentre(engine.CellAt(line, line))
		c.text("r"+number, image.Pt(labelMargin/2, centre.Y), alignCentre, labelStyle)
		c.text("c"+number, image.Pt(centre.X, labelMargin/2+2), alignCentre, labelStyle)
	}
}

// drawBackground gives each kind of mark a shape as well as a colour: the area
// is shaded, the pattern is framed, and a target has a dashed frame.
func drawBackground(c *canvas, cell engine.Cell, marks engine.Marks) {
	area, fill := cellArea(cell), paperColour
	switch {
	case marks.Target.Has(cell):
		fill = targetFill
	case marks.Pattern.Has(cell):
		fill = patternFill
	case marks.Area.Has(cell):
		fill = areaFill
	}
	c.fill(area, fill)
	if marks.Pattern.Has(cell) {
		c.frame(area, edgeWidth, patternEdge)
	}
	if marks.Target.Has(cell) {
		drawDashedFrame(c, area)
	}
}

func drawDashedFrame(c *canvas, area image.Rectangle) {
	const dash, gap, width = 11, 10, edgeWidth + 2
	for along := 0; along < cellSize; along += dash + gap {
		for _, across := range [...]int{0, cellSize - width} {
			c.fill(image.Rect(along, across, along+dash, across+width).Add(area.Min), targetEdge)
			c.fill(image.Rect(across, along, across+width, along+dash).Add(area.Min), targetEdge)
		}
	}
}

func drawDigits(c *canvas, cell engine.Cell, b *Board) {
	switch {
	case b.Givens[cell] != engine.Blank:
		c.text(b.Givens[cell].String(), cellCentre(cell), alignCentre, givenStyle)
	case b.Entries[cell] != engine.Blank:
		c.text(b.Entries[cell].String(), cellCentre(cell), alignCentre, entryStyle)
	case b.Pencil != nil:
		for digit := range b.Pencil[cell].All() {
			c.text(digit.String(), candidateCentre(engine.Candidate{Cell: cell, Digit: digit}), alignCentre, pencilStyle)
		}
	}
}
