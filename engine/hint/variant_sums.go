package hint

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// mostListedSets is how many combinations, or ways to fill some cells, are worth reading.
const mostListedSets = 6

// equation says that the left terms make as much as the right ones and a number. Every weight is positive.
type equation struct {
	left, right []variant.Term
	number      int
}

// equationOf writes a sum with the cells that have one mark counted in.
func equationOf(f *grader.Fact, marks *engine.PencilMarks) equation {
	e := equation{number: f.Total}
	for _, t := range f.Terms {
		switch {
		case marks[t.Cell].Count() == 1:
			e.number -= t.Weight * int(marks[t.Cell].First())
		case t.Weight > 0:
			e.left = append(e.left, t)
		default:
			e.right = append(e.right, variant.Term{Cell: t.Cell, Weight: -t.Weight})
		}
	}
	switch {
	case e.left == nil && e.right == nil && *marks != engine.PencilMarks{}:
		return equationOf(f, &engine.PencilMarks{})
	case e.left == nil || e.right != nil && e.number < 0:
		return equation{e.right, e.left, -e.number}
	}
	return e
}

// String writes "r1c1 + 2×r1c2 = r2c1 + 3", which is alike in every language.
func (e equation) String() string {
	side := func(terms []variant.Term) (parts []string) {
		for _, t := range terms {
			if parts = append(parts, t.Cell.String()); t.Weight > 1 {
				parts[len(parts)-1] = strconv.Itoa(t.Weight) + "×" + t.Cell.String()
			}
		}
		return parts
	}
	right := side(e.right)
	if e.number != 0 || right == nil {
		right = append(right, strconv.Itoa(e.number))
	}
	return strings.Join(side(e.left), " + ") + " = " + strings.Join(right, " + ")
}

// mostTerms is the longest sum that is written out before its known digits are counted in.
const mostTerms = 4

func stateFortyFive(s *Step, f *grader.Fact) phrase.Text {
	houses, _ := groupNames(f.Houses)
	whole, now := equationOf(f, &engine.PencilMarks{}).String(), equationOf(f, marksOf(s)).String()
	var clues []*variant.Clue
	var sums []int
	taken := 0
	for _, part := range f.Parts {
		if clues, taken = append(clues, part.Clue), taken+part.Total; part.Clue.Kind == variant.Killer {
			sums = append(sums, part.Total)
		}
	}
	text := phrase.Text{say("deduce.sum.houses", "Houses", houses, "Total", f.Total+taken)}
	if len(sums) == len(clues) {
		text = append(text, say("deduce.sum.cages", "Count", len(sums), "Sums", phrase.And(slices.Values(sums)), "Total", taken))
	} else {
		text = append(text, say("deduce.sum.clues", "Clues", phrase.And(slices.Values(slices.Compact(clues)))))
	}
	switch {
	case now == whole:
		return append(text, say("deduce.sum.leaves", "Equation", whole))
	case len(f.Terms) > mostTerms:
		return append(text, say("deduce.sum.leaves-known", "Equation", now))
	}
	return append(text, say("deduce.sum.leaves", "Equation", whole), say("deduce.sum.known", "Equation", now))
}

func stateCage(s *Step, f *grader.Fact) phrase.Text {
	marks, left := marksOf(s), f.Clue.Values[0]
	free, _ := f.Combinations(marks)
	for c := range f.Cells.AndNot(free).All() {
		left -= int(marks[c].First())
	}
	if free == f.Cells {
		return phrase.Text{say("deduce.cage.whole", "Clue", f.Clue, "Count", free.Count(), "Number", number(free.Count()), "Total", left)}
	}
	return phrase.Text{say("deduce.cage.rest", "Clue", f.Clue, "Count", free.Count(), "Cells", allOf(free), "Total", left)}
}

// joined writes digits that add up as "1+2", and any others as "1-2".
func joined(f *grader.Fact, digits []engine.Digit) string {
	sign := "-"
	if f.Clue == nil || f.Clue.Kind == variant.Killer || f.Clue.Kind == variant.Sandwich || f.Form == grader.AsSum {
		sign = "+"
	}
	return join(digits, sign)
}

func join(digits []engine.Digit, sign string) string {
	var parts []string
	for _, d := range digits {
		parts = append(parts, d.String())
	}
	return strings.Join(parts, sign)
}

