package render

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func greyAt(picture image.Image, x, y int) int {
	return int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
}

func TestLinesHavePatternsThatNeedNoColourAndTheKeyNamesThem(t *testing.T) {
	var lines []engine.Constraint
	for row, kind := range []string{variant.Palindrome, variant.Renban, variant.Whispers, variant.RegionSum} {
		lines = append(lines, engine.Constraint{Kind: kind, Lines: [][]engine.Cell{variant.Ray(9, row, 6, 0, 1)}})
	}
	lines[2].Values = []int{5}
	rules, _ := engine.NewRules(9, nil, lines...)
	picture := decode(t, PNG(Board{Rules: rules}))
	// A pattern is how often the grey gets much lighter along the line's middle cell, and across it.
	seen := map[[2]int]string{}
	for row, line := range lines {
		cell := cellArea(engine.CellAt(row, 7))
		middle := exactly(shape.Centre(engine.CellAt(row, 7)))
		var pattern [2]int
		for i := range cellSize - 3 {
			for n, step := range []image.Point{{1, 0}, {0, 1}} {
				at := [...]image.Point{{cell.Min.X, int(imag(middle))}, {int(real(middle)), cell.Min.Y}}[n].Add(step.Mul(i))
				rises := func(from image.Point) bool {
					to := from.Add(step.Mul(2))
					return greyAt(picture, to.X, to.Y) > greyAt(picture, from.X, from.Y)+24
				}
				if rises(at) && !rises(at.Add(step)) {
					pattern[n]++
				}
			}
		}
		if other, same := seen[pattern]; same {
			t.Errorf("in grey, %s and %s both have the pattern %v", line.Kind, other, pattern)
		}
		seen[pattern] = line.Kind
	}
	pages, _ := readPages(t, Booklet{Puzzles: []Printed{{Rules: rules, Remark: "Have fun."}}})
	for _, want := range []string{"A purple line holds a run", "green lines have dashes", "blue lines have dots", "The setter writes: Have fun."} {
		if !strings.Contains(strings.ReplaceAll(pages[0], "|", " "), want) {
			t.Errorf("no %q in %q", want, pages[0])
		}
	}
}

func TestAShapeMayBeTranslucentTurnedAndOutsideTheGrid(t *testing.T) {
	bar := shape.Shape{Style: &shape.Style{Form: shape.Tile, Fill: "#ff000080"}, At: shape.Point{X: 50, Y: 50}, Span: shape.Point{X: 300, Y: 20}, Angle: 90}
	plain, with := decode(t, paintGrid(4, nil)), decode(t, paintGrid(4, []shape.Shape{bar}))
	if grown := with.Rect.Max.Sub(plain.Rect.Max); grown != image.Pt(0, pixels(shape.Unit)) {
		t.Errorf("the picture grew by %v", grown)
	}
	at := exactly(shape.Point{X: 50, Y: 150})
	if got := color.RGBAModel.Convert(with.At(int(real(at)), int(imag(at))+pixels(shape.Unit))); got != (color.RGBA{0xff, 0x7f, 0x7f, 0xff}) {
		t.Errorf("half red over paper is %v", got)
	}
}
