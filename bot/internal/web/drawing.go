package web

import (
	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
)

// layout is what the page knows of a puzzle's rules. A cell is its place in a Rules.Line.
type layout struct {
	Size    int     `json:"size"`
	Regions [][]int `json:"regions"`
	shape.Drawing
	Margin shape.Margin `json:"margin"`
}

func layoutOf(rules engine.Rules) *layout {
	l := &layout{Size: rules.Size(), Regions: [][]int{}, Drawing: shape.Draw(rules)}
	l.Margin = shape.MarginOf(l.Size, l.Shapes)
	for _, region := range rules.Regions() {
		var cells []int
		for c := range region.All() {
			cells = append(cells, rules.Index(c))
		}
		l.Regions = append(l.Regions, cells)
	}
	return l
}

// unusualLayout is nil for classic Sudoku, whose layout comes with the page.
func unusualLayout(rules engine.Rules) *layout {
	if rules.Classic() {
		return nil
	}
	return layoutOf(rules)
}

// drawing is a hint's marks, on a classic grid.
type drawing struct {
	Shapes []drawnShape `json:"shapes"`
	// Links say what the curves among the shapes mean, in the same order, which is that of stepping through them.
	Links  []link `json:"links,omitempty"`
	Faults []int  `json:"faults"`
}

// drawnShape has a Digit if it marks a candidate.
type drawnShape struct {
	shape.Shape
	Cell  engine.Cell  `json:"cell"`
	Digit engine.Digit `json:"digit,omitempty"`
}

// node is a digit in one of some cells.
type node struct {
	Cells []int        `json:"cells"`
	Digit engine.Digit `json:"digit"`
}

type link struct {
	From node `json:"from"`
	To   node `json:"to"`
	// Kind is "true" or "false" for an arrow, by what it makes of To, and "strong" or "weak" for a link that holds both ways.
	Kind string `json:"kind"`
}

func nodeOf(c engine.Candidate) node { return node{[]int{int(c.Cell)}, c.Digit} }

func groupOf(n engine.Node) node { return node{cellNumbers(n.Cells), n.Digit} }

func draw(m *engine.Marks, pencil *engine.PencilMarks) drawing {
	d, board := drawing{Shapes: []drawnShape{}, Faults: cellNumbers(m.Faults)}, shape.Board{Marks: *m, Pencil: pencil}
	for _, s := range board.Pointers() {
		d.Shapes = append(d.Shapes, drawnShape{s, s.Candidate.Cell, s.Candidate.Digit})
	}
	for _, a := range m.Arrows {
		d.Links = append(d.Links, link{nodeOf(a.From), nodeOf(a.To), map[bool]string{true: "true", false: "false"}[a.True]})
	}
	for _, l := range m.Links {
		d.Links = append(d.Links, link{groupOf(l.From), groupOf(l.To), map[bool]string{true: "strong", false: "weak"}[l.Strong]})
	}
	return d
}
