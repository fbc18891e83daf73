package hint

import (
	"errors"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// survey returns a player's position as a page, and the pages that point out its mistakes if it has any.
func survey(p engine.Puzzle, entries engine.Grid, marks *engine.PencilMarks) (start Page, mistakes []Page) {
	start.Grid = p.Givens
	if marks != nil && *marks != (engine.PencilMarks{}) {
		start.Pencil = new(*marks)
	}
	var wrong engine.Cells
	for c := range entries.Filled().AndNot(p.Givens.Filled()).All() {
		if start.Grid[c] = entries[c]; entries[c] != p.Solution[c] {
			wrong = wrong.With(c)
		}
	}
	if !wrong.Empty() {
		return start, wrongEntries(p.Rules, start, wrong)
	}
	_, err := candidatesOf(&engine.Puzzle{Rules: p.Rules, Givens: start.Grid, Solution: p.Solution}, marks)
	if spoilt, ok := errors.AsType[*MarksError](err); ok {
		return start, wrongMarks(p.Rules, start, spoilt.Cells)
	}
	return start, nil
}

// wrongEntries points out entries that differ from the solution, without saying what belongs there.
func wrongEntries(rules engine.Rules, start Page, wrong engine.Cells) []Page {
	var what phrase.Text
	for c := range wrong.All() {
		what = append(what, whyWrong(rules, &start.Grid, c, wrong), phrase.Break)
	}
	start.Title = say("guide.title.digits")
	return mistakePages(rules, start, wrong, say("guide.digits.wrong", "Count", wrong.Count()), append(what, say("guide.digits.erase", "Count", wrong.Count())))
}

// whyWrong names what a wrong entry clashes with, other than another wrong one.
func whyWrong(rules engine.Rules, grid *engine.Grid, c engine.Cell, wrong engine.Cells) phrase.Phrase {
	why := say("guide.digits.dead-end", "Digit", grid[c], "Cell", c)
	if !rules.Classic() {
		for _, clash := range variant.Of(rules).Clashes(*grid) {
			if clash.Cells.And(wrong) == engine.CellsOf(c) {
				return say("deduce.breaks", "Digit", grid[c], "Cell", c, "Clue", clash.Clue)
			}
		}
		return why
	}
	for peer := range c.Peers().AndNot(wrong).All() {
		if grid[peer] == grid[c] {
			why = say("guide.digits.clash", "Digit", grid[c], "Cell", c, "Peer", peer)
		}
	}
	return why
}

// wrongMarks points out marks that rule out the true digit, without saying which it is.
func wrongMarks(rules engine.Rules, start Page, spoilt engine.Cells) []Page {
	start.Title = say("guide.title.marks")
	mend := say("guide.marks.mend", "Cells", allOf(spoilt))
	if !rules.Classic() {
		mend = say("deduce.mend-marks", "Cells", allOf(spoilt))
	}
	return mistakePages(rules, start, spoilt, say("guide.marks.wrong"), phrase.Text{mend})
}

func mistakePages(rules engine.Rules, start Page, atFault engine.Cells, wrong phrase.Phrase, what phrase.Text) []Page {
	first, second, boxes := start, start, boxesOf(atFault)
	names, area := allOf(boxes), boxes.Cells()
	if !rules.Classic() {
		names, area = groupNames(regionsOf(variant.Of(rules), atFault))
	}
	first.Grade, first.Text, first.Marks.Area = Where, phrase.Text{wrong, say("guide.look", "Houses", names)}, area
	second.Grade, second.Text, second.Marks.Faults = Pattern, what, atFault
	return []Page{first, second}
}
