package hint

import (
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// alongClue explains a clue that is read as a whole.
func alongClue(s *Step, f *grader.Fact) phrase.Text {
	before, after, gone := marksOf(s), marksOf(s), lost(s)
	f.Narrow(after)
	switch f.Clue.Kind {
	case variant.Thermo:
		var least, most []engine.Digit
		for _, c := range f.Clue.Lines[0] {
			least, most = append(least, after[c].First()), append(most, highest(after[c]))
		}
		return phrase.Text{say("deduce.thermo", "Least", phrase.And(slices.Values(least)), "Most", phrase.And(slices.Values(most)))}
	case variant.Whispers:
		return highsAndLows(f, before, after, s.Variant.Model)
	case variant.Between:
		return betweenEnds(f.Clue.Lines[0], before, after)
	case variant.Sandwich:
		return append(sandwichParts(f, after, s.Variant.Model.Size), say("deduce.sandwich.rest"))
	case variant.Quadruple:
		text := phrase.Text{say("deduce.quadruple", "Cells", allOf(f.Cells), "Digits", phrase.And(slices.Values(f.Clue.Values)))}
		for _, value := range slices.Compact(slices.Sorted(slices.Values(f.Clue.Values))) {
			d := engine.Digit(value)
			if places := holders(before, f.Cells, d); places.Count() <= 2 && places.And(s.Before.Grid.Filled()).Empty() {
				text = append(text, say("deduce.only-in", "Digit", d, "Cells", anyOf(places)))
			}
		}
		return append(text, say("deduce.no-room"))
	}
	return noWay(&gone)
}

func betweenEnds(line []engine.Cell, before, after *engine.PencilMarks) phrase.Text {
	low, high, inner := line[0], line[len(line)-1], engine.CellsOf(line[1:len(line)-1]...)
	if after[high].First() < after[low].First() {
		low, high = high, low
	}
	order := say("deduce.between.either")
	if highest(after[low]) < after[high].First() {
		order = say("deduce.between.order", "Low", low, "High", high)
	}
	room := span(int(after[low].First())+1, int(highest(after[low]|after[high]))-1)
	return phrase.Text{
		say("deduce.between.has", "Ends", withRanges(before, engine.CellsOf(low, high)), "Inner", withRanges(before, inner)),
		order, say("deduce.between.inner", "Digits", room),
	}
}

func holders(marks *engine.PencilMarks, cells engine.Cells, d engine.Digit) (places engine.Cells) {
	for c := range cells.All() {
		if marks[c].Has(d) {
			places = places.With(c)
		}
	}
	return places
}

func highest(digits engine.Digits) engine.Digit { return engine.Digit(bits.Len16(uint16(digits))) }

// withRanges lists "r1c1 (2 to 5) and r1c2 (7)".
func withRanges(marks *engine.PencilMarks, cells engine.Cells) phrase.List {
	var each []phrase.Phrase
	for c := range cells.All() {
		each = append(each, say("step.marked-cell", "Cell", c, "Digits", span(int(marks[c].First()), int(highest(marks[c])))))
	}
	return phrase.And(slices.Values(each))
}

func span(least, most int) any {
	if least == most {
		return least
	}
	return say("deduce.span", "Least", least, "Most", most)
}

func highsAndLows(f *grader.Fact, before, after *engine.PencilMarks, m *variant.Model) phrase.Text {
	lows, highs := grader.LowsAndHighs(m.Size)
	text := phrase.Text{say("deduce.whisper.turns", "Lows", span(1, lows.Count()), "Highs", span(int(highs.First()), m.Size))}
	if middle := m.Digits &^ lows &^ highs; middle != 0 && !holders(before, f.Cells, middle.First()).Empty() {
		text = append(text, say("deduce.whisper.middle", "Digit", middle.First()))
	}
	for c := range f.Cells.All() {
		if before[c]&lows != 0 && before[c]&highs != 0 {
			continue
		}
		var low engine.Cells
		for other := range f.Cells.All() {
			if after[other]&lows != 0 {
				low = low.With(other)
			}
		}
		code := phrase.Code("deduce.whisper.from-high")
		if low.Has(c) {
			code = "deduce.whisper.from-low"
		}
		return append(text, say(code, "Cell", c, "Lows", allOf(low), "Highs", allOf(f.Cells.AndNot(low))))
	}
	return text
}

// sandwichParts says what can lie between the lowest and the highest digit, and where those can stand.
func sandwichParts(f *grader.Fact, after *engine.PencilMarks, size int) (text phrase.Text) {
	line, top := f.Clue.Lines[0], engine.Digit(size)
	var places []phrase.Phrase
	var lengths []int
	for i, a := range line {
		for between, b := range line[i+1:] {
			for _, crusts := range [2][2]engine.Digit{{1, top}, {top, 1}} {
				tried := *after
				tried[a], tried[b] = tried[a]&crusts[0].Set(), tried[b]&crusts[1].Set()
				if f.Narrow(&tried) {
					places, lengths = append(places, say("list.and", "First", a, "Second", b)), append(lengths, between)
					break
				}
			}
		}
	}
	var sets []engine.Digits
	lengths = slices.Compact(slices.Sorted(slices.Values(lengths)))
	for _, n := range lengths {
		sets = append(sets, variant.Combinations((top.Set()-1)&^1, n, f.Clue.Values[0])...)
	}
	switch {
	case f.Clue.Values[0] == 0:
		text = phrase.Text{say("deduce.sandwich.empty", "Top", top)}
	case len(sets) <= mostListedSets:
		text = phrase.Text{say("deduce.sandwich.filling", "Top", top, "Sets", setList(f, sets))}
	default:
		text = phrase.Text{say("deduce.sandwich.length", "Top", top, "Lengths", phrase.Or(slices.Values(lengths)))}
	}
	if len(places) <= mostListedSets {
		text = append(text, say("deduce.sandwich.places", "Top", top, "Places", phrase.Clauses(slices.Values(places))))
	}
	return text
}
