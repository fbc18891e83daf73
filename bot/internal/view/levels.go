package view

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

const (
	neutralColour = 0x5865f2
	rightColour   = 0x3ba55c
	wrongColour   = 0xed4245
)

var levelColours = [...]int{
	0:           neutralColour, // a guest may have no level
	engine.Easy: 0x3ba55c, engine.Medium: 0x3f8fd0, engine.Hard: 0xe08a00,
	engine.Expert: 0xd4451e, engine.Master: 0x932ca8, engine.Diabolical: 0x5b2a86,
}

// aboutSE is for wherever a newcomer first meets a rating.
var aboutSE = phrase.Of("chat.level.about-se")

func meaning(level engine.Level) phrase.Phrase {
	return phrase.Of("chat.level.meaning." + phrase.Code(level.String()))
}

// Band is a level's ratings, as "SE 2.6–4.4".
func Band(level engine.Level) phrase.Phrase {
	lowest, highest := level.Band()
	if highest == engine.MaxRating {
		return phrase.Of("chat.level.top-band", "From", lowest)
	}
	return phrase.Of("chat.level.band", "From", lowest, "To", highest)
}

func givensCount(g engine.Grid) phrase.Phrase {
	return phrase.Of("chat.fact.givens", "Count", g.Filled().Count())
}
