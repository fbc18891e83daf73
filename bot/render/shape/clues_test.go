package shape

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

// textBox is where the digits of a text lie.
func textBox(s Shape) image.Rectangle {
	width, height := textWidth(s.Text, s.Size), s.Size*3/4
	box := image.Rect(0, 0, width, height).Add(image.Pt(s.At.X, s.At.Y-height/2))
	if s.Left {
		return box
	}
	return box.Sub(image.Pt(width/2, 0))
}

func TestEveryClueAddsToTheDrawingAtEverySize(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, look := range looks {
		drawn := 0
		for size := engine.SmallestSize; size <= engine.ClassicSize; size++ {
			p, found := varianttest.Random(random, size, look.kind)
			if !found {
				continue
			}
			plain, _ := engine.NewRules(size, p.Rules.Regions())
			for _, c := range p.Rules.Constraints() {
				alone, _ := engine.NewRules(size, p.Rules.Regions(), c)
				if c.Cells.Empty() && c.Lines == nil {
					continue
				}
				shapes := Draw(alone).Shapes
				if drawn++; len(shapes) <= len(Draw(plain).Shapes) {
					t.Errorf("nothing shows %v at size %d", c, size)
				}
				if outside := c.Kind == variant.Sandwich || c.Kind == variant.LittleKiller; outside == (MarginOf(size, shapes) == Margin{}) {
					t.Errorf("%v at size %d has the margin %v", c, size, MarginOf(size, shapes))
				}
			}
		}
		if drawn == 0 {
			t.Errorf("no %s was drawn", look.kind)
		}
	}
}

func TestNoDigitOrMarkTouchesACagesSum(t *testing.T) {
	for _, row := range varianttest.Rows(t) {
		var pencil engine.PencilMarks
		for c := range row.Rules.Cells().All() {
			pencil[c] = 1<<row.Rules.Size() - 1
		}
		shapes := (&Board{Rules: row.Rules, Givens: row.Givens, Pencil: &pencil}).Shapes()
		var sums, want []string
		for i, sum := range shapes {
			if sum.Name != "sum" {
				continue
			}
			sums = append(sums, sum.Text)
			for j, other := range shapes {
				if i != j && other.Text != "" && textBox(sum).Overlaps(textBox(other)) {
					t.Errorf("in %s, the sum %s at %v touches the %s %s", row.Name, sum.Text, sum.At, other.Name, other.Text)
				}
			}
		}
		for _, c := range row.Rules.Constraints() {
			if c.Kind == variant.Killer && len(c.Values) > 0 && len(partsOf(c.Cells)) == 1 {
				want = append(want, strconv.Itoa(c.Values[0]))
			}
		}
		if slices.ContainsFunc(want, func(sum string) bool { return !slices.Contains(sums, sum) }) {
			t.Errorf("%s shows %v, want %v", row.Name, sums, want)
		}
	}
}

func TestNoFrameLiesOverAClueOnAnEdge(t *testing.T) {
	pair := engine.CellsOf(0, 1)
	for name, clue := range map[string]engine.Constraint{
		"dot":       {Kind: variant.Kropki, Cells: pair, Values: []int{1, variant.White}},
		"xv":        {Kind: variant.XV, Cells: pair, Values: []int{variant.X}},
		"quadruple": {Kind: variant.Quadruple, Cells: engine.CellsOf(0, 1, 9, 10), Values: []int{1, 2}},
	} {
		rules, _ := engine.NewRules(engine.ClassicSize, nil, clue)
		b := Board{Rules: rules, Marks: engine.Marks{Pattern: pair, Focus: pair, Faults: pair}, Selection: pair}
		for _, shapes := range [][]Shape{b.Shapes(), b.Pointers()} {
			if top := shapes[len(shapes)-1]; top.Name != name {
				t.Errorf("the %s lies over the %s", top.Name, name)
			}
		}
	}
}

func TestOverlappingCagesAreToldApart(t *testing.T) {
	at := engine.CellAt
	rules, _ := engine.NewRules(6, nil,
		engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(at(0, 0), at(0, 1)), Values: []int{7}},
		engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(at(0, 0), at(1, 0)), Values: []int{8}})
	dashes, sums := map[int]bool{}, map[string]engine.Cell{}
	for _, s := range Draw(rules).Shapes {
		switch s.Name {
		case "cage":
			dashes[s.Dash] = true
		case "sum":
			sums[s.Text] = at(s.At.Y/Unit, s.At.X/Unit)
		}
	}
	if len(dashes) != 2 || sums["7"] != at(0, 1) || sums["8"] != at(1, 0) {
		t.Errorf("the dashes are %v and the sums in %v", dashes, sums)
	}
}
