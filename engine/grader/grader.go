// Package grader solves a variant as a person does, always by the easiest step, and grades it by the steps that it takes.
// It has no words. It uses the solution to skip hopeless trials, and as evidence only in a step that says so.
package grader

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A Grader knows one set of rules. It remembers its work from call to call, so it is for one goroutine at a time.
type Grader struct {
	*variant.Model
	// houses hold every digit, and groups are any three or more cells that differ.
	houses, groups []variant.Group
	leftovers      []Leftovers
	// facts come from one clue each, and sums from the rule of 45.
	facts, sums []*Fact
	// summed holds the cells that were open when the sums were worked out, and wide says that large areas were included.
	summed engine.Cells
	wide   bool

	ctx      context.Context
	solution engine.Grid
	// avoid holds what no step may remove or place.
	avoid engine.Candidates
	// frozen holds the cells that no step may fill, and routine allows only the basics.
	frozen  engine.Cells
	routine bool

	// The rest is room to work in.
	graph    graph
	verdicts []verdict
	spare    engine.PencilMarks
	tried    engine.Grid
}

// scratch returns a copy of some marks, which lasts until the next is made.
func (g *Grader) scratch(marks *engine.PencilMarks) *engine.PencilMarks {
	g.spare = *marks
	return &g.spare
}

// New prepares for puzzles with the model's rules.
func New(m *variant.Model) *Grader {
	g := &Grader{Model: m}
	for _, group := range m.Groups {
		if group.Cells.Count() > 2 {
			g.groups = append(g.groups, group)
		}
		if group.Cells.Count() == m.Size {
			g.houses = append(g.houses, group)
		}
	}
	// People look in boxes first.
	slices.SortStableFunc(g.houses, func(a, b variant.Group) int { return lateness(a) - lateness(b) })
	g.addFacts()
	g.leftovers = g.findLeftovers()
	return g
}

func isRegion(g variant.Group) bool {
	return g.Clue.Kind == variant.Box || g.Clue.Kind == variant.Jigsaw
}

func isLine(g variant.Group) bool { return g.Clue.Kind == variant.Row || g.Clue.Kind == variant.Column }

func lateness(g variant.Group) int {
	if isRegion(g) {
		return 0
	}
	return 1
}

// seeing returns the cells that must differ from every one of some cells.
func (g *Grader) seeing(cells engine.Cells) engine.Cells {
	common := g.Cells
	for c := range cells.All() {
		common = common.And(g.Peers[c])
	}
	return common
}

// begin sets out a position. Marks may be nil, and an open cell without any counts as not yet marked.
func (g *Grader) begin(ctx context.Context, p *engine.Puzzle, marks *engine.PencilMarks) *board {
	g.ctx, g.solution, g.avoid, g.frozen, g.routine = ctx, p.Solution, engine.Candidates{}, engine.Cells{}, false
	g.sums, g.summed, g.wide, g.graph.board = nil, engine.Cells{}, false, board{}
	b := &board{peers: &g.Peers, open: g.Cells}
	b.live.AddAll(g.Cells, g.Digits)
	for c := range g.Cells.All() {
		if b.marks[c] = g.Digits; marks != nil && marks[c] != 0 && p.Givens[c] == engine.Blank {
			b.keep(c, marks[c])
		}
	}
	for c := range p.Givens.Filled().All() {
		b.place(engine.Candidate{Cell: c, Digit: p.Givens[c]})
	}
	return b
}
