package hint

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// graderOf prepares for a variant's position. It fails as candidatesOf does.
func graderOf(p *engine.Puzzle, marks *engine.PencilMarks) (*grader.Grader, error) {
	if _, err := candidatesOf(p, marks); err != nil {
		return nil, err
	}
	return grader.New(variant.Of(p.Rules)), nil
}

func variantRoute(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, plan grader.Plan) ([]*Step, error) {
	g, err := graderOf(&p, marks)
	if err != nil {
		return nil, err
	}
	found, err := g.Route(ctx, p, marks, plan)
	if errors.Is(err, grader.ErrStuck) {
		return nil, pattern.ErrStuck
	}
	return fromGrader(found), err
}

func variantPatterns(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks) ([]*Step, error) {
	g, err := graderOf(&p, marks)
	if err != nil {
		return nil, err
	}
	found, err := g.All(ctx, p, marks)
	return fromGrader(found), err
}

// variantDepths has the limits of each Depth, and how many steps beyond the basics a proof may take.
var variantDepths = [...]struct {
	grader.Plan
	patterns int
}{
	ByBasics:   {grader.Plan{Ceiling: engine.Master, Routine: true}, 0},
	AtSight:    {grader.Plan{Ceiling: engine.Hard, OneDigit: true}, 1},
	ByPatterns: {grader.Plan{Ceiling: engine.Expert}, 3},
	ByForcing:  {grader.Plan{Ceiling: engine.Master}, 3},
}

func variantProof(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, goal engine.Candidate, depth Depth) ([]*Step, bool, error) {
	g, err := graderOf(&p, marks)
	if err != nil {
		return nil, false, err
	}
	found, whole, err := g.Prove(ctx, p, marks, goal, variantDepths[depth].Plan, variantDepths[depth].patterns)
	return fromGrader(found), whole, err
}

// fromGrader fills in as much of a classic step's evidence as lets its words and pictures serve a variant too.
func fromGrader(found []*grader.Step) (steps []*Step) {
	for _, v := range found {
		s := &Step{Technique: v.Technique, Place: v.Place, Remove: v.Remove, Cost: v.Cost, Before: &logic.Board{Grid: v.Grid, Marks: v.Marks}, Variant: v}
		switch e := v.Evidence.(type) {
		case grader.Fish:
			s.Digits, s.Houses, s.Cover = e.Digit.Set(), e.Base, e.Cover
		case grader.Chain:
			s.Links = plainLinks(e.Links)
		case grader.Cases:
			for _, branch := range e.Branches {
				s.Links = append(s.Links, plainLinks(branch.Links)...)
			}
		}
		steps = append(steps, s)
	}
	return steps
}

func plainLinks(links []grader.Link) (plain []pattern.Link) {
	for _, l := range links {
		plain = append(plain, pattern.Link{From: l.From, To: l.To, Set: l.Set})
	}
	return plain
}

// account is all that is told of a variant's step.
type account struct {
	clue, reason phrase.Text
	marks        engine.Marks
	// look holds the houses or the clue in which it starts.
	look []variant.Group
}

func asVariant(s *Step) telling {
	a := accountOf(s)
	return telling{
		clue:   func(*Step) phrase.Text { return a.clue },
		reason: func(*Step) phrase.Text { return a.reason },
		draw:   func(*Step) engine.Marks { return a.marks },
	}
}

func accountOf(s *Step) account {
	switch e := s.Variant.Evidence.(type) {
	case grader.HiddenSingle:
		return ofHiddenSingle(s, e.House)
	case grader.NakedSingle:
		return ofNakedSingle(s)
	case grader.Locked:
		return ofLocked(s, e)
	case grader.Subset:
		return ofSubset(s, e)
	case grader.Fish:
		return ofFish(s)
	case *grader.Fact:
		return ofFact(s, e)
	case grader.SharedPartner:
		return ofSharedPartner(s, e)
	case grader.Leftovers:
		return ofLeftovers(s, e)
	case grader.Clash:
		return ofClash(s, e)
	case grader.Chain:
		return ofChain(s, e)
	case grader.Cases:
		return ofCases(s, e)
	case grader.Trial:
		return ofTrial(s, e)
	}
	return ofSearch(s)
}

// groupName tells one of the disjoint groups from the others, which share its clue.
func groupName(g variant.Group) phrase.Phrase {
	if g.Clue.Kind == variant.Disjoint {
		return say("deduce.disjoint-group", "Cell", g.Cells.First())
	}
	return g.Clue.Phrase()
}

// groupNames returns a list of the groups, and their cells.
func groupNames(groups []variant.Group) (_ phrase.List, cells engine.Cells) {
	var names []phrase.Phrase
	for _, g := range groups {
		names, cells = append(names, groupName(g)), cells.Or(g.Cells)
	}
	return phrase.And(slices.Values(names)), cells
}

// regionsOf returns the regions that hold some cells, or the row of a cell that is in none.
func regionsOf(m *variant.Model, cells engine.Cells) (regions []variant.Group) {
	for _, h := range slices.Concat(m.Houses[2*m.Size:], m.Houses[:m.Size]) {
		if !h.Cells.And(cells).Empty() {
			regions, cells = append(regions, variant.Group{Cells: h.Cells, Clue: h}), cells.AndNot(h.Cells)
		}
	}
	return regions
}

// peersUnder returns the cells that each cell sees.
func peersUnder(rules engine.Rules) func(engine.Cell) engine.Cells {
	if rules.Classic() {
		return engine.Cell.Peers
	}
	m := variant.Of(rules)
	return func(c engine.Cell) engine.Cells { return m.Peers[c] }
}
