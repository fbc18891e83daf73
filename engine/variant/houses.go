package variant

import (
	"encoding/json"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Jigsaw is the kind of a region that is no box. It is never a constraint, since the rules hold the regions themselves.
const Jigsaw = "jigsaw"

var (
	jigsaw = ofGroup(rule{kind: Jigsaw, fits: func(*Model, *Clue) bool { return false }})
	house  = ofGroup(rule{name: func(c *Clue) phrase.Phrase { return c.called("house." + phrase.Code(c.Kind)) }})
)

// ofGroup completes a rule whose cells all differ.
func ofGroup(r rule) *rule {
	r.reduce = func(m *Model, c *Clue) { m.differ(c, c.Cells) }
	r.broken = func(_ *Model, c *Clue, g *engine.Grid) engine.Cells { return repeated(g, c.Cells) }
	return &r
}

// Boxes returns the usual regions of a size. Those of a size with no boxes are its rows, which add nothing.
func Boxes(size int) []engine.Cells {
	if usual, _ := engine.NewRules(size, nil); len(usual.Regions()) > 0 {
		return usual.Regions()
	}
	return Rows(size)
}

// Rows returns the cells of each row. As regions, they stand for having none.
func Rows(size int) (rows []engine.Cells) {
	for row := range size {
		rows = append(rows, engine.CellsOf(Ray(size, row, 0, 0, 1)...))
	}
	return rows
}

func isJigsaw(rules engine.Rules) bool {
	regions := rules.Regions()
	return len(regions) > 0 && !slices.Equal(regions, Boxes(rules.Size()))
}

// WrongRegion refuses a region that has too few cells or too many.
func WrongRegion(region engine.Cells, size int) *engine.Refusal {
	return engine.Refuse(CauseBadRule, "rule.region-size", "Cell", region.First(), "Count", region.Count(), "Size", size)
}

func (m *Model) addHouses() error {
	add := func(r *rule, kind string, i int, cells engine.Cells) {
		m.Houses = append(m.Houses, &Clue{engine.Constraint{Kind: kind, Cells: cells, Values: []int{i + 1}}, r})
	}
	if mayRepeat(m.Rules) {
		return nil
	}
	for i, row := range Rows(m.Size) {
		add(house, Row, i, row)
	}
	for i := range m.Size {
		add(house, Column, i, engine.CellsOf(Ray(m.Size, 0, i, 1, 0)...))
	}
	if slices.Equal(m.regions, Rows(m.Size)) {
		return nil
	}
	r, kind := house, Box
	if isJigsaw(m.Rules) {
		r, kind = jigsaw, Jigsaw
	}
	for i, region := range m.regions {
		if region.Count() == m.Size {
			add(r, kind, i, region)
		} else if !m.Rules.IsGuest() { // a guest's may be outlined for any reason
			return WrongRegion(region, m.Size)
		}
	}
	return nil
}

// mayRepeat is guest.Guest's Repeats, whose package imports this one.
func mayRepeat(rules engine.Rules) bool {
	var drawn struct {
		Repeats bool `json:"repeats"`
	}
	return rules.IsGuest() && json.Unmarshal([]byte(rules.Guest()), &drawn) == nil && drawn.Repeats
}

func (m *Model) houseSentence() phrase.Phrase {
	switch m.Houses[len(m.Houses)-1].Kind {
	case Box:
		return phrase.Of("rule.sentence.boxes", "Size", m.Size)
	case Jigsaw:
		return phrase.Of("rule.sentence.jigsaw", "Size", m.Size)
	}
	return phrase.Of("rule.sentence.no-regions", "Size", m.Size)
}
