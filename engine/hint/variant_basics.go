package hint

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// extraRule returns the clue by which two cells differ, if that is no row, column or region.
func extraRule(m *variant.Model, a, b engine.Cell) *variant.Clue {
	if c := m.Apart(a, b); !slices.Contains(m.Houses, c) {
		return c
	}
	return nil
}

// counting names the extra rules that a step counts on, if there are any.
func counting(clues []*variant.Clue) phrase.Text {
	var named []*variant.Clue
	for _, c := range clues {
		if c != nil && !slices.ContainsFunc(named, c.Namesake) {
			named = append(named, c)
		}
	}
	if named == nil {
		return nil
	}
	return phrase.Text{say("deduce.counting", "Clues", phrase.And(slices.Values(named)))}
}

// countingBetween names the extra rules by which each of some cells sees each of some others.
func countingBetween(m *variant.Model, some, others engine.Cells) phrase.Text {
	var clues []*variant.Clue
	for a := range some.All() {
		for b := range others.And(m.Peers[a]).All() {
			clues = append(clues, extraRule(m, a, b))
		}
	}
	return counting(clues)
}

func ofHiddenSingle(s *Step, h variant.Group) account {
	m, name, x := s.Variant.Model, groupName(h), s.Place
	others := h.Cells.AndNot(s.Before.Grid.Filled()).Without(x.Cell)
	a := account{look: []variant.Group{h}, marks: engine.Marks{Area: h.Cells}}
	if others.Empty() {
		a.clue = phrase.Text{say("step.last-cell.clue", "House", name)}
		a.reason = phrase.Text{say("step.last-cell.reason", "House", name, "Cell", x.Cell, "Digit", x.Digit)}
		return a
	}
	chosen, unexplained := blockersAmong(s, others, func(c engine.Cell) engine.Cells { return m.Peers[c] })
	a.marks.Pattern = chosen
	a.clue = phrase.Text{say("step.hidden-single.clue", "Digit", x.Digit, "House", name)}
	a.reason = onlyPlace(s, name, chosen, unexplained)
	// Only the cells that no blocker reaches along a house need a rule named.
	for c := range chosen.All() {
		for other := range others.And(m.Peers[c]).All() {
			if extraRule(m, c, other) == nil {
				others = others.Without(other)
			}
		}
	}
	a.reason = append(a.reason, countingBetween(m, chosen, others)...)
	return a
}

func ofNakedSingle(s *Step) account {
	m, x := s.Variant.Model, s.Place
	a := account{
		clue: phrase.Text{say("deduce.naked-single.clue", "Cell", x.Cell)}, look: regionsOf(m, engine.CellsOf(x.Cell)),
		marks: engine.Marks{Area: m.Peers[x.Cell], Focus: engine.CellsOf(x.Cell)},
	}
	unseen := m.Digits &^ x.Digit.Set()
	var clues []*variant.Clue
	for _, g := range m.Groups {
		for c := range g.Cells.All() {
			if d := s.Before.Grid[c]; g.Cells.Has(x.Cell) && unseen.Has(d) {
				unseen, a.marks.Pattern, clues = unseen&^d.Set(), a.marks.Pattern.With(c), append(clues, extraRule(m, x.Cell, c))
			}
		}
	}
	reason := say("deduce.naked-single.seen", "Cell", x.Cell, "Digit", x.Digit)
	if a.marks.Pattern.Empty() {
		reason = say("deduce.naked-single.earlier", "Cell", x.Cell, "Digit", x.Digit)
	} else if unseen != 0 {
		reason = say("deduce.naked-single.both", "Cell", x.Cell, "Digit", x.Digit, "Removed", anyOf(unseen))
	}
	a.reason = append(phrase.Text{reason}, counting(clues)...)
	return a
}

func ofLocked(s *Step, e grader.Locked) account {
	a := account{look: []variant.Group{e.House}, marks: engine.Marks{Area: e.House.Cells, Pattern: e.Cells, Proof: present(s, e.Cells, e.Digit.Set())}}
	var places phrase.Text
	if e.Fact != nil {
		a.look, a.marks.Area = whereIs(s, e.Fact)
		a.clue = append(state(s, e.Fact), say("deduce.required.clue"))
		places = append(state(s, e.Fact), needed(s, e)...)
	} else {
		places = phrase.Text{say("step.only-places", "House", groupName(e.House), "Digit", e.Digit, "Cells", anyOf(e.Cells))}
		a.clue = phrase.Text{places[0], say("deduce.locked.clue")}
	}
	if e.Cover.Clue != nil {
		a.reason = append(places, say("deduce.locked.cover", "Cover", groupName(e.Cover), "Digit", e.Digit))
		return a
	}
	a.reason = slices.Concat(places, phrase.Text{say("deduce.locked.seen", "Digit", e.Digit)}, countingBetween(s.Variant.Model, e.Cells, s.Remove.Cells()))
	return a
}

