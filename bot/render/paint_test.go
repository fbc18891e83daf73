package render

import (
	"bytes"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
)

func TestASmallKillerIsPaintedAndPrinted(t *testing.T) {
	cells := engine.CellsOf(engine.CellAt(4, 5), engine.CellAt(5, 5))
	plain, _ := engine.NewRules(6, nil)
	killer, err := engine.NewRules(6, nil, engine.Constraint{Kind: "killer", Cells: cells, Values: []int{11}})
	if err != nil {
		t.Fatal(err)
	}
	without, with := decode(t, PNG(Board{Rules: plain})), decode(t, PNG(Board{Rules: killer}))
	cage := cellArea(cells.First()).Union(cellArea(engine.CellAt(5, 5)))
	if count, bounds := differing(without, with, with.Rect); count < 400 || !bounds.In(cage) {
		t.Errorf("the cage has %d pixels in %v, want them in %v", count, bounds, cage)
	}
	if want := cage.Max.Add(image.Pt(thickLine+outerMargin, thickLine+outerMargin)); with.Rect.Max != want {
		t.Errorf("the picture ends at %v, want %v", with.Rect.Max, want)
	}

	const solved = "123456456123231564564231312645645312"
	solution, _ := engine.ParseLine(solved)
	pages, _ := readPages(t, Booklet{Puzzles: []Printed{{Rules: killer, Solution: solution}}, Solutions: true})
	if !strings.HasSuffix(pages[0], "corner if it has one.|11|") || !strings.HasSuffix(pages[1], "||11|"+strings.Join(strings.Split(solved, ""), "|")+"|") {
		t.Errorf("got %q", pages)
	}
}

// A new kind of constraint brings styles that no painter has heard of.
func TestAnUnknownStyleOfEachFormIsPaintedAndPrinted(t *testing.T) {
	from, to := shape.Centre(10), shape.Centre(30)
	around := cellArea(10).Union(cellArea(30))
	blank := decode(t, paintGrid(9, nil))
	printed := map[string]shape.Form{}
	for _, form := range []shape.Form{shape.Label, shape.Disc, shape.Diamond, shape.Box, shape.Wash, shape.Path, shape.Curve, shape.Line, shape.Tile} {
		s := shape.Shape{
			Style: &shape.Style{Name: "new", Form: form, Radius: 30, Stroke: shape.Teal, Width: 8, Ink: shape.Black, Font: shape.Bold, Size: 60},
			At:    from, To: to, Span: shape.Point{X: 60, Y: 40}, Angle: 30, Bend: shape.Centre(12), Lines: [][]shape.Point{{from, shape.Centre(11), to}},
		}
		switch form {
		case shape.Label:
			s.Text = "X"
		case shape.Wash:
			s.Fill = shape.Mist
		}
		if count, bounds := differing(blank, decode(t, paintGrid(9, []shape.Shape{s})), blank.Rect); count < 300 || !bounds.In(around) {
			t.Errorf("the %s has %d pixels in %v, want them in %v", form, count, bounds, around)
		}
		d := newDocument(A4, "")
		d.pdf.AddPage()
		printedGrid{document: d, side: 90, scale: 0.1}.print(s)
		file, err := d.bytes()
		if err != nil {
			t.Fatal(err)
		}
		content := pageContents(t, file)[0]
		if other, same := printed[content]; same || !pdfPainting.MatchString(content) {
			t.Errorf("the %s prints nothing, or as %q does: %s", form, other, content)
		}
		printed[content] = form
	}
}

func TestEveryInkOfABoardHasAColour(t *testing.T) {
	board := busyBoard(t)
	board.Marks.Sets = []engine.Cells{engine.CellsOf(9), engine.CellsOf(10), engine.CellsOf(11), engine.CellsOf(12)}
	board.Marks.Arrows, board.Marks.Focus = chainBoard().Marks.Arrows, engine.CellsOf(13)
	for _, s := range board.Shapes() {
		for _, ink := range []shape.Ink{s.Fill, s.Stroke, s.Ink} {
			if _, known := inks[ink]; !known && ink != "" {
				t.Errorf("%s is in %s, which has no colour", s.Name, ink)
			}
		}
	}
}

func TestThePageHasEveryInk(t *testing.T) {
	css, err := os.ReadFile("../internal/web/page/board.css")
	if err != nil {
		t.Fatal(err)
	}
	for ink := range inks {
		if !bytes.Contains(css, []byte("--ink-"+ink+":")) {
			t.Errorf("the page lacks %s", ink)
		}
	}
}

func TestACardPartsItsBoxes(t *testing.T) {
	six, _ := engine.NewRules(6, nil)
	for rules, want := range map[engine.Rules]image.Point{{}: {1, 1}, six: {1, 2}} {
		cell, regions := engine.CellAt(5, 5), rules.Regions()
		if got := image.Pt(boxesBefore(regions, cell, engine.Cell.Column), boxesBefore(regions, cell, engine.Cell.Row)); got != want {
			t.Errorf("at size %d, %v gaps come before %v, want %v", rules.Size(), got, cell, want)
		}
	}
	if bytes.Equal(CardPNG(Card{}), CardPNG(Card{Rules: six})) {
		t.Error("a 6×6 has the card of a 9×9")
	}
}
