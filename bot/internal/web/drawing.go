package web

import (
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// layout is what the page knows of a puzzle's rules. A cell is its place in a Rules.Line.
type layout struct {
	Size    int     `json:"size"`
	Regions [][]int `json:"regions"`
	shape.Drawing
	Margin shape.Margin `json:"margin"`
	// Cornered lists the cells that take the tight keypad.
	Cornered []int    `json:"cornered"`
	Rules    *ruleset `json:"rules,omitempty"`
}

func layoutOf(rules engine.Rules) *layout {
	l := &layout{Size: rules.Size(), Regions: [][]int{}, Drawing: shape.Draw(rules)}
	l.Margin, l.Cornered = shape.MarginOf(l.Size, l.Shapes), cellNumbers(rules, l.Keypad.Cornered)
	for _, region := range rules.Regions() {
		l.Regions = append(l.Regions, cellNumbers(rules, region))
	}
	return l
}

// unusualLayout is nil for classic Sudoku, whose layout comes with the page.
func unusualLayout(s *words.Speaker, rules engine.Rules, about game.About) *layout {
	if rules.Classic() {
		return nil
	}
	l := layoutOf(rules)
	l.Rules = rulesetOf(s, variant.Of(rules))
	l.Rules.About = s.Tell(tell.About(about))
	return l
}

// drawing is a hint's marks.
type drawing struct {
	Shapes []drawnShape `json:"shapes"`
	// Links say what the curves among the shapes mean, in the same order, which is that of stepping through them.
	Links  []link `json:"links,omitempty"`
	Faults []int  `json:"faults"`
}

// drawnShape has a Digit if it marks a candidate.
type drawnShape struct {
	shape.Shape
	Cell  int          `json:"cell"`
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

func draw(rules engine.Rules, m *engine.Marks, pencil *engine.PencilMarks) drawing {
	nodeOf := func(c engine.Candidate) node { return node{[]int{rules.Index(c.Cell)}, c.Digit} }
	groupOf := func(n engine.Node) node { return node{cellNumbers(rules, n.Cells), n.Digit} }
	d, board := drawing{Shapes: []drawnShape{}, Faults: cellNumbers(rules, m.Faults)}, shape.Board{Rules: rules, Marks: *m, Pencil: pencil}
	for _, s := range board.Pointers() {
		d.Shapes = append(d.Shapes, drawnShape{s, rules.Index(s.Candidate.Cell), s.Candidate.Digit})
	}
	for _, a := range m.Arrows {
		d.Links = append(d.Links, link{nodeOf(a.From), nodeOf(a.To), map[bool]string{true: "true", false: "false"}[a.True]})
	}
	for _, l := range m.Links {
		d.Links = append(d.Links, link{groupOf(l.From), groupOf(l.To), map[bool]string{true: "strong", false: "weak"}[l.Strong]})
	}
	return d
}
