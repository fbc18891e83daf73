package tell

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Variety is "mini killer". It says nothing of a classic puzzle.
func Variety(v game.Variety) phrase.Phrase {
	const miniSize = 6
	size, rule := v.Parts()
	name := variant.Name(rule)
	switch rule {
	case game.Mixed:
		name = phrase.Of("variety.mixed")
	case game.Guest:
		name = phrase.Of("guest.variety")
	}
	switch {
	case v == game.Classic:
		return phrase.Phrase{}
	case size == engine.ClassicSize:
		return name
	case size == miniSize && rule == "":
		return phrase.Of("variety.mini")
	case size == miniSize && rule != game.Mixed:
		return phrase.Of("variety.mini-rule", "Rule", name)
	case rule == "":
		return phrase.Of("variety.sized", "Size", size)
	}
	return phrase.Of("variety.sized-rule", "Size", size, "Rule", name)
}

// Level is "Hard", or "Hard · mini killer".
func Level(level engine.Level, v game.Variety) phrase.Phrase {
	if v == game.Classic {
		return level.Heading()
	} else if level == 0 {
		return phrase.Of("guest.heading")
	}
	return phrase.Of("fact.list", "First", level.Heading(), "Second", Variety(v))
}

// LevelOf is Level for a puzzle.
func LevelOf(p game.Puzzle) phrase.Phrase { return Level(p.Level(), p.Variety()) }

// RatingOf is "SE 2.6". It says nothing of a variant.
func RatingOf(p game.Puzzle) phrase.Phrase {
	if !p.Rules.Classic() {
		return phrase.Phrase{}
	}
	return Rating(p.Rating)
}

// Rules states a variant's rules, with the key to our drawing of them. It says nothing of the classic ones.
func Rules(rules engine.Rules) phrase.Text {
	if rules.Classic() {
		return nil
	}
	return shape.Statement(variant.Of(rules))
}

// About is a variant's title and its author, as far as they are known.
func About(a game.About) phrase.List {
	var title, author any = phrase.Phrase{}, phrase.Phrase{}
	if a.Title != "" {
		title = strong(phrase.Quoted(a.Title))
	}
	if a.Author != "" {
		author = phrase.Of("variant.author", "Author", phrase.Quoted(a.Author))
	}
	return Facts(title, author)
}

// Clashes points out the digits of a grid that break the rules, and in a variant names each rule. It says nothing if none does.
func Clashes(rules engine.Rules, g engine.Grid) phrase.Phrase {
	const mostNamed = 4
	switch cells := variant.Clashing(rules, g); {
	case cells.Empty():
		return phrase.Phrase{}
	case rules.Classic():
		return phrase.Of("remark.clashes", "Cells", Cells(cells))
	}
	clashes := phrase.Clauses(slices.Values(variant.Of(rules).Clashes(g)))
	if more := len(clashes.Items) - mostNamed; more > 0 {
		clashes.Items = append(clashes.Items[:mostNamed], phrase.Of("grid.more-clashes", "Count", more))
	}
	return phrase.Of("variant.clashes", "Clashes", clashes)
}