func ofSubset(s *Step, e grader.Subset) account {
	a := account{look: []variant.Group{e.Group}, marks: engine.Marks{Area: e.Group.Cells, Pattern: e.Cells, Proof: present(s, e.Cells, e.Digits)}}
	name, cells, digits, n := groupName(e.Group), allOf(e.Cells), allOf(e.Digits), e.Cells.Count()
	switch {
	case e.Hidden:
		a.clue = phrase.Text{say("step.hidden-set.clue", "House", name, "Digits", digits, "Cells", cells)}
		a.reason = phrase.Text{say("step.hidden-set.reason", "House", name, "Digits", digits, "Cells", cells, "Count", n, "Number", number(n))}
	case s.Remove.Cells().AndNot(e.Group.Cells).Empty():
		a.clue = phrase.Text{say("step.naked-set.clue", "Cells", cells, "Digits", digits, "Houses", name)}
		a.reason = phrase.Text{say("step.naked-set.reason", "Cells", cells, "Digits", digits, "Count", n, "Number", number(n), "Houses", name)}
	default:
		held := say("deduce.subset", "House", name, "Cells", cells, "Digits", digits)
		a.clue = phrase.Text{held, say("deduce.locked.clue")}
		a.reason = append(phrase.Text{held, say("deduce.subset-seen")}, countingBetween(s.Variant.Model, e.Cells, s.Remove.Cells())...)
	}
	return a
}

func ofFish(s *Step) account {
	m := s.Variant.Model
	a := account{clue: fishClue(s), reason: fishReason(s), marks: drawFish(s)}
	a.marks.Area = a.marks.Area.And(m.Cells)
	for _, h := range m.Houses[:2*m.Size] {
		if h.Cells.AndNot(a.marks.Area).Empty() {
			a.look = append(a.look, variant.Group{Cells: h.Cells, Clue: h})
		}
	}
	return a
}

func ofSharedPartner(s *Step, e grader.SharedPartner) account {
	cells, clues := e.Partners.Cells.With(e.Cell), phrase.And(slices.Values(slices.CompactFunc(e.Clues[:], (*variant.Clue).Namesake)))
	return account{
		clue: phrase.Text{say("deduce.partner.clue", "Cell", e.Cell, "Cells", allOf(e.Partners.Cells))},
		reason: phrase.Text{say("deduce.partner.reason", "Cell", e.Cell, "Digit", e.Digit, "Clues", clues, "Cells", allOf(e.Partners.Cells),
			"Partner", e.Partners.Digit, "Apart", s.Variant.Model.Apart(e.Partners.Cells.First(), e.Partners.Cells.Without(e.Partners.Cells.First()).First()))},
		marks: engine.Marks{Pattern: cells, Proof: present(s, e.Partners.Cells, e.Partners.Digit.Set())},
		look:  regionsOf(s.Variant.Model, engine.CellsOf(e.Cell)),
	}
}

func ofLeftovers(s *Step, e grader.Leftovers) account {
	lines, area := groupNames(e.Lines)
	regions, _ := groupNames(e.Regions)
	lacking := e.Inside
	if !s.Remove.Cells().And(e.Inside).Empty() {
		lacking = e.Outside
	}
	same := say("deduce.leftovers.same", "Lines", lines, "Regions", regions)
	return account{
		clue: phrase.Text{same, say("deduce.leftovers.clue")},
		reason: phrase.Text{
			same, say("deduce.leftovers.match", "Inside", allOf(e.Inside), "Outside", allOf(e.Outside)),
			say("deduce.leftovers.lacking", "Digits", anyOf(s.Remove.Digits()), "Cells", anyOf(lacking)),
		},
		marks: engine.Marks{Area: area, Pattern: e.Inside.Or(e.Outside)}, look: e.Lines,
	}
}
