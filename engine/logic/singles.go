package logic

import "github.com/sudokubot/sudokubot/engine"

const (
	fullHouseRating  rating = 10
	boxSingleRating  rating = 12
	lineSingleRating rating = 15
)

func (s *search) hiddenSingle() bool {
	for _, h := range &boxesColumnsRows {
		if s.openIn[h] == 1 {
			return s.offerHiddenSingle(h, fullHouseRating)
		}
	}
	for _, h := range &boxesColumnsRows {
		switch {
		case s.lone[h] == 0:
		case h.IsBox():
			return s.offerHiddenSingle(h, boxSingleRating)
		default:
			return s.offerHiddenSingle(h, lineSingleRating)
		}
	}
	return false
}

func (s *search) offerHiddenSingle(h engine.House, value rating) bool {
	d := s.lone[h].First()
	c := h.Cell(s.places(h, d).first())
	return s.offer(&Step{
		Technique: HiddenSingle, Rating: value, Digits: d.Set(), Houses: h.Set(),
		Cells: engine.Cells{}.With(c), Place: engine.Candidate{Cell: c, Digit: d},
	})
}

func (s *search) nakedSingle() bool {
	for c := range s.open.All() {
		if digits := s.digits(c); digits.Count() == 1 {
			return s.offer(&Step{
				Technique: NakedSingle, Digits: digits,
				Cells: engine.Cells{}.With(c), Place: engine.Candidate{Cell: c, Digit: digits.First()},
			})
		}
	}
	return false
}