func setText(f *grader.Fact, set engine.Digits) string { return joined(f, slices.Collect(set.All())) }

func setList(f *grader.Fact, sets []engine.Digits) phrase.List {
	var each []string
	for _, set := range sets {
		each = append(each, setText(f, set))
	}
	slices.Sort(each)
	return phrase.Or(slices.Values(each))
}

func fitting(f *grader.Fact, free engine.Cells, sets []engine.Digits) phrase.Phrase {
	return say("deduce.sets.fit", "Cells", allOf(free), "Sets", setList(f, sets))
}

// listWays returns nothing if there are too many.
func listWays(s *Step, f *grader.Fact, free engine.Cells) phrase.Text {
	cells := slices.Collect(free.All())
	var each []string
	for _, way := range f.Ways(*marksOf(s), cells, mostListedSets) {
		each = append(each, "("+join(way, ", ")+")")
	}
	if each == nil {
		return nil
	}
	return phrase.Text{say("deduce.ways", "Cells", allOf(free), "Ways", phrase.Or(slices.Values(each)))}
}

// whatAddsUp explains a sum or a set in the shortest way that accounts for what it removes.
func whatAddsUp(s *Step, f *grader.Fact) phrase.Text {
	free, sets := f.Combinations(marksOf(s))
	gone := lost(s)
	var used engine.Digits
	for _, set := range sets {
		used |= set
	}
	listed := len(sets) > 0 && len(sets) <= mostListedSets
	switch ways := listWays(s, f, free); {
	case free.Count() == 1 && (f.Form == grader.AsSum || f.Clue.Kind == variant.Killer):
		return nil
	case listed && gone.Digits()&used == 0:
		return phrase.Text{fitting(f, free, sets)}
	case ways != nil:
		return ways
	case len(sets) == 0:
		return append(bounds(s, f, &gone), noWay(&gone)...)
	}
	var text phrase.Text
	if unused := gone.Digits() &^ used; listed {
		text = phrase.Text{fitting(f, free, sets)}
	} else if unused != 0 {
		text = phrase.Text{say("deduce.sets.none", "Count", len(sets), "Digits", anyOf(unused))}
	}
	for d := range (gone.Digits() &^ used).All() {
		gone.DeleteAll(free, d)
	}
	return append(text, noWay(&gone)...)
}

// bounds tells what follows from the least and the most that each side can make, and takes that out of gone.
func bounds(s *Step, f *grader.Fact, gone *engine.Candidates) (text phrase.Text) {
	marks := marksOf(s)
	e := equationOf(f, marks)
	least, most := f.Reach(marks, e.left)
	low, high := f.Reach(marks, e.right)
	if e.right != nil {
		text = phrase.Text{say("deduce.bounds.sides", "Left", span(least, most), "Right", span(low+e.number, high+e.number))}
	}
	type bound struct {
		code        phrase.Code
		rest, limit int
	}
	var order []bound
	cells := map[bound]engine.Cells{}
	note := func(b bound, c engine.Cell, beyond engine.Digits, alone bool) {
		if digitsAt(gone, c)&beyond == 0 {
			return
		}
		for d := range beyond.All() {
			gone.DeleteAll(engine.CellsOf(c), d)
		}
		if cells[b].Empty() && !alone {
			order = append(order, b)
		}
		cells[b] = cells[b].With(c)
	}
	side := func(terms []variant.Term, low, high int) {
		for i, t := range terms {
			restLeast, restMost := f.Reach(marks, slices.Delete(slices.Clone(terms), i, i+1))
			top, bottom := (high-restLeast)/t.Weight, (max(low-restMost, 1)+t.Weight-1)/t.Weight
			note(bound{"deduce.bounds.at-most", restLeast, top}, t.Cell, engine.AllDigits&^(1<<min(top, engine.ClassicSize)-1), len(terms) == 1)
			note(bound{"deduce.bounds.at-least", restMost, bottom}, t.Cell, 1<<(bottom-1)-1, len(terms) == 1)
		}
	}
	side(e.left, low+e.number, high+e.number)
	side(e.right, least-e.number, most-e.number)
	for _, b := range order {
		text = append(text, say(b.code, "Cells", allOf(cells[b]), "Count", cells[b].Count(), "Rest", b.rest, "Digit", b.limit))
	}
	return text
}
