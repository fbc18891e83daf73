// Package tell turns play's values and refusals into the phrases that the chat and the page share.
package tell

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Facts lists "a · b · c", and leaves out the phrases that say nothing.
func Facts(facts ...any) phrase.List {
	said := slices.DeleteFunc(slices.Clone(facts), func(fact any) bool {
		p, ok := fact.(phrase.Phrase)
		return ok && p.Code == ""
	})
	return phrase.List{Rest: "fact.list", Last: "fact.list", Items: said}
}

// Cells names the first few cells and counts the rest.
func Cells(cells engine.Cells) phrase.List {
	const most = 8
	list := phrase.And(cells.All())
	if n := len(list.Items); n > most {
		list.Items = append(list.Items[:most-1], phrase.Of("fact.more-cells", "Count", n-most+1))
	}
	return list
}

// Rating is "SE 2.6".
func Rating(r engine.Rating) phrase.Phrase { return phrase.Of("fact.rating", "Rating", r) }

// Points is "3 points".
func Points(n int) phrase.Phrase { return phrase.Of("fact.points", "Count", n) }

// HelpUsed lists "2 hints, 1 check". It has no items if no help was used.
func HelpUsed(h game.Help) phrase.List {
	var used []phrase.Phrase
	if h.Hints > 0 {
		used = append(used, phrase.Of("fact.hints", "Count", h.Hints))
	}
	if h.Checks > 0 {
		used = append(used, phrase.Of("fact.checks", "Count", h.Checks))
	}
	if h.Wrong > 0 {
		used = append(used, phrase.Of("fact.wrong-answers", "Count", h.Wrong))
	}
	return phrase.Commas(slices.Values(used))
}

// PenaltyPaid is "+2m for 2 hints, 1 check".
func PenaltyPaid(h game.Help) phrase.Phrase {
	return phrase.Of("fact.penalty-paid", "Penalty", h.Penalty, "Help", HelpUsed(h))
}

func strong(value any) phrase.Strong { return phrase.Strong{Value: value} }
