package render

import (
	"image"
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

// Card is a solve to show off. It holds the shape of the givens and none of their digits.
type Card struct {
	Title, Headline string
	// Lines are up to five short facts.
	Lines  []string
	Level  engine.Level
	Rules  engine.Rules
	Givens engine.Cells
}

var (
	cardTitleStyle    = textStyle{newTypeface(boldWeight, 36), inkColour}
	cardHeadlineStyle = textStyle{newTypeface(boldWeight, 58), inkColour}
	cardLineStyle     = textStyle{newTypeface(mediumWeight, 30), labelStyle.ink}
)

// CardPNG draws a card. It is safe for concurrent use.
func CardPNG(card Card) []byte {
	const width, height, margin, top, pitch, boxGap = 720, 420, 32, 108, 30, 6
	c := newCanvas(width, height, paperColour)
	c.fill(image.Rect(0, 0, width, 14), levelColours[card.Level])
	c.label(card.Title, image.Pt(margin, 60), width-2*margin, cardTitleStyle)
	regions := card.Rules.Regions()
	for cell := range card.Rules.Cells().All() {
		gaps := image.Pt(boxesBefore(regions, cell, engine.Cell.Column), boxesBefore(regions, cell, engine.Cell.Row))
		corner := image.Pt(margin+cell.Column()*pitch, top+cell.Row()*pitch).Add(gaps.Mul(boxGap))
		colour := guideColour
		if card.Givens.Has(cell) {
			colour = levelColours[card.Level]
		}
		c.fill(image.Rectangle{corner, corner.Add(image.Pt(pitch-3, pitch-3))}, colour)
	}
	const left = 2*margin + 9*pitch + 2*boxGap
	const room = width - left - margin/2
	c.label(card.Headline, image.Pt(left, top+28), room, cardHeadlineStyle)
	for i, line := range card.Lines {
		c.label(line, image.Pt(left, top+96+i*42), room, cardLineStyle)
	}
	return c.png()
}

// boxesBefore counts the lines, up to a cell's row or column, at which regions end and none goes on.
func boxesBefore(regions []engine.Cells, cell engine.Cell, lineOf func(engine.Cell) int) int {
	var ends, goesOn uint
	for _, region := range regions {
		var lines uint
		for c := range region.All() {
			lines |= 1 << lineOf(c)
		}
		ends, goesOn = ends|lines, goesOn|lines&(lines>>1)
	}
	return bits.OnesCount(ends &^ goesOn & (1<<lineOf(cell) - 1))
}
