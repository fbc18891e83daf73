package hint

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// blockers returns a few placed digits that shut a hidden single out of the house's
// other open cells, and the open cells that only an earlier removal accounts for.
func blockers(step *Step) (chosen, unexplained engine.Cells) {
	return blockersAmong(step, step.Houses.Cells().AndNot(step.Before.Grid.Filled()).Without(step.Place.Cell), engine.Cell.Peers)
}

func blockersAmong(step *Step, others engine.Cells, peers func(engine.Cell) engine.Cells) (chosen, unexplained engine.Cells) {
	filled, unexplained := step.Before.Grid.Filled(), others
	for {
		best, most := engine.Cell(0), 0
		for c := range filled.All() {
			if n := peers(c).And(unexplained).Count(); step.Before.Grid[c] == step.Place.Digit && n > most {
				best, most = c, n
			}
		}
		if most == 0 {
			return chosen, unexplained
		}
		chosen, unexplained = chosen.With(best), unexplained.AndNot(peers(best))
	}
}

func hiddenSingleClue(s *Step) phrase.Text {
	if chosen, unexplained := blockers(s); chosen.Or(unexplained).Empty() {
		return phrase.Text{say("step.last-cell.clue", "House", s.Houses.First())}
	}
	return phrase.Text{say("step.hidden-single.clue", "Digit", s.Place.Digit, "House", s.Houses.First())}
}

func hiddenSingleReason(s *Step) phrase.Text {
	house, d := s.Houses.First(), s.Place.Digit
	chosen, unexplained := blockers(s)
	if chosen.Or(unexplained).Empty() {
		return phrase.Text{say("step.last-cell.reason", "House", house, "Cell", s.Place.Cell, "Digit", d)}
	}
	return onlyPlace(s, house, chosen, unexplained)
}

func onlyPlace(s *Step, house phrase.Phraser, chosen, unexplained engine.Cells) phrase.Text {
	d := s.Place.Digit
	text := phrase.Text{say("step.only-places", "House", house, "Digit", d, "Cells", s.Place.Cell)}
	blocked := phrase.Code("step.hidden-single.blocked")
	if !unexplained.Empty() {
		text, blocked = append(text, say("step.hidden-single.earlier", "Cells", allOf(unexplained))), "step.hidden-single.rest-blocked"
	}
	if chosen.Empty() {
		return text
	}
	return append(text, say(blocked, "Count", chosen.Count(), "Digit", d, "Cells", allOf(chosen)))
}

func nakedSingleClue(s *Step) phrase.Text {
	return phrase.Text{say("step.naked-single.clue", "Cell", s.Place.Cell)}
}

func nakedSingleReason(s *Step) phrase.Text {
	c := s.Place.Cell
	if removed := s.Before.Grid.Candidates()[c] &^ s.Digits; removed != 0 {
		return phrase.Text{say("step.naked-single.earlier", "Digit", s.Place.Digit, "Cell", c, "Removed", anyOf(removed))}
	}
	return phrase.Text{say("step.naked-single.reason", "Digit", s.Place.Digit, "Cell", c)}
}

func intersectionClue(s *Step) phrase.Text {
	return phrase.Text{say("step.intersection.clue", "House", s.Houses.First(), "Digit", s.Digits.First(), "Cover", s.Cover.First())}
}

func intersectionReason(s *Step) phrase.Text {
	reason := say("step.intersection.reason", "House", s.Houses.First(), "Digit", s.Digits.First(), "Cells", anyOf(s.Cells), "Cover", s.Cover.First())
	return andItsSingle(reason, s, s.Within)
}

// andItsSingle adds the single that a direct technique leaves in a house.
func andItsSingle(reason phrase.Phrase, s *Step, in engine.Houses) phrase.Text {
	if s.Places() {
		return phrase.Text{reason, say("step.leaves-single", "Digit", s.Place.Digit, "House", in.First())}
	}
	return phrase.Text{reason}
}

func nakedSetClue(s *Step) phrase.Text {
	return phrase.Text{say("step.naked-set.clue", "Cells", allOf(s.Cells), "Digits", allOf(s.Digits), "Houses", allOf(s.Houses))}
}

func nakedSetReason(s *Step) phrase.Text {
	n := s.Digits.Count()
	return phrase.Text{say("step.naked-set.reason", "Cells", allOf(s.Cells), "Digits", allOf(s.Digits), "Count", n, "Number", number(n), "Houses", anyOf(s.Houses))}
}

func hiddenSetClue(s *Step) phrase.Text {
	return phrase.Text{say("step.hidden-set.clue", "House", s.Houses.First(), "Digits", allOf(s.Digits), "Cells", allOf(s.Cells))}
}

func hiddenSetReason(s *Step) phrase.Text {
	n := s.Digits.Count()
	reason := say("step.hidden-set.reason", "House", s.Houses.First(), "Digits", allOf(s.Digits), "Cells", allOf(s.Cells), "Count", n, "Number", number(n))
	return andItsSingle(reason, s, s.Houses)
}
