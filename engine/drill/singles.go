package drill

import (
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// fewestOpen is how many cells a house must have open for a question about it to need any thought.
const fewestOpen = 3

// askLastDigit fills a house but for one cell. It takes a row, a column and a box by turns.
func (p *Position) askLastDigit(solution engine.Grid, number int, random *rand.Rand) {
	cell := shuffled(p.open(), random)[0]
	house := cell.Houses()[(number+1)%len(cell.Houses())]
	for c := range house.Cells().Without(cell).All() {
		p.Grid[c] = solution[c]
	}
	p.Question, p.Answer = phrase.Of("drill.ask.last-digit", "House", house), Tap(solution[cell])
	p.Marks = engine.Marks{Area: house.Cells(), Focus: engine.CellsOf(cell)}
	p.offerDigits()
	p.judge = func(t Tap) Verdict {
		x := engine.Candidate{Cell: cell, Digit: engine.Digit(t)}
		if v, blocked := p.blocked(x, house); blocked {
			return v
		}
		marks := p.Marks
		marks.Placed = x
		return Verdict{Right, phrase.Text{phrase.Of("drill.why.last-digit", "House", house, "Digit", x.Digit)}, marks}
	}
}

// askCandidate takes any digit that a cell may be marked with.
func (p *Position) askCandidate(random *rand.Rand) {
	candidates := p.Grid.Candidates()
	for _, cell := range shuffled(p.open(), random) {
		digits := candidates[cell]
		if digits.Count() != 2 {
			continue
		}
		p.Question, p.Answer = phrase.Of("drill.ask.candidate", "Cell", cell), Tap(digits.First())
		p.Marks = engine.Marks{Area: cell.Peers(), Focus: engine.CellsOf(cell)}
		p.offerDigits()
		p.judge = func(t Tap) Verdict {
			if v, blocked := p.blockedByAny(engine.Candidate{Cell: cell, Digit: engine.Digit(t)}); blocked {
				return v
			}
			marks := p.Marks
			marks.Proof.AddAll(marks.Focus, digits)
			return Verdict{Right, phrase.Text{phrase.Of("drill.why.candidates", "Cell", cell, "Digits", phrase.And(digits.All()))}, marks}
		}
		return
	}
}

// askHiddenSingle names a digit. It shades the box for scanning, and otherwise wants a single that only a line shows.
func (p *Position) askHiddenSingle(scanning bool, random *rand.Rand) {
	candidates := p.Grid.Candidates()
	for _, cell := range shuffled(p.open(), random) {
		for d := range candidates[cell].All() {
			places := placesOf(&candidates, d)
			house, alone := aloneIn(places, cell)
			if !alone || house.IsBox() != scanning || house.Cells().And(p.open()).Count() < fewestOpen {
				continue
			}
			p.Answer, p.judge = Tap(cell), func(t Tap) Verdict { return p.judgeHidden(engine.Candidate{Cell: engine.Cell(t), Digit: d}, places) }
			if scanning {
				p.Question = phrase.Of("drill.ask.scan", "Digit", d, "House", house)
				p.offerBox(house)
				return
			}
			var right engine.Cells
			for c := range places.All() {
				if _, alone := aloneIn(places, c); alone {
					right = right.With(c)
				}
			}
			p.Question = phrase.Of("drill.ask.hidden-single", "Digit", d)
			p.offerCells(right, places, random)
			return
		}
	}
}

// aloneIn returns the first of a cell's houses in which it is the only one of the places.
func aloneIn(places engine.Cells, c engine.Cell) (engine.House, bool) {
	for _, house := range c.Houses() {
		if places.And(house.Cells()) == engine.CellsOf(c) {
			return house, true
		}
	}
	return 0, false
}

func (p *Position) judgeHidden(x engine.Candidate, places engine.Cells) Verdict {
	if house, alone := aloneIn(places, x.Cell); alone {
		return p.single(technique.HiddenSingle, x, house.Set())
	}
	if p.InBox && !p.Marks.Area.Has(x.Cell) {
		return p.beside(phrase.Of("drill.why.outside", "Cell", x.Cell))
	}
	if v, blocked := p.blockedByAny(x); blocked {
		return v
	}
	rivals := places.And(x.Cell.Peers())
	marks := engine.Marks{Faults: engine.CellsOf(x.Cell)}
	marks.Proof.AddAll(rivals, x.Digit.Set())
	return Verdict{Wrong, phrase.Text{phrase.Of("drill.why.not-alone", "Digit", x.Digit, "Cell", x.Cell, "Cells", phrase.Or(rivals.All()))}, marks}
}

func (p *Position) askNakedSingle(random *rand.Rand) {
	candidates := p.Grid.Candidates()
	for _, cell := range shuffled(p.open(), random) {
		box := cell.Houses()[0]
		if candidates[cell].Count() != 1 || box.Cells().And(p.open()).Count() < fewestOpen {
			continue
		}
		p.Question, p.Answer = phrase.Of("drill.ask.naked-single", "House", box), Tap(cell)
		p.offerBox(box)
		p.judge = func(t Tap) Verdict {
			c := engine.Cell(t)
			if candidates[c].Count() == 1 {
				return p.single(technique.NakedSingle, engine.Candidate{Cell: c, Digit: candidates[c].First()}, 0)
			} else if !box.Cells().Has(c) {
				return p.beside(phrase.Of("drill.why.outside", "Cell", c))
			}
			marks := engine.Marks{Area: box.Cells(), Faults: engine.CellsOf(c)}
			marks.Proof.AddAll(marks.Faults, candidates[c])
			return Verdict{Wrong, phrase.Text{phrase.Of("drill.why.several", "Cell", c, "Digits", phrase.Or(candidates[c].All()))}, marks}
		}
		return
	}
}

// single tells a single as a hint does.
func (p *Position) single(id technique.ID, x engine.Candidate, houses engine.Houses) Verdict {
	rating, _ := id.Kin().Values()
	return made(&hint.Step{
		Technique: id, Rating: rating, Digits: x.Digit.Set(), Houses: houses, Cells: engine.CellsOf(x.Cell), Place: x,
		Before: &logic.Board{Grid: p.Grid, Marks: p.Grid.Candidates()},
	})
}

func (p *Position) blockedByAny(x engine.Candidate) (Verdict, bool) {
	houses := x.Cell.Houses()
	return p.blocked(x, houses[:]...)
}

// blocked points at the digit that rules a candidate out, if one of the houses has it.
func (p *Position) blocked(x engine.Candidate, houses ...engine.House) (Verdict, bool) {
	for _, house := range houses {
		for c := range house.Cells().All() {
			if p.Grid[c] != x.Digit {
				continue
			}
			marks := engine.Marks{Area: house.Cells().Or(p.Marks.Area), Pattern: engine.CellsOf(c), Focus: p.Marks.Focus}
			marks.Removed.Add(x)
			return Verdict{Wrong, phrase.Text{phrase.Of("drill.why.blocked", "Digit", x.Digit, "Cell", x.Cell, "House", house, "Other", c)}, marks}, true
		}
	}
	return Verdict{}, false
}
